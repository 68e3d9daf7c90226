package dtlab.core.script.engine.browser;

import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;

/** An engine's table of key codes, which are the browser's: {@code KeyCode.ARROW_LEFT} is 37. A key that is looked up is tried. */
public final class KeyCodes extends ScriptObject {
    @Override
    public Object property(ScriptContext context, String name) {
        return code(context, name);
    }

    /** A key that has no code here gets one that no event has. */
    public static double code(ScriptContext context, String spelling) {
        String key = KeyNames.of(spelling);
        if (!KeyNames.isKey(key)) {
            return 1000 + Math.floorMod(key.hashCode(), 1000);
        }
        context.keys().held(key);
        return KeyNames.code(key);
    }

    /** The key that a script gives by its code or its name. */
    public static String key(ScriptContext context, Object given) {
        return given instanceof Double code ? KeyNames.ofCode(code.intValue()) : KeyNames.of(context.text(given));
    }

    /** A key without a name here is never down. */
    public static boolean isHeld(ScriptContext context, String key) {
        return !key.isEmpty() && context.keys().held(key);
    }
}
