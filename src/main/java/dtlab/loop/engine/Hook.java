package dtlab.loop.engine;

import dtlab.loop.Callback;
import java.util.List;

/**
 * A callback in its engine's words.
 *
 * @param time how code in that callback writes the step's size in seconds
 * @param opening lines that a listing needs ahead of that
 */
public record Hook(Callback callback, String name, String time, List<String> opening) {
    static Hook update(String name, String time) {
        return new Hook(Callback.UPDATE, name, time, List.of());
    }

    static Hook fixed(String name, String time) {
        return new Hook(Callback.FIXED, name, time, List.of());
    }

    /** A callback whose {@code delta} is in milliseconds. A rule's is in seconds, so the conversion is only a comment. */
    static Hook inMillis(Callback callback, String name) {
        return new Hook(callback, name, "dt", List.of("// dt = delta / 1000"));
    }
}
