package dtlab.ui;

import dtlab.bench.Benchmarks;
import dtlab.file.Examples;
import dtlab.text.Lang;
import dtlab.text.Numbers;
import dtlab.time.FrameList;
import dtlab.ui.model.Dial;
import dtlab.ui.model.Session;
import dtlab.ui.model.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;

/** How quickly a slider is answered, and how smoothly the lanes play, under software rendering at 1280x720. */
public final class WindowBenchmark {
    private WindowBenchmark() {}

    public static void main(String[] args) throws IOException {
        recompute();
        Fx.start();
        double empty = emptyStageRate();
        Path home = Files.createTempDirectory("dtlab");
        Desk desk = Fx.call(() -> Desk.open(new Stage(), LaunchOptions.plain(Lang.EN, false), home, Dialogs::new));
        Fx.run(() -> new MainWindow(desk).show());
        playing(desk, "five lanes, as opened", 30, empty, 0.9);
        playing(desk, "five lanes at 144 FPS", 144, empty, 0.9);
        Fx.run(() -> desk.session().edit(e -> e.withLook(e.look().withPlots(List.of("error")))));
        playing(desk, "five lanes and a plot", 30, empty, 0.95);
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
        compare("scrubbing five lanes of a million frames", Fx.pulseRate(2, 4), empty, 0.9);
        Fx.run(scrubber::stop);
    }

    private static void recompute() {
        var session = new Session(Examples.load(Examples.OPENING), Threads.DIRECT);
        Iterator<Double> stops = Stream.generate(Dial.FPS::stops)
                .flatMap(List::stream)
                .limit(2000)
                .toList()
                .iterator();
        double[] times = Benchmarks.seconds(2000, () -> Dial.FPS.write(session, stops.next()));
        double slow = Benchmarks.percentile(times, 0.99);
        Benchmarks.atMost("slider recompute, 99th percentile, in 60 Hz frames", slow * 60, 1, Benchmarks.millis(slow));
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
