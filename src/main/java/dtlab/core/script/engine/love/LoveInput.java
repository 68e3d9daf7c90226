package dtlab.core.script.engine.love;

import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.language.lua.LuaSemantics;
import dtlab.core.script.language.lua.LuaTable;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code love.keyboard}, {@code love.mouse}, and the events that come from them. */
final class LoveInput {
    /** In pixels a second, along each axis, while the mouse moves. */
    private static final double MOUSE_SPEED = 80;

    private double mouseX = 520;
    private double mouseY = 240;
    /** In this frame, along each axis. */
    private double moved;
    /** Whether the script reads where the mouse is. Only then is moving it worth trying. */
    private boolean isMouseWanted;

    static boolean listens(ScriptObject object) {
        return handler(object, "keypressed") != null || handler(object, "keyreleased") != null;
    }

    /** The name under which an object handles an event: LÖVE's own, or that name in camel case. */
    private static @Nullable String handler(ScriptObject object, String event) {
        int verb = event.startsWith("key") ? "key".length() : "mouse".length();
        String camel = event.substring(0, verb) + Character.toUpperCase(event.charAt(verb)) + event.substring(verb + 1);
        return object.inherited(event) instanceof ScriptFunction
                ? event
                : object.inherited(camel) instanceof ScriptFunction ? camel : null;
    }

    void beginFrame(ScriptContext context) {
        moved = isMouseWanted && context.keys().held(KeyInput.MOUSE_MOVE)
                ? MOUSE_SPEED * context.clock().realDt()
                : 0;
        mouseX += moved;
        mouseY -= moved;
    }

    void send(ScriptContext context, List<ScriptObject> listeners) {
        KeyInput keys = context.keys();
        for (ScriptObject listener : listeners) {
            if (context.clock().frames() == 1) {
                isMouseWanted |= handler(listener, "mousemoved") != null;
                if (handler(listener, "mousepressed") != null || handler(listener, "mousereleased") != null) {
                    keys.held(KeyInput.MOUSE);
                }
            }
            for (String key : keys.presses()) {
                sendKey(context, listener, key, "pressed");
            }
            for (String key : keys.releases()) {
                sendKey(context, listener, key, "released");
            }
            if (moved > 0) {
                send(context, listener, "mousemoved", mouseX, mouseY, moved, -moved, false);
            }
        }
    }

    private void sendKey(ScriptContext context, ScriptObject listener, String key, String verb) {
        if (key.equals(button(1)) || key.equals(button(2))) {
            send(context, listener, "mouse" + verb, mouseX, mouseY, key.equals(button(1)) ? 1.0 : 2.0, false, 1.0);
            return;
        }
        String spelling = switch (key) {
            case "enter" -> "return";
            case "shift" -> "lshift";
            case "control" -> "lctrl";
            default -> key;
        };
        send(context, listener, "key" + verb, spelling, spelling, false);
    }

    private static void send(ScriptContext context, ScriptObject listener, String event, Object... arguments) {
        String name = handler(listener, event);
        if (name != null) {
            context.callMethod(listener, name, arguments);
        }
    }

    private static String button(double number) {
        return number == 2 ? "mouse-right" : KeyInput.MOUSE;
    }

    /** {@code wasPressed} and {@code wasReleased} are not LÖVE's, but many a {@code main.lua} adds them. */
    static @Nullable Object keyboard(String name, Arguments a) {
        KeyInput keys = a.context().keys();
        return switch (name) {
            case "isDown", "isScancodeDown" -> {
                boolean any = false;
                for (Object key : a.get(0) instanceof LuaTable table ? table.sequence() : a.values()) {
                    a.context().spend(1);
                    any |= keys.held(KeyNames.of(a.context().text(key)));
                }
                yield any;
            }
            case "wasPressed" -> keys.pressed(KeyNames.of(a.text(0)));
            case "wasReleased" -> keys.released(KeyNames.of(a.text(0)));
            default -> null;
        };
    }

    /** The table in which a game's {@code main.lua} notes the keys that went down in this frame. */
    static ScriptObject pressedKeys() {
        return new ScriptObject() {
            @Override
            public Object property(ScriptContext context, String key) {
                return context.keys().pressed(KeyNames.of(key));
            }
        };
    }

    @Nullable
    Object mouse(String name, Arguments a) {
        isMouseWanted |= name.startsWith("get");
        return switch (name) {
            case "getX" -> mouseX;
            case "getY" -> mouseY;
            case "getPosition" -> LuaSemantics.results(mouseX, mouseY);
            case "isDown" -> a.context().keys().held(button(a.number(0)));
            case "wasPressed" -> a.context().keys().pressed(button(a.number(0)));
            case "wasReleased" -> a.context().keys().released(button(a.number(0)));
            default -> null;
        };
    }
}
