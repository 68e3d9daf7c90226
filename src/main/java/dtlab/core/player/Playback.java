package dtlab.core.player;

import dtlab.core.draw.FoldedTime;
import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Timing;
import dtlab.core.math.Instants;
import dtlab.core.text.Text;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** How a run is watched: the playhead in real time, and the speed. None of it changes a result. */
public final class Playback {
    public static final List<Double> SPEEDS = List.of(1 / 16.0, 1 / 8.0, 0.25, 0.5, 1.0, 2.0, 4.0);

    /** Seconds for which the last picture stays before the next pass. */
    private static final double REST = 1.5;

    private final ObservableValue<PreparedRun> prepared;
    private final Runnable onNewPass;
    private final ReadOnlyDoubleWrapper playhead = new ReadOnlyDoubleWrapper();
    private final BooleanProperty playing = new SimpleBooleanProperty(true);
    private final BooleanProperty repeat = new SimpleBooleanProperty(true);
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    private final BooleanProperty held = new SimpleBooleanProperty();
    private final BooleanProperty reducedMotion = new SimpleBooleanProperty();
    private double rested;

    Playback(ObservableValue<PreparedRun> prepared, Runnable onNewPass) {
        this.prepared = prepared;
        this.onNewPass = onNewPass;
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
        FoldedTime time = prepared.getValue().time();
        double target = time.watch(now()) + watchSeconds;
        seek(target >= time.watchLength() ? duration() : time.real(target));
    }

    public void seek(double realSeconds) {
        rested = 0;
        playhead.set(held.get() ? 0 : Math.max(0, Math.min(duration(), realSeconds)));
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
        Timing timing = lane.timing();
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
        return prepared.getValue().run().duration();
    }

    public double now() {
        return playhead.get();
    }

    public ReadOnlyDoubleProperty playhead() {
        return playhead.getReadOnlyProperty();
    }

    public BooleanProperty playing() {
        return playing;
    }

    /** Keeps the playhead at the start, so that a run cannot be seen before it has been predicted. */
    public BooleanProperty held() {
        return held;
    }

    /** Reduced motion: a run plays only when it is asked to, and only once. */
    public BooleanProperty reducedMotion() {
        return reducedMotion;
    }

    public BooleanProperty repeat() {
        return repeat;
    }

    public ObjectProperty<Double> speed() {
        return speed;
    }
}
