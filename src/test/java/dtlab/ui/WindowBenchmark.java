package dtlab.ui;

import dtlab.bench.Benchmarks;
import dtlab.experiment.Experiment;
import dtlab.experiment.Lane;
import dtlab.file.Examples;
import dtlab.text.Lang;
import dtlab.text.Numbers;
import dtlab.time.FrameList;
import dtlab.ui.model.Dial;
import dtlab.ui.model.Session;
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
        Desk desk = Fx.call(() -> Desk.open(new Stage(), LaunchOptions.plain(Lang.EN, false), home, Dialogs::new));
        Fx.run(() -> new MainWindow(desk).show());
        playing(desk, "five lanes, as opened", 30, empty, 0.95);
        playing(desk, "five lanes at 144 FPS", 144, empty, 0.9);
        Fx.run(() -> desk.session().edit(e -> e.withLook(e.look().withPlots(List.of("error")))));
        playing(desk, "five lanes and a plot", 30, empty, 0.95);
        slider(desk, "first 400", empty);
        slider(desk, "next 400", empty);
        paused(desk);
        Fx.run(() -> desk.session().open(sixteenLanes(), null));
        playing(desk, "sixteen lanes", 30, empty, 0.8);
        millionFrames(desk, empty);
        Platform.exit();
    }

    /** The playhead sweeps the whole timeline, so nothing that is drawn from it can be kept. */
    private static void millionFrames(Desk desk, double empty) {
        var random = new Random(1);
        var frames = new FrameList(
                DoubleStream.generate(() -> random.nextInt(20_000) == 0 ? 0.1 : 0.002 + random.nextDouble() * 0.002)
                        .limit(1_000_000)
                        .toArray());
        Fx.run(() -> desk.session().open(Examples.load(Examples.OPENING).pacedBy(frames), null));
        do {
            Fx.pulseRate(0, 1);
        } while (Fx.call(() -> desk.session().recompute().isBusy()));
        var scrubber = new AnimationTimer() {
            @Override
            public void handle(long nanos) {
                desk.session().playback().seek(nanos / 4e9 % 1 * frames.total());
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
    private static void slider(Desk desk, String moves, double empty) {
        Session session = desk.session();
        Fx.run(() -> {
            session.playback().playing().set(false);
            session.playback().seek(3);
        });
        var slider = (Slider) desk.stage().getScene().lookup("#fps-slider");
        var lane = (Picture) desk.stage().getScene().lookup("#lane-0");
        var random = new Random(1);
        var times = new double[400];
        for (int i = 0; i < times.length; i++) {
            int stop = Math.abs(i % 80 - 40);
            var painted = new CompletableFuture<Long>();
            LockSupport.parkNanos(20_000_000 + random.nextInt(17_000_000));
            long start = System.nanoTime();
            Fx.run(() -> {
                Object before = session.exhibit().get();
                long repaints = lane.repaints();
                slider.getScene().addPostLayoutPulseListener(new Runnable() {
                    @Override
                    public void run() {
                        if (!session.exhibit().get().equals(before) && lane.repaints() > repaints) {
                            painted.complete(System.nanoTime());
                            Platform.runLater(() -> slider.getScene().removePostLayoutPulseListener(this));
                        }
                    }
                });
                slider.setValue(stop);
            });
            times[i] = (double) (painted.join() - start) / 1e9;
        }
        double slow = Benchmarks.percentile(times, 0.99);
        Benchmarks.atMost(
                "slider to picture, p99 of the " + moves + " moves, in pulses",
                slow * empty,
                2,
                Benchmarks.millis(slow) + ", median " + Benchmarks.millis(Benchmarks.percentile(times, 0.5)));
    }

    /** Any repaint, of a canvas or of a control, takes a pulse of the scene. */
    private static void paused(Desk desk) {
        var pulses = new AtomicInteger();
        Runnable counter = pulses::incrementAndGet;
        LockSupport.parkNanos(2_000_000_000L);
        Fx.run(() -> desk.stage().getScene().addPostLayoutPulseListener(counter));
        LockSupport.parkNanos(3_000_000_000L);
        Fx.run(() -> desk.stage().getScene().removePostLayoutPulseListener(counter));
        Benchmarks.atMost("pulses in 3 s while paused", pulses.get(), 0, "");
    }

    private static double emptyStageRate() {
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

    /** Measures inside one pass, so that the rest between passes, when nothing is painted, does not count. */
    private static void playing(Desk desk, String what, double fps, double empty, double target) {
        Fx.run(() -> Dial.FPS.write(desk.session(), fps));
        Fx.pulseRate(0, 4);
        Fx.run(desk.session().playback()::restart);
        compare(what, Fx.pulseRate(0.2, 3.7), empty, target);
    }

    private static void compare(String what, double rate, double empty, double target) {
        Benchmarks.atLeast(
                what + ", against an empty stage",
                rate / empty,
                target,
                Numbers.fixed(rate, 1) + " of " + Numbers.fixed(empty, 1) + " FPS");
    }
}
