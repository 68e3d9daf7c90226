package dtlab.core.script.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the rest of the game does to a script, apart from the keys.
 *
 * @param fields first values, as the inspector would set them: each a Double, a Boolean or a String
 * @param flipped the questions of {@link Guesses} that are answered the other way
 * @param calls the functions that are called once, at the {@link #MOMENT}, by the names of {@link Playthrough#functionName}
 * @param sets the variables that are set then, by their last names or their vector's, each to a Double, a Boolean or a String
 */
public record Situation(
        Map<String, Object> fields, Set<String> flipped, List<String> calls, Map<String, Object> sets, long seed) {
    public static final Situation PLAIN = new Situation(Map.of(), Set.of(), List.of(), Map.of(), 1);

    /** In seconds. A frame ends here at every rate that the check compares. */
    public static final double MOMENT = 1.0 / 3;

    /** Among the fields, these two say where the script's own node starts, with y upwards. No script can name them. */
    public static final List<String> NODE_START = List.of("node x", "node y");

    public Situation withFields(Map<String, Object> values) {
        return new Situation(values, flipped, calls, sets, seed);
    }

    public Situation withSeed(long other) {
        return new Situation(fields, flipped, calls, sets, other);
    }

    public Situation flipping(String question) {
        var all = new LinkedHashSet<>(flipped);
        all.add(question);
        return new Situation(fields, all, calls, sets, seed);
    }

    public Situation calling(String function) {
        var all = new ArrayList<>(calls);
        all.add(function);
        return new Situation(fields, flipped, all, sets, seed);
    }

    public Situation setting(String name, Object value) {
        var all = new LinkedHashMap<>(sets);
        all.put(name, value);
        return new Situation(fields, flipped, calls, all, seed);
    }
}
