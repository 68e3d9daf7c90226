package dtlab.core.experiment.scenery;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One piece of an experiment's scenery. It shows a run and never changes one: a wall stops nothing.
 *
 * @param lane the id of the only lane that shows it, or empty for all
 * @param from the id of the lane whose variables it reads, or empty for the one that shows it
 */
public record Thing(ThingKind kind, Map<Property, Formula> formulas, Wording wording, String lane, String from) {
    /** The most that an experiment may have. */
    public static final int MOST = 100;

    /** A name that every formula may read: the ghost's value of what the lane watches, or else its x. */
    public static final String EXPECTED = "expected";

    /** A name that every formula may read: real time, in seconds. */
    public static final String REAL = "real";

    public Thing {
        formulas = Map.copyOf(formulas);
    }

    /** The variables that its properties and its words read. */
    public List<String> reads() {
        return Stream.concat(formulas.values().stream(), wording.formulas().values().stream())
                .flatMap(formula -> formula.reads().stream())
                .distinct()
                .sorted()
                .toList();
    }

    public boolean isFixed() {
        return formulas.values().stream().allMatch(Formula::isConstant);
    }
}
