package dtlab.bench;

import dtlab.core.draw.LaneTrack;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.settings.InputMode;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.player.Session;
import dtlab.core.player.game.Games;
import dtlab.core.scene.Scene;
import dtlab.core.scene.Slot;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.time.Schedule;
import dtlab.window.Fx;
import dtlab.window.model.LaunchOptions;
import dtlab.window.model.WindowContext;
import dtlab.window.shell.MainWindow;
import dtlab.window.widgets.CanvasPane;
import dtlab.window.widgets.Dialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** How smoothly each game plays, and how soon a key is drawn, under software rendering at 1280x720. */
public final class GameBenchmark {
    private static final int PRESSES = 40;

    /** A game is also measured this many seconds in, to catch a cost that grows with the length of play. */
    private static final double LATE = 200;

    private final WindowContext context;
    private final Session session;

    private GameBenchmark(WindowContext context) {
        this.context = context;
        session = context.session();
    }

    public static void main(String[] args) throws IOException {
        Fx.start();
        double empty = WindowBenchmark.emptyStageRate();
        Path home = Files.createTempDirectory("dtlab");
        WindowContext context =
                Fx.call(() -> WindowContext.open(new Stage(), LaunchOptions.plain(Lang.EN, false), home, Dialogs::new));
        Fx.run(() -> new MainWindow(context).show());
        var benchmark = new GameBenchmark(context);
        Games.featured().forEach(game -> benchmark.measure(game, empty));
        Platform.exit();
    }

    private void measure(Scene game, double empty) {
        for (double scale : new double[] {1, 0.25}) {
            String what = game.name() + " at time scale " + Numbers.brief(scale);
            Experiment experiment = Games.ready(game).with(Keys.TIME_SCALE, Schedule.constant(scale));
            start(experiment);
            WindowBenchmark.compare(what, rateWhilePlayed(), empty, 0.9);
            if (scale == 1) {
                Fx.run(this::playUntilLate);
                WindowBenchmark.compare(
                        game.name() + " after " + Numbers.brief(LATE) + " s", rateWhilePlayed(), empty, 0.9);
            }
            for (InputMode input : InputMode.values()) {
                start(experiment.with(Keys.INPUT, input));
                keyToPicture(what + ", input: " + Names.of(input));
            }
        }
    }

    private void start(Experiment experiment) {
        Fx.run(() -> {
            session.open(experiment, null);
            session.game().toggle();
        });
    }

    private void key(KeyCode code, boolean down) {
        EventType<KeyEvent> type = down ? KeyEvent.KEY_PRESSED : KeyEvent.KEY_RELEASED;
        context.stage().getScene().getRoot().fireEvent(new KeyEvent(type, "", "", code, false, false, false, false));
    }

    /** Runs or turns to and fro, and jumps or fires twice a second. */
    private void steer() {
        double now = session.playback().now();
        key(KeyCode.RIGHT, now % 4 < 3);
        key(KeyCode.LEFT, now % 4 >= 3);
        key(KeyCode.SPACE, now % 0.5 < 0.25);
    }

    private double rateWhilePlayed() {
        var player = new AnimationTimer() {
            @Override
            public void handle(long nanos) {
                steer();
            }
        };
        Fx.run(player::start);
        double rate = Fx.pulseRate(3, 5);
        Fx.run(player::stop);
        if (!Fx.call(() -> session.game().running().get())) {
            throw new IllegalStateException("the game ended while it was measured");
        }
        return rate;
    }

    private void playUntilLate() {
        while (session.game().running().get() && session.playback().now() < LATE) {
            steer();
            session.playback().skip(0.05);
        }
    }

    /**
     * Counts the pulses from a press, at any moment between two, to the one that paints a frame with that key down. The
     * lane is the fastest: a slow machine waits for its own next frame, as a real one does.
     */
    private void keyToPicture(String what) {
        LaneTrack fastest = Fx.call(() -> session.prepared().get().tracks().stream()
                .min(Comparator.comparingDouble(
                        track -> track.lane().setup().get(Keys.PACING).lengths().of(0, 0)))
                .orElseThrow());
        var random = new Random(1);
        var pulses = new double[PRESSES];
        for (int i = 0; i < PRESSES; i++) {
            LockSupport.parkNanos(20_000_000 + random.nextInt(17_000_000));
            pulses[i] = pulsesUntilDrawn(fastest, true);
            pulsesUntilDrawn(fastest, false);
        }
        Fx.run(session::stopLive);
        Benchmarks.atMost(
                what + ", key to picture in pulses",
                Benchmarks.percentile(pulses, 1),
                2,
                "the worst of " + PRESSES + "; median " + Numbers.brief(Benchmarks.percentile(pulses, 0.5)));
    }

    private int pulsesUntilDrawn(LaneTrack track, boolean down) {
        var drawn = new CompletableFuture<Integer>();
        Fx.run(() -> {
            javafx.scene.Scene scene = context.stage().getScene();
            var picture = (CanvasPane) scene.lookup("#lane-" + track.index());
            Recording lane = track.lane();
            key(KeyCode.RIGHT, down);
            // A timer started later runs later in each pulse, so the window's own has painted by then.
            new AnimationTimer() {
                private long repaints = picture.repaints();
                private int pulses;

                @Override
                public void handle(long nanos) {
                    pulses++;
                    boolean read = (lane.state(lane.frameAt(session.playback().now()))[Slot.RIGHT] == 1) == down;
                    if (read && (!down || picture.repaints() > repaints)) {
                        stop();
                        drawn.complete(pulses);
                    }
                    repaints = picture.repaints();
                }
            }.start();
        });
        return drawn.orTimeout(30, TimeUnit.SECONDS).join();
    }
}
