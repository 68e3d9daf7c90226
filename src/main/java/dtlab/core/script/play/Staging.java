package dtlab.core.script.play;

import java.util.ArrayList;
import java.util.List;

/** One way of playing a script: the keys, and all else that is done to it. */
public record Staging(Situation situation, List<KeyHold> keys) {
    public static final Staging PLAIN = new Staging(Situation.PLAIN, List.of());

    public Staging with(Situation other) {
        return new Staging(other, keys);
    }

    public Staging holding(KeyHold hold) {
        var all = new ArrayList<>(keys);
        all.add(hold);
        return new Staging(situation, all);
    }
}
