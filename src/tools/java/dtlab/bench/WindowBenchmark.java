package dtlab.bench;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.format.Examples;
import dtlab.core.player.Playback;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.text.Lang;
import dtlab.core.text.Numbers;
import dtlab.core.time.FrameList;
import dtlab.window.Fx;
import dtlab.window.WarmUp;
import dtlab.window.model.LaunchOptions;
import dtlab.window.model.WindowContext;
import dtlab.window.shell.MainWindow;
import dtlab.window.widgets.CanvasPane;
import dtlab.window.widgets.Dialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.control.Slider;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;

/** How quickly a slider is answered, and how smoothly the lanes play, under software rendering at 1280x720. */
public final class WindowBenchmark {
    private WindowBenchmark() {}

    public static void main(String[] args) throws IOException {
        Fx.start();
        double empty = emptyStageRate();
        Path home = Files.createTempDirectory("dtlab");
        WindowContext context =
                Fx.call(() -> WindowContext.open(new Stage(), LaunchOptions.plain(Lang.EN, false), home, Dialogs::new));
        Fx.run(() -> new MainWindow(context).show());
        // The slider comes first, so that its first move is the first that this JVM has seen.
        WarmUp.rehearseSliders();
        Fx.pulseRate(0, 2);
        slider(context, "first 400", empty);
        slider(context, "next 400", empty);
        playing(context, "five lanes, as opened", 15, empty, 0.95);
        playing(context, "five lanes at 144 FPS", 144, empty, 0.95);
        Fx.run(() ->
                context.session().edit(e -> e.withPresentation(e.presentation().withPlots(List.of("error")))));
        playing(context, "five lanes and a plot", 15, empty, 0.95);
        Fx.run(() -> context.session().open(Examples.load("five-ways"), null));
        playing(context, "five lanes of five jumps", 30, empty, 0.95);
        paused(context);
        Fx.run(() -> context.session().open(sixteenLanes(), null));
        playing(context, "sixteen lanes", 15, empty, 0.8);
        millionFrames(context, empty);
        Platform.exit();
    }

    /** The playhead sweeps the whole timeline, so nothing that is drawn from it can be kept. */
    private static void millionFrames(WindowContext context, double empty) {
        var random = new Random(1);
        var frames = new FrameList(
                DoubleStream.generate(() -> random.nextInt(20_000) == 0 ? 0.1 : 0.002 + random.nextDouble() * 0.002)
                        .limit(1_000_000)
                        .toArray());
        Fx.run(() -> context.session().open(Examples.load("five-ways").pacedBy(frames), null));
        do {
            Fx.pulseRate(0, 1);
        } while (Fx.call(() -> context.session().recompute().isBusy()));
        var scrubber = new AnimationTimer() {
            @Override
            public void handle(long nanos) {
                context.session().playback().seek(nanos / 4e9 % 1 * frames.total());
            }
        };
        Fx.run(scrubber::start);
        compare("scrubbing a million frames", Fx.pulseRate(2, 4), empty, 0.9);
        Fx.run(scrubber::stop);
    }

    private static Experiment sixteenLanes() {
        Experiment five = Examples.load(Examples.OPENING);
        return five.withLanes(IntStream.range(0, 16)
                .mapToObj(i -> Lane.of(
                        "lane" + i, five.lanes().get(i % five.lanes().size()).own()))
                .toList());
    }

    /** From setting the slider, at any moment between pulses, to the end of the pulse that paints the new run. */
    private static void slider(WindowContext context, String moves, double empty) {
        Session session = context.session();
        Fx.run(() -> {
            session.playback().playing().set(false);
            session.playback().seek(session.playback().duration());
        });
        var slider = (Slider) context.stage().getScene().lookup("#fps-slider");
        var lane = (CanvasPane) context.stage().getScene().lookup("#lane-0");
        var random = new Random(1);
        var times = new double[400];
        for (int i = 0; i < times.length; i++) {
            int stop = Math.abs((i + 31) % 80 - 40);
            var painted = new CompletableFuture<Long>();
            LockSupport.parkNanos(20_000_000 + random.nextInt(17_000_000));
            long start = System.nanoTime();
            Fx.run(() -> {
                Object before = session.prepared().get();
                long repaints = lane.repaints();
                slider.getScene().addPostLayoutPulseListener(new Runnable() {
                    @Override
                    public void run() {
                        if (!session.prepared().get().equals(before) && lane.repaints() > repaints) {
                            painted.complete(System.nanoTime());
                            Platform.runLater(() -> slider.getScene().removePostLayoutPulseListener(this));
                        }
                    }
                });
                slider.setValue(stop);
            });
            times[i] = (double) (painted.join() - start) / 1e9;
        }
        double first = times[0];

        double slow = Benchmarks.percentile(times, 0.99);
        Benchmarks.atMost(
                "slider to picture, p99 of the " + moves + " moves, in pulses",
                slow * empty,
                2,
                Benchmarks.millis(slow) + ", median " + Benchmarks.millis(Benchmarks.percentile(times, 0.5))
                        + ", first " + Benchmarks.millis(first));
    }

    /** Any repaint, of a canvas or of a control, takes a pulse of the scene. */
    private static void paused(WindowContext context) {
        Fx.run(() -> context.session().playback().playing().set(false));
        var pulses = new AtomicInteger();
        Runnable counter = pulses::incrementAndGet;
        LockSupport.parkNanos(2_000_000_000L);
        Fx.run(() -> context.stage().getScene().addPostLayoutPulseListener(counter));
        LockSupport.parkNanos(3_000_000_000L);
        Fx.run(() -> context.stage().getScene().removePostLayoutPulseListener(counter));
        Benchmarks.atMost("pulses in 3 s while paused", pulses.get(), 0, "");
    }

    static double emptyStageRate() {
        var dot = new javafx.scene.shape.Rectangle(20, 20);
        var mover = new AnimationTimer() {
            @Override
            public void handle(long nanos) {
                dot.setTranslateX((double) (nanos / 4_000_000 % 1200));
            }
        };
        Stage stage = Fx.call(Stage::new);
        Fx.run(() -> {
            stage.setScene(new javafx.scene.Scene(new Pane(dot), 1280, 720));
            stage.show();
            mover.start();
        });
        double rate = Fx.pulseRate(1, 3);
        Fx.run(() -> {
            mover.stop();
            stage.close();
        });
        return rate;
    }

    /** Each pass follows the last at once, so that the rest between them, when nothing is painted, does not count. */
    private static void playing(WindowContext context, String what, double fps, double empty, double target) {
        Playback playback = context.session().playback();
        var repeater = new AnimationTimer() {
            @Override
            public void handle(long nanos) {
                if (playback.atEnd()) {
                    playback.restart();
                }
            }
        };
        Fx.run(() -> {
            SliderSetting.FPS.write(context.session(), fps);
            playback.playing().set(true);
            repeater.start();
        });
        compare(what, Fx.pulseRate(3, 4), empty, target);
        Fx.run(repeater::stop);
    }

    static void compare(String what, double rate, double empty, double target) {
        Benchmarks.atLeast(
                what + ", against an empty stage",
                rate / empty,
                target,
                Numbers.fixed(rate, 1) + " of " + Numbers.fixed(empty, 1) + " FPS");
    }
}
