package dtlab.core.check;

import dtlab.core.check.compare.Comparison;
import dtlab.core.text.InputError;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/**
 * What a rule is checked for.
 *
 * @param duration in seconds
 * @param watch the variables whose gap counts; none for all state and positions
 * @param tolerance the largest gap that is still close
 * @param expect the values that variables must end with at 60 FPS
 * @param stall the seconds that one frame of an extra run is late by; 0 for no such run
 */
public record CheckOptions(
        double duration, List<String> watch, double tolerance, Map<String, Double> expect, double stall) {
    public static final CheckOptions DEFAULT = new CheckOptions(2, List.of(), 0.05, Map.of(), 0);

    /** One frame of the slowest steady run. A shorter duration runs this long. */
    public static final double SHORTEST = 1.0 / 30;

    public CheckOptions {
        watch = List.copyOf(new LinkedHashSet<>(watch));
        expect = Collections.unmodifiableMap(new LinkedHashMap<>(expect));
    }

    public CheckOptions withDuration(double seconds) {
        return new CheckOptions(seconds, watch, tolerance, expect, stall);
    }

    public CheckOptions withWatch(List<String> names) {
        return new CheckOptions(duration, names, tolerance, expect, stall);
    }

    public CheckOptions withExpect(Map<String, Double> values) {
        return new CheckOptions(duration, watch, tolerance, values, stall);
    }

    public CheckOptions withStall(double seconds) {
        return new CheckOptions(duration, watch, tolerance, expect, seconds);
    }

    /** Refuses a check that would record too much. */
    public void requireAffordable() {
        double seconds = Math.max(duration, duration / 4 + stall);
        if (seconds * watch.size() > Comparison.MOST_RECORDED) {
            throw new InputError("check.error.size", watch.size(), seconds, Comparison.MOST_RECORDED);
        }
    }
}
