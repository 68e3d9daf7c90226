package dtlab.core.experiment.settings;

/** Where a fixed-step lane draws its block, given the last two states and alpha = owed / step. */
public enum DisplayMode {
    /** At the newest state: judders unless steps and frames keep time together. */
    LATEST,
    /** Between the two: smooth, and one step late. */
    INTERPOLATED,
    /** Beyond the newest: smooth and on time, but it guesses, and may guess into a wall. */
    EXTRAPOLATED;

    public double place(double previous, double latest, double alpha) {
        double share = alpha > 0 ? Math.min(1, alpha) : 0;
        return switch (this) {
            case LATEST -> latest;
            case INTERPOLATED -> previous + (latest - previous) * share;
            case EXTRAPOLATED -> latest + (latest - previous) * share;
        };
    }
}
