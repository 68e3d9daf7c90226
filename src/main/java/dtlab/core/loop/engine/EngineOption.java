package dtlab.core.loop.engine;

import java.util.Map;

/** One of an engine's own settings, under the engine's name for it. Times are in seconds, and a switch is 0 or 1. */
public record EngineOption(String name, Kind kind, double defaultValue, double min, double max) {
    /** What the value measures. */
    public enum Kind {
        NUMBER,
        WHOLE,
        TIME,
        SWITCH
    }

    /** The shortest time allowed, which is still a whole number of every engine's clock ticks. */
    private static final double SHORTEST = 1e-6;

    static EngineOption number(String name, double defaultValue, double min, double max) {
        return new EngineOption(name, Kind.NUMBER, defaultValue, min, max);
    }

    static EngineOption whole(String name, double defaultValue, double min, double max) {
        return new EngineOption(name, Kind.WHOLE, defaultValue, min, max);
    }

    /** The size of a fixed step. */
    static EngineOption step(String name, double defaultValue) {
        return new EngineOption(name, Kind.TIME, defaultValue, SHORTEST, 1);
    }

    /** The longest time that a frame may count for. */
    static EngineOption cap(String name, double defaultValue) {
        return new EngineOption(name, Kind.TIME, defaultValue, SHORTEST, 3600);
    }

    static EngineOption toggle(String name, boolean defaultValue) {
        return new EngineOption(name, Kind.SWITCH, defaultValue ? 1 : 0, 0, 1);
    }

    /** This option's value among those that a lane sets. */
    public double in(Map<String, Double> values) {
        return values.getOrDefault(name, defaultValue);
    }

    boolean isOn(Map<String, Double> values) {
        return in(values) != 0;
    }
}
