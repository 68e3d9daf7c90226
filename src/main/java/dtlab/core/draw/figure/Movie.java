package dtlab.core.draw.figure;

import java.util.List;
import java.util.function.DoubleFunction;

/**
 * A moving picture. All its drawings have one size, and paint every pixel opaquely.
 *
 * @param at the drawing for a time from 0 to {@code seconds}
 * @param colours those that a format with a palette must have, background first
 */
public record Movie(double seconds, DoubleFunction<Drawing> at, List<Integer> colours) {}
