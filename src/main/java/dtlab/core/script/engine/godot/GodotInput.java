package dtlab.core.script.engine.godot;

import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.language.gdscript.GdVector;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The {@code Input} singleton. A press is "just pressed" for one frame, and also for the next physics tick however many
 * frames later that runs, so the tick never loses it ({@code Input::is_action_just_pressed} in Godot's
 * {@code core/input/input.cpp}).
 */
final class GodotInput extends ScriptObject {
    /** How fast the mouse moves along each axis, in pixels a second. */
    static final double MOUSE_SPEED = 100;

    private final Set<String> pressedSinceTick = new HashSet<>();
    private final Set<String> releasedSinceTick = new HashSet<>();

    void beginFrame(KeyInput keys) {
        pressedSinceTick.addAll(keys.presses());
        releasedSinceTick.addAll(keys.releases());
    }

    void endTick() {
        pressedSinceTick.clear();
        releasedSinceTick.clear();
    }

    /** The value of a constant such as {@code KEY_A} or {@code MOUSE_BUTTON_LEFT}, which is the key's name; else null. */
    static @Nullable String constant(String name) {
        if (name.startsWith("MOUSE_BUTTON_") || name.startsWith("BUTTON_")) {
            String button = name.substring(name.indexOf("BUTTON_") + "BUTTON_".length());
            return button.equals("LEFT") ? KeyInput.MOUSE : KeyInput.MOUSE + KeyNames.of(button);
        }
        return name.startsWith("KEY_") ? KeyNames.of(name) : null;
    }

    /** An action, a key or a mouse button. */
    static String key(Arguments a, int index) {
        return a.get(index) instanceof Long button
                ? (button == 1
                        ? KeyInput.MOUSE
                        : button == 2 ? KeyInput.MOUSE + "right" : KeyNames.ofCode(button.intValue()))
                : KeyNames.of(a.text(index));
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        KeyInput keys = a.context().keys();
        boolean inTick = a.context().clock().inStep();
        return switch (name) {
            case "is_action_pressed", "is_key_pressed", "is_physical_key_pressed", "is_mouse_button_pressed" ->
                keys.held(key(a, 0));
            case "is_action_just_pressed" -> {
                boolean inFrame = keys.pressed(key(a, 0));
                yield inTick ? pressedSinceTick.contains(key(a, 0)) : inFrame;
            }
            case "is_action_just_released" -> {
                boolean inFrame = keys.released(key(a, 0));
                yield inTick ? releasedSinceTick.contains(key(a, 0)) : inFrame;
            }
            case "get_action_strength", "get_action_raw_strength" -> keys.held(key(a, 0)) ? 1.0 : 0.0;
            case "get_axis" -> keys.axis(key(a, 0), key(a, 1));
            case "get_vector" ->
                new GdVector(keys.axis(key(a, 0), key(a, 1)), keys.axis(key(a, 2), key(a, 3))).limited(1);
            case "get_joy_axis" -> keys.axis("left", "right");
            case "get_last_mouse_velocity", "get_last_mouse_speed" ->
                mouseVelocity().times(keys.held(KeyInput.MOUSE_MOVE) ? 1 : 0);
            case "get_mouse_mode" -> a.context().get(this, "mouse_mode");
            case "set_mouse_mode" -> with("mouse_mode", a.get(0));
            default -> null;
        };
    }

    static Vec mouseVelocity() {
        return new GdVector(MOUSE_SPEED, -MOUSE_SPEED);
    }

    /** A game that asks is taken to have captured the mouse. */
    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("mouse_mode") ? "MOUSE_MODE_CAPTURED" : name.startsWith("MOUSE_MODE_") ? name : null;
    }
}
