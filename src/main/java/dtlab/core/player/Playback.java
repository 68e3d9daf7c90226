package dtlab.core.player;

import dtlab.core.draw.FoldedTime;
import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.experiment.run.Recording;
import dtlab.core.math.Instants;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Text;
import java.util.List;

/** How a run is watched: the playhead in real time, and the speed. None of it changes a result. */
public final class Playback {
    public static final List<Double> SPEEDS = List.of(1 / 16.0, 1 / 8.0, 0.25, 0.5, 1.0, 2.0, 4.0);

    /** Seconds for which the last picture stays before the next pass. */
    private static final double REST = 1.5;

    /** Our own dt clamp, in seconds: a hitch of the window must not skip what the user came to see. */
    private static final double LONGEST_PULSE = 0.1;

    private final Observable<PreparedRun> prepared;
    private final Runnable onNewPass;
    private final Value<Double> playhead = new Value<>(0.0);
    private final Value<Boolean> playing = new Value<>(true);
    private final Value<Boolean> repeat = new Value<>(true);
    private final Value<Double> speed = new Value<>(1.0);
    private final Value<Boolean> held = new Value<>(false);
    private final Value<Boolean> reducedMotion = new Value<>(false);
    private double rested;

    Playback(Observable<PreparedRun> prepared, Runnable onNewPass) {
        this.prepared = prepared;
        this.onNewPass = onNewPass;
    }

    /** One frame of the front end has passed. */
    public void pulse(double seconds) {
        advance(Math.min(LONGEST_PULSE, seconds));
    }

    /** Lets this many seconds of the viewer's time pass. */
    public void advance(double seconds) {
        if (!playing.get()) {
            return;
        }
        if (held.get()) {
            playing.set(false);
        } else if (!atEnd()) {
            skip(seconds * speed.get());
        } else if (!repeat.get() || reducedMotion.get()) {
            playing.set(false);
        } else {
            rested += seconds;
            if (rested >= REST) {
                restart();
            }
        }
    }

    /** Moves along the timeline, on which a long stall is folded. */
    public void skip(double watchSeconds) {
        FoldedTime time = prepared.get().time();
        double target = time.watch(now()) + watchSeconds;
        seek(target >= time.watchLength() ? duration() : time.real(target));
    }

    public void seek(double realSeconds) {
        rested = 0;
        playhead.set(held.get() ? 0.0 : Math.max(0, Math.min(duration(), realSeconds)));
    }

    public void restart() {
        seek(0);
        onNewPass.run();
    }

    public void toggle() {
        if (!playing.get() && atEnd()) {
            restart();
        }
        playing.set(!playing.get());
    }

    /** Pauses on the next (1) or previous (-1) frame of a lane. */
    public void stepFrame(Recording lane, int direction) {
        playing.set(false);
        FrameTiming timing = lane.timing();
        int frame = timing.frameAt(now());
        boolean between = !Instants.reached(timing.end(frame), now());
        int target = direction < 0 && between ? frame : frame + direction;
        seek(target > timing.frames() ? duration() : timing.end(Math.max(0, target)));
    }

    /** A speed as the menu shows it. */
    public static Text name(double speed) {
        return Text.of(speed < 1 ? "1/" + Math.round(1 / speed) + "×" : Math.round(speed) + "×");
    }

    /** Moves one notch faster (1) or slower (-1). */
    public void shiftSpeed(int direction) {
        speed.set(SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(speed.get()) + direction))));
    }

    public boolean atEnd() {
        return now() >= duration();
    }

    public double duration() {
        return prepared.get().run().duration();
    }

    public double now() {
        return playhead.get();
    }

    public Observable<Double> playhead() {
        return playhead;
    }

    public Value<Boolean> playing() {
        return playing;
    }

    /** Keeps the playhead at the start, so that a run cannot be seen before it has been predicted. */
    public Value<Boolean> held() {
        return held;
    }

    /** Reduced motion: a run plays only when it is asked to, and only once. */
    public Value<Boolean> reducedMotion() {
        return reducedMotion;
    }

    public Value<Boolean> repeat() {
        return repeat;
    }

    public Value<Double> speed() {
        return speed;
    }
}
