package dtlab.core.loop;

import java.util.Map;

/**
 * What a lane tells its loop.
 *
 * @param designFps the rate that the game's constants were tuned at
 * @param step the size of a fixed step, in seconds
 * @param maxSteps the most steps in one frame; infinity for no limit
 * @param engine the engines' own settings that the lane sets, by name
 */
public record LoopSettings(
        double designFps, double step, double maxSteps, Callback callback, Map<String, Double> engine) {}
