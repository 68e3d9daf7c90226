package dtlab.core.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.Layout;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.experiment.settings.StepFactorScope;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.scene.Scene;
import dtlab.core.scene.integrator.Integrators;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.BilingualText;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.core.time.ClockBug;
import dtlab.core.time.ClockJump;
import dtlab.core.time.ClockKind;
import dtlab.core.time.FrameList;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import dtlab.core.time.Stall;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExperimentWriterTest {
    private static final List<String> PIECES = List.of(
            "a", "跳", " ", ": ", "#", "\"", "\\", "\n", "\t", "null", "~", "1", "-", "{", "}, {", ",", "[", "*", "&",
            "!", "🎮", "\u00a0", "\u2028", "\u0085", "\uFEFF", "：", "'", "%", "e");

    private final Random random = new Random(2);

    @Test
    void writesAsAPersonWould() {
        String yaml = """
                format: 1
                title: Back from another tab
                scene: wall
                duration: 10s
                fps: 60
                stalls: [{at: 250ms, for: 8s}]
                lanes:
                  - {id: raw, label: No clamp}
                  - {id: clamped, clamp: 1/15}
                """;
        assertEquals(yaml, ExperimentWriter.yaml(ExperimentReader.parse(yaml, "a", null)));
    }

    @Test
    void anyExperimentReadsBackEqual() {
        for (int i = 0; i < 300; i++) {
            Scene scene = any(Scenes.ALL);
            var lanes = new ArrayList<Lane>();
            for (int n = random.nextInt(4); n >= 0; n--) {
                lanes.add(new Lane(n + Names.oneLine(words()), text(), text(), settings(scene)));
            }
            Experiment experiment = Experiment.of(scene, settings(scene), lanes)
                    .withPresentation(Presentation.PLAIN
                            .withTitle(text())
                            .withHint(text())
                            .withLayout(any(List.of(Layout.values()))))
                    .withDuration(time())
                    .withInputs(Stream.generate(
                                    () -> new KeyPress(time(), any(List.of(KeyPress.Button.values())), time()))
                            .limit(random.nextInt(5))
                            .toList());
            String yaml = ExperimentWriter.yaml(experiment);
            assertEquals(experiment, ExperimentReader.parse(yaml, yaml, null), yaml);
        }
    }

    @Test
    void aFormShowsWhatItReadsBack() {
        for (int i = 0; i < 100; i++) {
            Scene scene = any(Scenes.ALL);
            Settings settings = settings(scene);
            for (Key<?> key : settings.values().keySet()) {
                String shown = SettingText.show(key, settings);
                assertEquals(
                        settings.get(key),
                        SettingText.parse(key, shown, Settings.NONE, scene).get(key),
                        shown);
            }
        }
    }

    private Settings settings(Scene scene) {
        var later = new Schedule(
                List.of(new Schedule.Change(0, time()), new Schedule.Change(time(), Double.POSITIVE_INFINITY)));
        Settings all = Settings.NONE
                .with(Keys.LOOP, any(Loops.ALL))
                .with(Keys.INTEGRATOR, any(Integrators.ALL))
                .with(
                        Keys.PACING,
                        random.nextBoolean()
                                ? Pacing.Rate.of(1 + 999 * random.nextDouble())
                                : new FrameList(Stream.generate(this::time)
                                        .limit(1 + random.nextInt(30))
                                        .mapToDouble(t -> t)
                                        .toArray()))
                .with(Keys.CLAMP, later)
                .with(Keys.TIME_SCALE, Schedule.constant(random.nextInt(30) / 3.0))
                .with(
                        Keys.STALLS,
                        Stream.generate(() -> new Stall(time(), time()))
                                .limit(random.nextInt(5))
                                .toList())
                .with(Keys.JITTER, random.nextDouble())
                .with(Keys.SEED, random.nextLong())
                .with(Keys.DESIGN_FPS, 60000 / 1001.0)
                .with(Keys.SCALES, StepFactorScope.POSITION)
                .with(Keys.STEP, time())
                .with(Keys.MAX_STEPS, any(List.of(4.0, Double.POSITIVE_INFINITY)))
                .with(Keys.STEP_COST, time())
                .with(Keys.CLOCK, any(List.of(ClockKind.values())))
                .with(Keys.UPTIME, 3600.0 * random.nextInt(100))
                .with(Keys.CLOCK_JUMPS, List.of(new ClockJump(time(), -time())))
                .with(Keys.BUGS, List.of(ClockBug.values()))
                .withEntry(
                        Keys.PARAMS,
                        "speed",
                        scene.params().contains(Scenes.DEFAULT.params().get(0)) ? Double.valueOf(time()) : null);
        for (Key<?> key : Keys.ALL) {
            all = random.nextInt(3) == 0 ? all : all.without(key);
        }
        return all;
    }

    private double time() {
        return switch (random.nextInt(3)) {
            case 0 -> (1 + random.nextInt(9000)) / 1000.0;
            case 1 -> (1.0 + random.nextInt(50)) / (1 + random.nextInt(240));
            default -> Math.pow(10, 3 - 12 * random.nextDouble());
        };
    }

    private Text text() {
        return random.nextBoolean() ? Text.of(words()) : new BilingualText(words(), words());
    }

    private String words() {
        return String.join(
                "", Stream.generate(() -> any(PIECES)).limit(random.nextInt(5)).toList());
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
