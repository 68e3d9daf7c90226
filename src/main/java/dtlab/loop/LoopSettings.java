package dtlab.loop;

/**
 * What a lane tells its loop.
 *
 * @param designFps the rate that the game's constants were tuned at
 * @param step the size of a fixed step, in seconds
 * @param maxSteps the most steps in one frame; infinity for no limit
 */
public record LoopSettings(double designFps, double step, double maxSteps) {}
