package dtlab.core.script.engine.browser;

import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An event of a key or the mouse, with the names of the UI Events standard. It also serves as an engine's pointer. */
public class PageEvent extends ScriptObject {
    private final PageInput input;
    private final String type;
    private final String key;

    public PageEvent(PageInput input, String type, String key) {
        this.input = input;
        this.type = type;
        this.key = key;
    }

    /** As {@code event.key} spells it: {@code a}, {@code ArrowLeft}, or a space. */
    public static String spelling(String key) {
        return key.equals("space") ? " " : key.length() <= 1 ? key : code(key);
    }

    /** As {@code event.code} spells it, but for the side of a Shift or Control key. */
    private static String code(String key) {
        String capital = key.isEmpty() ? "" : key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1);
        return switch (key) {
            case "left", "right", "up", "down" -> "Arrow" + capital;
            default -> key.length() != 1 ? capital : (Character.isDigit(key.charAt(0)) ? "Digit" : "Key") + capital;
        };
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "type" -> type;
            case "key" -> spelling(key);
            case "code" -> key.equals("shift") || key.equals("control") ? code(key) + "Left" : code(key);
            case "keyCode", "which" -> key.isEmpty() ? 1.0 : (double) KeyNames.code(key);
            case "repeat", "ctrlKey", "altKey", "metaKey" -> false;
            case "shiftKey" -> context.keys().held("shift");
            case "button" -> 0.0;
            case "isDown" -> context.keys().held(KeyInput.MOUSE);
            case "x", "clientX", "pageX", "offsetX", "layerX", "worldX" -> input.x();
            case "y", "clientY", "pageY", "offsetY", "layerY", "worldY" -> input.y();
            case "movementX" -> PageInput.MOUSE_STEP;
            case "movementY" -> -PageInput.MOUSE_STEP;
            case "timeStamp" -> PageScheduler.now(context);
            case "touches", "changedTouches" -> new ScriptList(List.of(this));
            default -> null;
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "preventDefault", "stopPropagation" -> Nil.NIL;
            case "leftButtonDown" -> a.context().keys().held(KeyInput.MOUSE);
            default -> null;
        };
    }
}
