package dtlab.core.script.frame;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The keys in this frame, by the names of {@link KeyNames}. It remembers which keys the script has asked about. */
public final class KeyInput {
    /** A key that stands for the mouse moving steadily to the right and up. */
    public static final String MOUSE_MOVE = "mouse-move";

    /** The left button. */
    public static final String MOUSE = "mouse";

    private final Set<String> asked = new LinkedHashSet<>();
    private List<String> down = List.of();
    private List<String> before = List.of();
    private boolean listens;

    /** Starts a frame in which these keys are down. */
    public void begin(List<String> keys) {
        before = down;
        down = keys;
    }

    public boolean held(String key) {
        asked.add(key);
        return down.contains(key);
    }

    /** All that are down. This asks about none, so it suits a second key for what another key does already. */
    public List<String> down() {
        return down;
    }

    /** Whether it went down in this frame. */
    public boolean pressed(String key) {
        return held(key) && !before.contains(key);
    }

    public boolean released(String key) {
        return !held(key) && before.contains(key);
    }

    /** -1, 0 or 1. */
    public double axis(String negative, String positive) {
        return (held(positive) ? 1 : 0) - (held(negative) ? 1 : 0);
    }

    /** The keys that went down in this frame, for an engine that sends events. */
    public List<String> presses() {
        return without(down, before);
    }

    public List<String> releases() {
        return without(before, down);
    }

    private static List<String> without(List<String> keys, List<String> others) {
        if (keys.equals(others)) {
            return List.of();
        }
        var rest = new ArrayList<>(keys);
        rest.removeAll(others);
        rest.remove(MOUSE_MOVE);
        return rest;
    }

    /** Says that the script takes key events, so that the keys which its text names are worth trying. */
    public void listen() {
        listens = true;
    }

    public boolean listens() {
        return listens;
    }

    public Set<String> asked() {
        return asked;
    }
}
