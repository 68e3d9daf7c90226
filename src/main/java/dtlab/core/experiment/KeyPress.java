package dtlab.core.experiment;

/**
 * A key held from {@code at} for {@code length} seconds.
 *
 * @param gameAt the same moment for a lane that reads keys by game time ({@code input: step})
 * @param gameLength the same length for such a lane
 */
public record KeyPress(double at, Button button, double length, double gameAt, double gameLength) {
    /** A press whose times are the same on both clocks. */
    public KeyPress(double at, Button button, double length) {
        this(at, button, length, at, length);
    }

    public boolean hasOwnGameTime() {
        return gameAt != at || gameLength != length;
    }

    /** The keys that a game can read. */
    public enum Button {
        LEFT,
        RIGHT,
        UP,
        JUMP,
        FIRE
    }
}
