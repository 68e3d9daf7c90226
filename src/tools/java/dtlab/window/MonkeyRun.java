package dtlab.window;

import dtlab.bench.Benchmarks;
import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.window.model.LaunchOptions;
import dtlab.window.model.WindowContext;
import dtlab.window.shell.MainWindow;
import dtlab.window.shell.WindowCommands;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;

/** A monkey test: feeds random input to a window of its own. As a program, it reads {@code MONKEY_EVENTS} and {@code MONKEY_SEED}. */
public final class MonkeyRun implements AutoCloseable {
    final WindowContext context;
    final FaultMonitor monitor;
    final MonkeyFiles files;

    /** How often each kind of gesture was made, and how many gestures met each state of the window. */
    final Map<String, Integer> counts = new TreeMap<>();

    private final Monkey monkey;
    private int made;

    MonkeyRun(Path folder, long seed) throws IOException {
        files = new MonkeyFiles(folder.resolve("files"), new Random(seed));
        context = Fx.call(() -> WindowContext.open(
                new Stage(), LaunchOptions.plain(Lang.EN, false), folder.resolve("home"), (stage, words) -> files));
        monitor = new FaultMonitor(context);
        Fx.run(() -> new MainWindow(context).show());
        monkey = Fx.call(() -> new Monkey(context, files, new Random(seed)));
    }

    public static void main(String[] args) throws IOException {
        int events = Integer.parseInt(System.getenv().getOrDefault("MONKEY_EVENTS", "100000"));
        long seed = Long.parseLong(System.getenv().getOrDefault("MONKEY_SEED", "1"));
        // Drawing in software is the slowest part, so several gestures share a frame.
        System.getProperties().putIfAbsent("javafx.animation.pulse", "6");
        Fx.startOffScreen();
        Path folder = Files.createTempDirectory("dtlab-monkey");
        boolean passed;
        try (var run = new MonkeyRun(folder, seed)) {
            long start = System.nanoTime();
            var heap = new ArrayList<Long>();
            for (int fifth = 1; fifth <= 5; fifth++) {
                run.play(events / 5);
                heap.add(run.heapAtRest());
                System.out.printf(
                        Locale.ROOT,
                        "%,7d events, %4.0f s, heap %.1f MB%n",
                        events / 5 * fifth,
                        (System.nanoTime() - start) / 1e9,
                        heap.get(fifth - 1) / 1e6);
            }
            System.out.println("seed " + seed + ": " + run.counts + ", wrote " + run.files.written());
            double growth = (double) heap.get(4) / heap.get(0);
            Benchmarks.atMost(
                    "kinds of exception or freeze",
                    run.monitor.faults().size(),
                    0,
                    "longest wait " + Benchmarks.millis(run.monitor.longestWait()));
            Benchmarks.atMost("heap at the end, against that after the first fifth", growth, 1.1, "");
            passed = run.monitor.faults().isEmpty() && growth <= 1.1;
        }
        Fx.exit(folder, passed);
    }

    void play(int events) {
        int goal = made + events;
        while (made < goal) {
            int pause = Math.min(goal, made + 2000);
            var edited = new ArrayList<Experiment>();
            monitor.events(() -> gesture(edited), () -> made < pause);
            edited.stream().distinct().forEach(this::checkSaving);
        }
    }

    private String gesture(List<Experiment> edited) {
        edited.add(context.session().experiment());
        count("gestures", true);
        count("with changes", context.session().document().dirty().get());
        count("in a lesson", context.lessonPlayer().position().get().isPresent());
        count("presenting", context.lessonPlayer().presenting().get());
        count("with the side panel", context.stage().getScene().lookup("#side") != null);
        count("with covered lanes", context.session().display().hasCoveredLanes());
        count("on a capture", context.files().captures().view().get().isPresent());
        count(
                "in a dialog",
                Window.getWindows().stream().filter(Stage.class::isInstance).count() > 1);
        int before = monkey.robot.events();
        try {
            String what = monkey.act();
            count(what.split(" ", 2)[0], true);
            return what;
        } finally {
            made += Math.max(1, monkey.robot.events() - before);
        }
    }

    /** Whatever the window lets a user make must open again when it has been saved. */
    private void checkSaving(Experiment experiment) {
        String yaml = ExperimentWriter.yaml(experiment);
        try {
            if (!ExperimentWriter.yaml(ExperimentReader.parse(yaml, "saved", null))
                    .equals(yaml)) {
                monitor.note(new AssertionError("reads back as another experiment:\n" + yaml));
            }
        } catch (InputError refused) {
            monitor.note(new AssertionError(refused.getMessage() + "\n" + yaml));
        }
    }

    private void count(String what, boolean holds) {
        counts.merge(what, holds ? 1 : 0, Integer::sum);
    }

    /** Bytes in use after a collection. A hidden view holds what it last showed, so each is first shown the same. */
    private long heapAtRest() {
        rest(this::closeDialogs);
        rest(() -> context.lessonPlayer().presenting().set(false));
        rest(() -> {
            monkey.resize(1280, 720);
            context.session().display().bringBack();
            context.session().display().showNumbers(false);
            context.preferences().lang().set(Lang.EN);
            context.preferences().dark().set(false);
            WindowCommands.of(context).get("usualSize").run();
        });
        for (LessonSource lesson : Lessons.bundled()) {
            rest(() -> {
                context.lessonPlayer().close();
                show(Examples.OPENING);
                context.lessonPlayer().open(lesson);
            });
            Fx.run(() -> context.lessonPlayer()
                    .position()
                    .get()
                    .ifPresent(
                            at -> IntStream.range(0, at.page().steps().size()).forEach(context.lessonPlayer()::goTo)));
        }
        rest(() -> {
            context.lessonPlayer().close();
            show("error-orders");
        });
        Fx.pulseRate(0, 1);
        rest(() -> {
            show(Examples.OPENING);
            context.files().open(files.capture());
        });
        rest(() -> {
            // Off screen, the system's clipboard is on our heap.
            Clipboard.getSystemClipboard().clear();
            show(Examples.OPENING);
        });
        rest(() -> {
            context.focusLanes();
            monkey.robot.stroke(KeyCode.E);
        });
        for (String page : List.of("lane", "experiment", "code", "plots")) {
            rest(() -> ((ToggleButton) context.stage().getScene().lookup("#page-" + page)).setSelected(true));
        }
        rest(() -> ((Button) context.stage().getScene().lookup("#closeSide")).fire());
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            Fx.pulseRate(0, 0.3);
        }
        return least;
    }

    private void show(String example) {
        context.session().open(Examples.load(example), null);
        context.session().playback().playing().set(false);
    }

    private void rest(Runnable step) {
        Fx.run(step);
        do {
            Fx.pulseRate(0, 0.3);
        } while (Fx.call(() -> context.session().recompute().isBusy()));
    }

    private void closeDialogs() {
        monkey.robot.letGo();
        List<Window> shown = List.copyOf(Window.getWindows());
        for (int i = shown.size() - 1; i >= 0; i--) {
            if (!shown.get(i).equals(context.stage())) {
                shown.get(i).hide();
            }
        }
    }

    @Override
    public void close() {
        Fx.run(this::closeDialogs);
        Fx.run(() -> context.lessonPlayer().presenting().set(false));
        Fx.run(context.stage()::hide);
        monitor.close();
    }
}
