package dtlab.core.draw.finding;

/**
 * A stall or a jump of the clock, and what a lane made of it.
 *
 * @param first the long frame
 * @param last the same, or the last of the frames after it that were still catching up
 * @param advanced the game time that these frames simulated, in seconds
 * @param due the game time that they ought to have simulated
 * @param steps the steps that they took
 * @param usual the game time due in an ordinary frame nearby
 */
public record Leap(int first, int last, double advanced, double due, long steps, double usual) {}
