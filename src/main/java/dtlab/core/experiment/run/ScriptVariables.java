package dtlab.core.experiment.run;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.script.Subject;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.scene.Metrics;
import dtlab.core.scene.Slot;
import dtlab.core.scene.World;
import dtlab.core.script.play.Playthrough;
import dtlab.core.script.play.Variable;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the variables that a lane shows out of a running script, into a state: the block's slots, the scene's, and then these. */
final class ScriptVariables {
    /** A variable that the script has not made yet is looked for in each of the first frames, and then this often. */
    private static final int SEARCH_FRAMES = 8;

    /** A larger number has diverged. Its square is still finite. */
    private static final double LARGEST = 1e100;

    private final Playthrough play;
    private final Subject subject;
    private final List<String> names;
    private final @Nullable Variable[] found;

    /** As the script last held them; NaN until it has made them. */
    private final double[] values;

    private final double[] state;
    private final int firstSlot;
    private int reads;

    ScriptVariables(LaneSetup setup, World world, Playthrough play) {
        this.play = play;
        LaneScript script = setup.script().orElseThrow();
        subject = setup.subject().orElseThrow();
        Set<String> known = play.variables().keySet();
        names = Stream.concat(
                        script.shows().stream(),
                        Stream.of(setup.get(Keys.WATCH)).filter(known::contains))
                .distinct()
                .toList();
        found = new Variable[names.size()];
        values = new double[names.size()];
        Arrays.fill(values, Double.NaN);
        firstSlot = Math.max(Slot.WATCHED + 1, world.start().length);
        state = Arrays.copyOf(world.start(), firstSlot + names.size());
        read(0);
        script.firstFrames().starts().forEach((name, start) -> {
            if (Math.abs(start) <= LARGEST) {
                state[slotOf(name)] = start;
                values[names.indexOf(name)] = Double.NaN;
            }
        });
        place(0);
    }

    /** Reads them after a frame that took so much game time; false if the one that the lane is about has diverged. */
    boolean read(double seconds) {
        if (reads < SEARCH_FRAMES || reads % SEARCH_FRAMES == 0) {
            search();
        }
        reads++;
        for (int i = 0; i < found.length; i++) {
            Variable variable = found[i];
            double value = variable == null ? Double.NaN : variable.read(play.run());
            if (Math.abs(value) <= LARGEST) {
                state[firstSlot + i] = names.get(i).equals(subject.angle()) && !Double.isNaN(values[i])
                        ? state[firstSlot + i] + turn(values[i], value)
                        : value;
                values[i] = value;
            } else if (!Double.isNaN(value) && names.get(i).equals(subject.focus())) {
                return false;
            }
        }
        place(seconds);
        return true;
    }

    private void place(double seconds) {
        place(Slot.X, Slot.VX, subject.across(), seconds);
        place(Slot.Y, Slot.VY, subject.up(), seconds);
    }

    private void search() {
        if (Arrays.asList(found).contains(null)) {
            Map<String, Variable> all = play.variables();
            for (int i = 0; i < found.length; i++) {
                found[i] = found[i] != null ? found[i] : all.get(names.get(i));
            }
        }
    }

    /** An angle that is kept within one turn has gone the short way round, so that the state counts whole turns. */
    private double turn(double from, double to) {
        double full = Math.abs(subject.fullTurn());
        return Math.abs(from) <= full && Math.abs(to) <= full
                ? to - from - full * Math.rint((to - from) / full)
                : to - from;
    }

    private void place(int slot, int speedSlot, String name, double seconds) {
        double at = names.contains(name) ? state[slotOf(name)] : 0;
        double speed = (at - state[slot]) / seconds;
        state[speedSlot] = Math.abs(speed) <= LARGEST ? speed : 0;
        state[slot] = at;
    }

    double[] state() {
        return state;
    }

    double[] values() {
        return values;
    }

    List<String> names() {
        return names;
    }

    /** The script's own names come before the block's. */
    int slotOf(String name) {
        return names.contains(name) ? firstSlot + names.indexOf(name) : Slot.BLOCK.indexOf(name);
    }

    /** The block's place, and then the variables with the most telling last, since a sweep plots the last. */
    Map<String, Double> metrics() {
        var metrics = new LinkedHashMap<>(
                Metrics.of("x", state[Slot.X]).and("y", state[Slot.Y]).done());
        for (int i = names.size() - 1; i >= 0; i--) {
            metrics.remove(names.get(i));
            metrics.put(names.get(i), values[i]);
        }
        return metrics;
    }
}
