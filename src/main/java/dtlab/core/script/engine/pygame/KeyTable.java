package dtlab.core.script.engine.pygame;

import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code key.get_pressed} gives: the keys as they were then, by their codes. */
final class KeyTable extends ScriptObject {
    /** SDL numbers the keys that have no character from here. */
    private static final long SPECIAL = 1L << 30;

    private static final List<String> NAMED = List.of(
            ("right left down up shift rshift control rctrl lalt ralt backspace delete pageup pagedown home end plus minus"
                            + " equals comma period slash kpenter kpplus kpminus kp0 kp1 kp2 kp3 kp4 kp5 kp6 kp7 kp8 kp9"
                            + " f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12")
                    .split(" ", -1));

    /** Null for a table from another file, which is always up to date. */
    private final @Nullable List<String> down;

    KeyTable(@Nullable List<String> down) {
        this.down = down;
    }

    /** A letter or digit has its character's code. All keys that are not known here share one. */
    static long code(String key) {
        if (key.length() == 1) {
            return key.charAt(0);
        }
        int place = NAMED.indexOf(key);
        return place >= 0 || !KeyNames.isKey(key) ? SPECIAL + place : KeyNames.code(key);
    }

    private static String name(long code) {
        if (code >= SPECIAL && code < SPECIAL + NAMED.size()) {
            return NAMED.get((int) (code - SPECIAL));
        }
        return code > ' ' && code < 127 ? String.valueOf((char) code) : KeyNames.ofCode((int) code);
    }

    /** A key from another file goes by its name, as an action does. */
    @Override
    public Object element(ScriptContext context, Object key) {
        String name = key instanceof Long code ? name(code) : KeyNames.of(context.text(key));
        if (name.isEmpty()) {
            return false;
        }
        context.allocate(context.keys().asked().contains(name) ? 0 : 1, 0);
        boolean isDownNow = context.keys().held(name);
        return down == null ? isDownNow : down.contains(name);
    }
}
