package dtlab.export.formula;

import dtlab.core.experiment.Cost;

/** The work of reading a lesson's page, and of setting its formulas. Prices are in nanoseconds. */
public final class MarkdownCost {
    private static final double CHARACTER = 2000;
    private static final double FORMULA = 2_000_000;

    private MarkdownCost() {}

    public static Cost of(String markdown) {
        double formulas = (double) markdown.chars().filter(c -> c == '$').count() / 2;
        return Cost.nanos(CHARACTER * markdown.length() + FORMULA * formulas);
    }
}
