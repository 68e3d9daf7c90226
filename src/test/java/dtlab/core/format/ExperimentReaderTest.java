package dtlab.core.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.time.FrameList;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import dtlab.io.document.ExperimentFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExperimentReaderTest {
    private static final String CLEAN = """
            title: 回到标签页
            scene: wall
            fps: 60
            stalls: [{at: 1s, for: 250ms}]
            lanes:
              - {id: a, timeScale: 0.5, loop: per-frame}
            """;

    private static Experiment parse(String yaml) {
        return ExperimentReader.parse(yaml, "a.yaml", null);
    }

    private static String refusal(String yaml) {
        InputError error = assertThrows(InputError.class, () -> parse(yaml));
        assertNotEquals(error.in(Lang.EN), error.in(Lang.ZH));
        return error.in(Lang.EN);
    }

    private static void assertRefused(String yaml, String words) {
        String message = refusal(yaml);
        assertTrue(message.contains(words), message);
    }

    @Test
    void everyKeyCanBeWritten() {
        assertEquals(
                Keys.ALL,
                SettingFields.ALL.stream()
                        .map(SettingFields.Field::key)
                        .distinct()
                        .toList());
    }

    @Test
    void lanesInheritAndOverride() {
        Experiment experiment = parse("""
                scene: jump
                frames: [10ms, 1/50]
                params: {speed: 180, gravity: -900}
                lanes:
                  - {fps: 30, params: {speed: 90}}
                  - {id: lane1, label: {zh: 慢}}
                """);
        assertEquals(Pacing.Rate.of(30), experiment.setup(0).get(Keys.PACING));
        assertEquals(
                Map.of("speed", 90.0, "gravity", -900.0), experiment.setup(0).get(Keys.PARAMS));
        assertEquals(new FrameList(0.01, 0.02), experiment.setup(1).get(Keys.PACING));
        assertEquals(
                List.of("lane2", "lane1"),
                experiment.lanes().stream().map(Lane::id).toList());
        assertEquals("慢", experiment.lanes().get(1).label().in(Lang.EN));
    }

    @Test
    void aScheduleIsSortedAndStartsFromTheDefault() {
        assertEquals(
                List.of(new Schedule.Change(0, 1), new Schedule.Change(1, 0), new Schedule.Change(2, 4)),
                parse("timeScale: [{at: 2s, value: 4}, {at: 1s, value: 0}]")
                        .top()
                        .get(Keys.TIME_SCALE)
                        .changes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "GB18030"})
    void readsEveryEncodingWithAndWithoutBom(String charset, @TempDir Path folder) throws IOException {
        for (String bom : List.of("", "\uFEFF")) {
            byte[] bytes = (bom + CLEAN.replace("\n", "\r\n")).getBytes(Charset.forName(charset));
            assertEquals(parse(CLEAN), ExperimentFiles.read(Files.write(folder.resolve("a.yaml"), bytes)));
        }
    }

    @Test
    void looseSpellingGivesTheSameExperiment() {
        assertEquals(parse(CLEAN), parse("""
                ---
                TITLE: "回到标签页"
                Scene: Wall
                FPS: ６０fps
                stalls: {At: 1, For: 250 MS}
                lanes:
                  - {ID: a, time_scale: 50%, Loop: Per Frame}
                """));
    }

    @Test
    void pastedTextGivesTheSameExperimentAndLineNumbers() {
        assertEquals(parse(CLEAN), parse("```yaml\n" + CLEAN.replace(' ', '\u00A0') + "```\n"));
        assertEquals(
                parse(CLEAN),
                parse(CLEAN.replace("wall", "ｗａｌｌ").replace("fps", "ｆｐｓ").replace("  ", "\u3000")));
        assertRefused("```\nfps: 0\n```", "a.yaml:2: ");
    }

    @Test
    void readsJsonIndentedWithTabs() {
        assertEquals(parse("lanes: [{id: a}]"), parse("{\n\t\"lanes\": [\n\t\t{\"id\":\"a\"}\n\t]\n}"));
    }

    @Test
    void lanesMayShareSettingsThroughAnAnchor() {
        Experiment experiment = parse("lanes:\n- &base {id: a, fps: 30}\n- {<<: *base, id: b}");
        assertEquals(Pacing.Rate.of(30), experiment.setup(1).get(Keys.PACING));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fsp: 30                            | 2 | did you mean "fps"
            loop: dt-scald                     | 2 | did you mean "dt-scaled"
            params: {gravity: 1}               | 2 | unknown param "gravity"
            clamp: 50                          | 2 | write 50ms or 50s
            frames:~- 16ms~- 17                | 4 | write 17ms
            frames: []                         | 2 | no value
            fps:                               | 2 | no value
            fps: 30~frames: [1ms]              | 3 | one setting
            fps: 30~FPS: 60                    | 3 | given twice
            fps: .nan                          | 2 | from 1 to 1000
            fps: 1e999999999                   | 2 | from 1 to 1000
            step: 1/0                          | 2 | a time such as
            step: 0,02                         | 2 | as in 0.02
            stalls: [{at: 1s}]                 | 2 | lacks "for"
            lanes:~- {id: a}~- {id: a}         | 4 | two lanes
            lanes:~- {duration: 1s}            | 3 | belongs at the top
            lanes: []                          | 2 | 1 to 16
            label: x                           | 2 | belongs in a lane
            future: 1~format: 2                | 3 | newer dtlab
            title: !!java.io.File x            | 2 | tag
            title: &a [*a]                     | 2 | alias
            title: [a]                         | 2 | a list
            stalls: [{at: 1s, for: 1s}~fps: 30 | 2 | closing bracket
            fps：30~jitter: 0                  | 2 | full-width
            ---~fps: 30                        | 3 | second YAML document
            inputs: [{at: 0, key: jmp, for: 1}] | 2 | did you mean "jump"
            """)
    void errorsNameTheLineAndTheCause(String lines, int line, String cause) {
        String message = refusal("scene: run\n" + lines.replace('~', '\n'));
        assertTrue(message.startsWith("a.yaml:" + line + ": ") && message.contains(cause), message);
    }

    @ParameterizedTest
    @CsvSource({
        "fps, 1, 0.999",
        "fps, 1000, 1000.001",
        "designFps, 1000, 1001",
        "timeScale, 0, -0.01",
        "timeScale, 100, 100.01",
        "duration, 1h, 3600.001",
        "duration, 1us, 0",
        "jitter, 1, 1.01",
        "jitter, 0, -0.1",
        "step, 4.99, 5",
        "step, 5s, 0",
        "clamp, off, 0",
        "maxSteps, 1, 0",
        "maxSteps, 20000000, 20000001",
        "maxSteps, 2, 2.5",
        "uptime, 0, -1ms",
        "seed, 9223372036854775807, 9223372036854775808"
    })
    void boundsHoldOnBothSides(String key, String inside, String outside) {
        assertNotEquals(parse("scene: run"), parse(key + ": " + inside));
        assertRefused(key + ": " + outside, "a.yaml:1: " + key + " is ");
    }

    @Test
    void sixteenLanes() {
        assertEquals(16, parse("lanes:\n" + "- {}\n".repeat(16)).lanes().size());
        assertRefused("lanes:\n" + "- {}\n".repeat(17), "17 entries");
    }

    @Test
    void oneMegabyteCountsBytes() {
        String full = "title: " + "跳".repeat(349_523);
        assertEquals(349_523, parse(full).title().in(Lang.EN).length()); // 7 + 3 x 349,523 = 2^20
        assertRefused(full + "!", "1 MB");
        assertRefused("frames: [" + "1".repeat(2 << 20) + "]", "1 MB");
        assertRefused("fps: 30\n" + "# padding\n".repeat(110_000), "1 MB");
    }

    @Test
    void framesAndInputsDoNotCountTowardsTheSize() {
        Experiment experiment = parse("frames: [" + "16.667ms, ".repeat(120_000) + "]\ninputs:\n"
                + "- {at: 1.25s, key: jump, for: 100ms}\n".repeat(30_000));
        assertEquals(120_000, ((FrameList) experiment.top().get(Keys.PACING)).size());
        assertEquals(
                new KeyPress(1.25, KeyPress.Button.JUMP, 0.1),
                experiment.inputs().get(29_999));
    }

    @Test
    void refusesDeepNestingAndAliasBombs() {
        assertRefused("title: " + "[".repeat(15) + "]".repeat(15), "a list");
        assertRefused("title: " + "[".repeat(16) + "]".repeat(16), "16 levels");
        assertRefused("title: " + "[".repeat(100_000), "16 levels");
        var bomb = new StringBuilder("a0: &a0 [x]\n");
        for (int i = 1; i < 12; i++) {
            bomb.append("a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ", ").repeat(9) + "]\n");
        }
        assertRefused(bomb.toString(), "aliases expand");
    }

    @Test
    void emojiSurviveTheParsersBufferEdge() {
        for (String lead : List.of("", "x")) {
            String title = lead + "🎮".repeat(2000);
            assertEquals(title, parse("title: " + title).title().in(Lang.EN));
        }
    }

    @Test
    void everyExampleRunsAndSavesUnchanged() {
        assertTrue(Examples.names().contains("five-ways"));
        for (String name : Examples.names()) {
            Experiment example = Examples.load(name);
            assertTrue(Run.of(example).lanes().get(0).frames() > 0, name);
            assertEquals(example, parse(ExperimentWriter.yaml(example)), name);
        }
    }
}
