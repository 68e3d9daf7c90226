package dtlab.core.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.ScriptComparison;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.scene.world.Scenes;
import dtlab.core.script.play.KeyHold;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Staging;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptCodecTest {
    private static final String WALKER =
            "speed = 100\nx = 0\nfunction love.update(dt)\n  if love.keyboard.isDown('right') then x = x + speed * dt end\nend\n";

    private static Experiment read(String yaml) {
        return ExperimentReader.parse(yaml, "test.yaml", null);
    }

    private static Experiment walker() {
        return read("script:\n  language: lua\n  source: " + TextCodec.quote(WALKER));
    }

    @Test
    void whatWasChosenIsSavedWithTheSource() {
        Experiment experiment = walker();
        String yaml = ExperimentWriter.yaml(experiment);
        assertTrue(
                yaml.contains("  engine: love\n  keys: [{key: right, from: ")
                        && yaml.contains("  shows: [x]\n  source: |\n    speed = 100\n"),
                yaml);
        assertEquals(experiment, read(yaml));
    }

    @Test
    void anySourceAndStagingReadBackExactlyAlsoOverAnOldFile() {
        var random = new SplittableRandom(3);
        List<String> lines =
                List.of("", " ", "    ", "\t", "# note: 'a'", "  # 注释 ", "x = 1", "x = 1  ", "y = '---'", "#\u00a0");
        var staging = new Staging(
                new Situation(
                        Map.of("speed", 2.5, "on", true, "mode", "a: b"),
                        Set.of("state == \"run\""),
                        List.of("#0"),
                        Map.of("hp", 0.0),
                        1),
                List.of(new KeyHold("mouse-move", 1.0 / 3, 4.0 / 3), new KeyHold("1", 0, Double.POSITIVE_INFINITY)));
        String old = "# kept\ntitle: Old\n";
        for (int round = 0; round < 80; round++) {
            String source = random.ints(random.nextInt(1, 6), 0, lines.size())
                    .mapToObj(lines::get)
                    .collect(Collectors.joining("\n", "", random.nextBoolean() ? "\n" : ""));
            if (source.isBlank()) {
                continue;
            }
            var script = Optional.of(new LaneScript(
                    "a b.py",
                    ScriptFile.of(source, ScriptCatalog.language("python")),
                    staging,
                    List.of("stars[0].x", "y")));
            Experiment plain = Experiment.of(Scenes.FREE, Settings.NONE, List.of(Lane.of("a", Settings.NONE)));
            Experiment experiment = round % 2 == 0
                    ? plain.with(Keys.SCRIPT, script)
                    : plain.withLane(0, lane -> lane.withOwn(Settings.NONE.with(Keys.SCRIPT, script)));
            old = ExperimentWriter.withComments(ExperimentWriter.yaml(experiment), old);
            assertEquals(experiment, read(old), old);
        }
    }

    @Test
    void aLanesRuleReplacesTheScriptAtTheTop() {
        Experiment mixed = walker().withLanes(List.of(
                Lane.of("script", Settings.NONE),
                Lane.of("rule", Settings.NONE.with(Keys.RULE, Rule.parse("x += 7 * dt")))));
        assertEquals(28, Run.of(mixed).lane("rule").metrics().get("x"), 1e-9);
        assertEquals("love", mixed.setup(0).loop().name());
    }

    @Test
    void setReachesFieldsAndKeys() {
        Experiment set = Overrides.apply(
                walker(), List.of("script.keys=[right]", "script.fields.speed=5"), "--set", warning -> {});
        assertEquals(20, Run.of(set).lanes().get(0).metrics().get("x"), 1e-9);
    }

    @Test
    void aLaneThatIsNamedForTheTopRateFollowsIt() {
        Experiment comparison = ScriptComparison.of(walker().setup(0).script().orElseThrow(), 2);
        Experiment set = Overrides.apply(comparison, List.of("fps=15"), "--set", warning -> {});
        assertEquals(
                List.of("15 FPS", "60 FPS", "144 FPS"),
                set.lanes().stream().map(lane -> lane.title().in(Lang.EN)).toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "script: Player.cs | only in an experiment file",
                "script: {language: lua} | lacks \"source\"",
                "script: {file: a.lua, source: x} | file and source",
                "script: {language: cobol, source: x} | cobol",
                "script: {language: lua, engine: unity, source: x} | love",
                "script: {source: hello} | give it, as in language",
                "script: {language: lua, source: 'x = = 1'} | test.yaml:1: script, line 1",
                "script: {language: lua, source: x = 1, keys: [{from: 1s}]} | lacks \"key\"",
                "{rule: x += 1, script: {language: lua, source: x = 1, keys: [], shows: []}} | rule and script"
            })
    void aMistakeIsNamed(String yaml, String words) {
        String message =
                assertThrows(InputError.class, () -> Run.of(read(yaml))).getMessage();
        assertTrue(message.contains(words), message);
    }
}
