package dtlab.core.scene;

import java.util.Map;

/** A number that a scene can be given, with its default, its bounds and its unit. */
public record Param(String name, double defaultValue, double min, double max, String unit) {
    /** Far beyond any screen, and small enough that squares and products stay finite. */
    public static final double LARGEST = 1e9;

    public static final Param SPEED = any("speed", 260, "px/s");
    public static final Param JUMP_VELOCITY = atLeast(0, "jumpVelocity", 720, "px/s");
    public static final Param GRAVITY = any("gravity", -1800, "px/s²");

    public static Param any(String name, double defaultValue, String unit) {
        return atLeast(-LARGEST, name, defaultValue, unit);
    }

    /** A switch: 0 is off. */
    public static Param toggle(String name, double defaultValue) {
        return new Param(name, defaultValue, 0, 1, "");
    }

    public static Param atLeast(double min, String name, double defaultValue, String unit) {
        return new Param(name, defaultValue, min, LARGEST, unit);
    }

    /** This param's value among those that a lane sets. */
    public double in(Map<String, Double> values) {
        return values.getOrDefault(name, defaultValue);
    }
}
