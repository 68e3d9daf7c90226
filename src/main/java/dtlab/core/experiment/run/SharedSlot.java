package dtlab.core.experiment.run;

import dtlab.core.script.play.ScriptNumber;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * One slot of a scene that a script may move, with the places where the script may keep it: x may be its node's position or
 * a field. The first of them that the script has ever changed counts.
 */
final class SharedSlot {
    private final List<ScriptNumber> places;
    private final double[] seen;
    private final int usualCount;
    private int chosen;
    private double value;

    /** {@code usual} are the places that the scene's value was put in; {@code guessed} may be something else's. */
    SharedSlot(double start, List<ScriptNumber> usual, List<ScriptNumber> guessed) {
        places = Stream.concat(usual.stream(), guessed.stream()).toList();
        seen = new double[places.size()];
        Arrays.setAll(seen, i -> places.get(i).get());
        chosen = places.size();
        // The script may have started it elsewhere.
        value = Arrays.stream(seen, 0, usual.size())
                .filter(first -> first != start && !Double.isNaN(first))
                .findFirst()
                .orElse(start);
        usualCount = usual.size();
    }

    /** The slot's value after the script has run. */
    double read() {
        for (int i = 0; i < chosen; i++) {
            double now = places.get(i).get();
            if (now != seen[i] && !Double.isNaN(now)) {
                chosen = i;
            }
        }
        if (chosen < places.size()) {
            value = places.get(chosen).get();
        }
        return value;
    }

    /** Tells the script if the scene has changed the slot, as a floor or a wall does. */
    void write(double now) {
        if (now != value) {
            value = now;
            for (int i = 0; i < places.size(); i++) {
                if (i < usualCount || i == chosen) {
                    places.get(i).set(now);
                    seen[i] = now;
                }
            }
        }
    }
}
