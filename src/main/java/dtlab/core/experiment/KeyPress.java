package dtlab.core.experiment;

/** A key held from {@code at} for {@code length} seconds. */
public record KeyPress(double at, Button button, double length) {
    /** The keys that a game can read. */
    public enum Button {
        LEFT,
        RIGHT,
        UP,
        JUMP,
        FIRE
    }
}
