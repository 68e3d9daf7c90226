package dtlab.experiment;

/** A key held from {@code at} for {@code length} seconds. */
public record Press(double at, Button button, double length) {
    /** The keys that a game can read. */
    public enum Button {
        LEFT,
        RIGHT,
        UP,
        JUMP,
        FIRE
    }
}
