package dtlab.core.script.engine.godot;

import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code _input} is given. Godot merges a frame's mouse movement into one event ({@code Input.use_accumulated_input}). */
final class InputEvent extends ScriptObject {
    private final String key;
    private final boolean isPress;

    private InputEvent(String key, boolean isPress) {
        this.key = key;
        this.isPress = isPress;
    }

    /** Asks about each key that a script's text names, since its handlers see none until one is pressed. */
    static void announce(ScriptContext context) {
        context.tree().walk(node -> {
            if (node instanceof Expression.Call call
                    && call.callee().lastName().startsWith("is_action")
                    && !call.arguments().isEmpty()
                    && call.arguments().get(0) instanceof Expression.Literal action) {
                context.keys().held(KeyNames.of(String.valueOf(action.value())));
            } else if (node instanceof Expression.Name name) {
                String key = switch (name.name()) {
                    case "InputEventMouseMotion", "InputEventScreenDrag" -> KeyInput.MOUSE_MOVE;
                    case "InputEventMouseButton", "InputEventScreenTouch" -> KeyInput.MOUSE;
                    default -> GodotInput.constant(name.name());
                };
                if (key != null) {
                    context.keys().held(key);
                }
            }
        });
    }

    /** The events of the frame that has begun. */
    static List<InputEvent> due(KeyInput keys) {
        var events = new ArrayList<InputEvent>();
        keys.presses().forEach(key -> events.add(new InputEvent(key, true)));
        keys.releases().forEach(key -> events.add(new InputEvent(key, false)));
        if (keys.asked().contains(KeyInput.MOUSE_MOVE) && keys.held(KeyInput.MOUSE_MOVE)) {
            events.add(new InputEvent(KeyInput.MOUSE_MOVE, false));
        }
        return events;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "pressed" -> isPress;
            case "echo", "doubleclick", "double_click" -> false;
            case "keycode", "scancode", "physical_keycode", "physical_scancode", "button_index" -> key;
            case "relative", "screen_relative" ->
                GodotInput.mouseVelocity().times(context.clock().realDt());
            case "velocity", "speed" -> GodotInput.mouseVelocity();
            case "position", "global_position" -> GodotGuesses.mouse(context);
            default -> null;
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        if (name.startsWith("is_action") || name.equals("get_action_strength")) {
            String action = GodotInput.key(a, 0);
            a.context().keys().held(action);
            boolean fits = action.equals(key) && (name.equals("is_action") || isPress != name.endsWith("released"));
            return name.startsWith("is_") ? (Object) fits : (Object) (fits ? 1.0 : 0.0);
        }
        return name.startsWith("is_") || name.startsWith("get_")
                ? property(a.context(), name.substring(name.indexOf('_') + 1))
                : null;
    }

    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        if (operator != Operator.INSTANCE_OF) {
            return null;
        }
        boolean isMouse = key.startsWith(KeyInput.MOUSE);
        return switch (context.text(other)) {
            case "InputEventMouseMotion", "InputEventScreenDrag" -> key.equals(KeyInput.MOUSE_MOVE);
            case "InputEventMouseButton", "InputEventScreenTouch" -> isMouse && !key.equals(KeyInput.MOUSE_MOVE);
            case "InputEventMouse" -> isMouse;
            case "InputEventKey" -> !isMouse;
            default -> false;
        };
    }
}
