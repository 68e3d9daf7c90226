package dtlab.core.loop.engine;

import dtlab.core.loop.Callback;
import java.util.ArrayList;
import java.util.List;

/**
 * A callback in its engine's words.
 *
 * @param time how code in that callback writes the step's size in seconds
 * @param remark what a listing says in a comment about that; may be empty
 */
public record EngineCallback(Callback callback, String name, String time, String remark) {
    static EngineCallback update(String name, String time) {
        return new EngineCallback(Callback.UPDATE, name, time, "");
    }

    static EngineCallback fixed(String name, String time) {
        return new EngineCallback(Callback.FIXED, name, time, "");
    }

    /** A callback whose {@code delta} is in milliseconds. A rule's is in seconds, so the conversion is only a comment. */
    static EngineCallback inMillis(Callback callback, String name) {
        return new EngineCallback(callback, name, "dt", "dt = delta / 1000");
    }

    /** Puts the remark on a listing's last line, which is shown even where a lane has room for only one. */
    public List<String> annotate(List<String> listing) {
        var lines = new ArrayList<>(listing);
        if (!remark.isEmpty() && !lines.isEmpty()) {
            lines.add(lines.remove(lines.size() - 1) + "  // " + remark);
        }
        return lines;
    }
}
