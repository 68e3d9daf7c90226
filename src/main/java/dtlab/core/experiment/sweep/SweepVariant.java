package dtlab.core.experiment.sweep;

import dtlab.core.experiment.Experiment;

/**
 * An experiment with one key set to one of a sweep's values.
 *
 * @param text the value as written
 * @param number the same as a number, times in seconds; NaN for a value such as {@code off}
 */
public record SweepVariant(String text, double number, Experiment experiment) {}
