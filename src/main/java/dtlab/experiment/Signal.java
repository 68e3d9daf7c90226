package dtlab.experiment;

import dtlab.scene.Slot;
import dtlab.text.Message;
import dtlab.text.Names;
import dtlab.text.Text;
import java.util.List;

/**
 * A quantity of a lane that can be plotted against real time. Names become quantities here and nowhere else.
 *
 * @param name the name in files
 * @param value what a lane has after a frame
 * @param ideal what it ought to have at a real time; NaN where nothing is promised
 * @param firstFrame 1 for what belongs to a frame, 0 for what the start has too
 */
public record Signal(String name, String unit, Value value, Ideal ideal, int firstFrame) {
    /** Reads a lane by frame. */
    @FunctionalInterface
    public interface Value {
        double at(Recording lane, int frame);
    }

    /** Reads a lane by real time. */
    @FunctionalInterface
    public interface Ideal {
        double at(Recording lane, double realSeconds);
    }

    private static final Ideal NO_IDEAL = (lane, seconds) -> Double.NaN;

    public static final List<Signal> ALL = List.of(
            block("x", "px", Slot.X),
            block("y", "px", Slot.Y),
            block("vx", "px/s", Slot.VX),
            block("vy", "px/s", Slot.VY),
            new Signal("error", "px", Signal::error, (lane, seconds) -> 0, 0),
            new Signal(
                    "energy",
                    "px²/s²",
                    (lane, frame) -> lane.world().energy(lane.state(frame)),
                    Signal::idealEnergy,
                    0),
            new Signal("dt", "ms", (lane, frame) -> lane.timing().dt(frame) * 1000, NO_IDEAL, 1),
            new Signal(
                    "game-time",
                    "s",
                    Recording::gameTime,
                    (lane, seconds) -> lane.timing().ghostTimeAt(seconds),
                    0),
            new Signal("steps", "", (lane, frame) -> lane.timing().steps(frame), NO_IDEAL, 1));

    public static Signal named(String name) {
        return Names.pick(name, ALL, Signal::name, "noun.plot");
    }

    public Text title() {
        return Message.exists("plot.name." + name) ? Message.of("plot.name." + name) : Text.of(name);
    }

    private static Signal block(String name, String unit, int slot) {
        return new Signal(
                name, unit, (lane, frame) -> lane.block(slot, frame), (lane, seconds) -> lane.ghost(seconds)[slot], 0);
    }

    /** The drawn block's distance from the ghost at the frame's end. */
    private static double error(Recording lane, int frame) {
        double[] ghost = lane.ghost(lane.timing().end(frame));
        return StrictMath.hypot(lane.drawn(Slot.X, frame) - ghost[Slot.X], lane.drawn(Slot.Y, frame) - ghost[Slot.Y]);
    }

    private static double idealEnergy(Recording lane, double seconds) {
        double[] state = lane.world().start();
        System.arraycopy(lane.ghost(seconds), 0, state, 0, Slot.FIRST_OWN);
        return lane.world().energy(state);
    }
}
