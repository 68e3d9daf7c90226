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
        double designFps, double step, double maxSteps, Callback callback, Map<String, Double> engine) {
    /** The size of a fixed step where a lane sets none, in seconds. */
    public static final double DEFAULT_STEP = 1.0 / 50;

    /** A loop's settings where a lane sets nothing but the callback. */
    public static LoopSettings defaults(LoopKind kind, Callback callback) {
        return new LoopSettings(kind.defaultDesignFps(), DEFAULT_STEP, kind.defaultMaxSteps(), callback, Map.of());
    }
}
