package dtlab.core.loop.engine;

import java.util.Map;

/** One of an engine's own settings, under the engine's name for it. Times are in seconds, and a switch is 0 or 1. */
public record EngineOption(String name, Kind kind, double standard, double min, double max) {
    /** What the value measures. */
    public enum Kind {
        NUMBER,
        WHOLE,
        TIME,
        SWITCH
    }

    /** The shortest time allowed, which is still a whole number of every engine's clock ticks. */
    private static final double SHORTEST = 1e-6;

    static EngineOption number(String name, double standard, double min, double max) {
        return new EngineOption(name, Kind.NUMBER, standard, min, max);
    }

    static EngineOption whole(String name, double standard, double min, double max) {
        return new EngineOption(name, Kind.WHOLE, standard, min, max);
    }

    /** The size of a fixed step. */
    static EngineOption step(String name, double standard) {
        return new EngineOption(name, Kind.TIME, standard, SHORTEST, 1);
    }

    /** The longest time that a frame may count for. */
    static EngineOption cap(String name, double standard) {
        return new EngineOption(name, Kind.TIME, standard, SHORTEST, 3600);
    }

    static EngineOption toggle(String name, boolean standard) {
        return new EngineOption(name, Kind.SWITCH, standard ? 1 : 0, 0, 1);
    }

    /** This option's value among those that a lane sets. */
    public double in(Map<String, Double> values) {
        return values.getOrDefault(name, standard);
    }

    boolean isOn(Map<String, Double> values) {
        return in(values) != 0;
    }
}
