package dtlab.core.script.engine.browser;

import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns the keys and the mouse into events, for whoever listens. A touch is the mouse. */
public final class PageInput {
    /** How far the mouse goes right and up with each event, in pixels. */
    public static final double MOUSE_STEP = 2;

    /** A mouse reports at its own rate, whatever the display does. */
    private static final double MOVES_A_SECOND = 60;

    private record Listener(Object callback, Object receiver, boolean once) {}

    private final Map<String, List<Listener>> listeners = new HashMap<>();
    private final List<Object> buttons = new ArrayList<>();
    private boolean followsMouse;
    private double movingSeconds;
    private int moves;

    /** The handlers of clicks on other things than the game itself. */
    List<Object> buttons() {
        return buttons;
    }

    /** The pointer starts off the centre, so that what follows it has a way to go. */
    public double x() {
        followsMouse = true;
        return 0.7 * PageModel.WIDTH + MOUSE_STEP * moves;
    }

    public double y() {
        followsMouse = true;
        return 0.7 * PageModel.HEIGHT - MOUSE_STEP * moves;
    }

    /** One name for an event, however it is spelt: {@code keydown} for {@code KEY_DOWN}, {@code mouseup} for {@code touchend}. */
    private static String plain(String type) {
        String folded = NameHints.fold(type).replace("-", "");
        return switch (folded) {
            case "touchstart", "pointerdown" -> "mousedown";
            case "touchend", "pointerup", "click" -> "mouseup";
            case "pointermove" -> "mousemove";
            case "keypress" -> "keydown";
            default -> folded;
        };
    }

    /** The type may end with a key's name, as {@code keydown-space} does. */
    public void listen(ScriptContext context, String type, Object callback, Object receiver) {
        add(context, type, new Listener(callback, receiver, false));
    }

    /** The {@code on}, {@code once} and {@code off} of an engine's emitter; false for any other method. */
    public boolean subscribe(String method, String type, Arguments a) {
        switch (method) {
            case "on", "once", "addListener" ->
                add(a.context(), type, new Listener(a.get(1), a.get(2), method.equals("once")));
            case "off", "removeListener" -> forget(a.context(), type, a.get(1));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void add(ScriptContext context, String type, Listener listener) {
        String name = plain(type);
        if (name.equals("keydown") || name.equals("keyup")) {
            context.keys().listen();
        } else if (name.startsWith("keydown") || name.startsWith("keyup")) {
            context.keys()
                    .held(KeyNames.of(
                            name.substring(name.startsWith("keyup") ? "keyup".length() : "keydown".length())));
        } else if (name.startsWith("mouse") || name.equals("touchmove")) {
            context.keys().held(name.endsWith("move") ? KeyInput.MOUSE_MOVE : KeyInput.MOUSE);
        }
        List<Listener> all = listeners.computeIfAbsent(name, unused -> new ArrayList<>());
        context.allocate(2, all.size());
        all.add(listener);
    }

    void forget(ScriptContext context, String type, Object callback) {
        List<Listener> all = listeners.get(plain(type));
        if (all != null) {
            context.spend(all.size());
            all.removeIf(listener -> callback == Nil.NIL
                    || context.isTruthy(context.operate(Operator.EQUAL, listener.callback(), callback)));
        }
    }

    /** Calls those who listen for a type of event, and for that type with this key. */
    public void emit(ScriptContext context, String type, String key, Object... arguments) {
        for (String name : key.isEmpty() ? List.of(type) : List.of(type, type + key)) {
            List<Listener> all = listeners.get(name);
            if (all != null) {
                List<Listener> due = List.copyOf(all);
                all.removeIf(Listener::once);
                due.forEach(listener -> context.callOn(listener.receiver(), listener.callback(), arguments));
            }
        }
    }

    public boolean hasListener(String type) {
        return listeners.containsKey(type);
    }

    void send(ScriptContext context, PageModel page) {
        KeyInput keys = context.keys();
        for (String key : keys.releases()) {
            page.deliver(
                    context, key.equals(KeyInput.MOUSE) ? "mouseup" : "keyup", key.equals(KeyInput.MOUSE) ? "" : key);
        }
        for (String key : keys.presses()) {
            page.deliver(
                    context,
                    key.equals(KeyInput.MOUSE) ? "mousedown" : "keydown",
                    key.equals(KeyInput.MOUSE) ? "" : key);
        }
        if ((followsMouse || hasListener("mousemove") || hasListener("touchmove")) && keys.held(KeyInput.MOUSE_MOVE)) {
            movingSeconds += Math.min(context.clock().realDt(), 1);
            while (moves + 1 <= movingSeconds * MOVES_A_SECOND + 1e-6) {
                moves++;
                page.deliver(context, "mousemove", "");
                page.deliver(context, "touchmove", "");
            }
        }
    }
}
