package dtlab.core.script.play;

import java.util.ArrayList;
import java.util.List;

/** A key that is down from one real time up to another, in seconds. It has its name from {@link KeyNames}. */
public record KeyHold(String key, double from, double until) {
    /** The keys that are down in a frame that starts at this time. */
    public static List<String> downAt(List<KeyHold> holds, double seconds) {
        var keys = new ArrayList<String>();
        for (KeyHold hold : holds) {
            if (seconds + 1e-9 >= hold.from && seconds + 1e-9 < hold.until && !keys.contains(hold.key)) {
                keys.add(hold.key);
            }
        }
        return keys;
    }
}
