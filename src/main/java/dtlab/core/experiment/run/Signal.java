package dtlab.core.experiment.run;

import dtlab.core.experiment.Experiment;
import dtlab.core.scene.Slot;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

    /** The variables of an experiment's rules and scripts, other than the block's. */
    public static List<String> variables(Experiment experiment) {
        return IntStream.range(0, experiment.lanes().size())
                .mapToObj(experiment::setup)
                .flatMap(lane -> lane.variables().stream())
                .filter(name -> !Slot.BLOCK.contains(name) && !name.equals("dt"))
                .distinct()
                .toList();
    }

    /** All that can be plotted in an experiment. */
    public static List<String> names(Experiment experiment) {
        return Stream.concat(ALL.stream().map(Signal::name), variables(experiment).stream())
                .distinct()
                .toList();
    }

    /** The proper spelling of names that a user gave, or an error that suggests one. */
    public static List<String> pick(List<String> given, Experiment experiment) {
        List<String> names = names(experiment);
        Set<String> exact = Set.copyOf(names);
        var folded = new HashMap<String, String>();
        names.forEach(name -> folded.putIfAbsent(Names.fold(name), name));
        return given.stream()
                .map(name -> exact.contains(name)
                        ? name
                        : folded.computeIfAbsent(Names.fold(name), unknown -> Names.pick(name, names, "noun.plot")))
                .toList();
    }

    /** A rule's variable comes before a built-in quantity of the same name. A lane without the variable gives NaN. */
    public static Signal of(String name, Experiment experiment) {
        boolean assigned = variables(experiment).contains(name);
        return ALL.stream()
                .filter(signal -> !assigned && signal.name().equals(name))
                .findFirst()
                .map(signal -> signal.inUnitsOf(experiment))
                .orElseGet(() -> new Signal(name, "", (lane, frame) -> lane.variable(name, frame), ghostOf(name), 0));
    }

    /** Some engines' scripts count in units of their own. */
    private Signal inUnitsOf(Experiment experiment) {
        boolean hasOwn = experiment.isScripted()
                && !experiment.setup(0).subject().orElseThrow().inPixels();
        return hasOwn ? new Signal(name, unit.replace("px", "u"), value, ideal, firstFrame) : this;
    }

    /** Only a script's ghost has all of its lane's variables. */
    private static Ideal ghostOf(String name) {
        return (lane, seconds) -> lane.setup().script().isPresent() && lane.slotOf(name) >= 0
                ? lane.ghost(seconds)[lane.slotOf(name)]
                : Double.NaN;
    }

    public Text title() {
        return ALL.stream().anyMatch(signal -> signal.value.equals(value)) && Message.exists("plot.name." + name)
                ? Message.of("plot.name." + name)
                : Text.of(name);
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
