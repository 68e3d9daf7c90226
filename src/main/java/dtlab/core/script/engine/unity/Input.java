package dtlab.core.script.engine.unity;

import dtlab.core.script.frame.Hazard;
import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The old {@code Input} class, with the axes and buttons of a new project. An axis jumps to its value, without Unity's
 * smoothing. A press lasts one frame, so a physics step may miss it or see it twice; and the mouse's axes give the
 * movement in this frame, which must not be multiplied by dt. Unity's reference says so of {@code GetKeyDown} and {@code GetAxis}.
 */
final class Input extends ScriptObject {
    /** The key that stands for one notch of the mouse's wheel. */
    static final String WHEEL = "wheel";

    /** In pixels a second. */
    private static final double MOUSE_SPEED = 200;

    /** What the mouse's axes give for one pixel. */
    private static final double MOUSE_SENSITIVITY = 0.1;

    private final Scene scene;
    private double mouseTravel;

    Input(Scene scene) {
        this.scene = scene;
    }

    void begin(ScriptContext context) {
        mouseTravel += context.keys().down().contains(KeyInput.MOUSE_MOVE)
                ? MOUSE_SPEED * context.clock().realDt()
                : 0;
    }

    /** In pixels, in this frame. */
    static Vec mouseDelta(ScriptContext context) {
        double pixels = context.keys().held(KeyInput.MOUSE_MOVE)
                ? MOUSE_SPEED * context.clock().realDt()
                : 0;
        return new UnityVector(pixels, pixels);
    }

    /** A script that knows the screen's size may scroll when the mouse is at an edge. */
    Vec mousePosition(ScriptContext context) {
        context.keys().held(KeyInput.MOUSE_MOVE);
        if (scene.style(context).knowsEdges()) {
            if (context.guesses().decide("mouse.isAtBottomLeft", false)) {
                return UnityVector.zero(3);
            } else if (context.guesses().decide("mouse.isAtTopRight", false)) {
                return new UnityVector(Camera.WIDTH, Camera.HEIGHT, 0);
            }
        }
        return new UnityVector(0.7 * Camera.WIDTH + mouseTravel, 0.6 * Camera.HEIGHT + mouseTravel, 0);
    }

    /** The arrow keys, or W, A, S and D. */
    static double axis(ScriptContext context, boolean isVertical) {
        KeyInput keys = context.keys();
        double arrows = isVertical ? keys.axis("down", "up") : keys.axis("left", "right");
        List<String> down = keys.down();
        return arrows != 0
                ? arrows
                : (down.contains(isVertical ? "w" : "d") ? 1 : 0) - (down.contains(isVertical ? "s" : "a") ? 1 : 0);
    }

    /** Whether a key went down, or came up, in this frame. */
    static boolean changed(ScriptContext context, String key, boolean wentDown) {
        if (context.clock().inStep()) {
            context.note(Hazard.PRESS_IN_STEP);
        }
        return wentDown ? context.keys().pressed(key) : context.keys().released(key);
    }

    /** The key for a button or an action. */
    static String keyOf(String action) {
        return switch (NameHints.fold(action)) {
            case "jump" -> "space";
            case "fire", "fire1", "attack", "shoot", "mouse0", "leftbutton", "press" -> KeyInput.MOUSE;
            case "fire2", "mouse1", "rightbutton" -> "mouse-right";
            case "mouse2", "middlebutton" -> "mouse-middle";
            case "sprint", "fire3" -> "shift";
            case "submit" -> "enter";
            case "cancel" -> "escape";
            case "horizontal" -> "right";
            case "vertical" -> "up";
            default -> KeyNames.of(action);
        };
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "mousePosition" -> mousePosition(context);
            case "mousePositionDelta" -> UnityVector.of(context, mouseDelta(context));
            case "mouseScrollDelta" -> new UnityVector(0, changed(context, WHEEL, true) ? 1 : 0);
            case "anyKey" ->
                context.keys().held("space") || !context.keys().down().isEmpty();
            case "anyKeyDown" ->
                changed(context, "space", true) || !context.keys().presses().isEmpty();
            case "inputString" -> "";
            case "touchCount" -> isTouched(context) ? 1L : 0L;
            case "touches" -> CommonLists.listOf(context, isTouched(context) ? List.of(touch(context)) : List.of());
            default -> null;
        };
    }

    private static boolean isTouched(ScriptContext context) {
        return context.keys().held(KeyInput.MOUSE) || context.keys().released(KeyInput.MOUSE);
    }

    /** The mouse stands for a finger. */
    private ScriptObject touch(ScriptContext context) {
        KeyInput keys = context.keys();
        String held = keys.held(KeyInput.MOUSE_MOVE) ? "Moved" : "Stationary";
        return new Reading()
                .with("phase", keys.pressed(KeyInput.MOUSE) ? "Began" : keys.released(KeyInput.MOUSE) ? "Ended" : held)
                .with("position", UnityVector.zero(2).set(mousePosition(context)))
                .with("deltaPosition", mouseDelta(context))
                .with("deltaTime", context.clock().realDt());
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "GetAxis", "GetAxisRaw" -> axis(context, NameHints.fold(a.text(0)));
            case "GetKey", "GetButton", "GetMouseButton" -> context.keys().held(key(name, a));
            case "GetKeyDown", "GetButtonDown", "GetMouseButtonDown" -> changed(context, key(name, a), true);
            case "GetKeyUp", "GetButtonUp", "GetMouseButtonUp" -> changed(context, key(name, a), false);
            case "GetTouch" -> touch(context);
            default -> null;
        };
    }

    private static String key(String method, Arguments a) {
        return keyOf(method.startsWith("GetMouse") ? "mouse" + a.text(0) : a.text(0));
    }

    private static double axis(ScriptContext context, String name) {
        if (name.contains("scroll")) {
            return changed(context, WHEEL, true) ? 0.1 : 0;
        } else if (name.contains("mouse")) {
            return mouseDelta(context).x() * MOUSE_SENSITIVITY;
        } else if (name.contains("horizontal") || name.contains("vertical")) {
            return axis(context, name.contains("vertical"));
        }
        return context.keys().held(keyOf(name)) ? 1 : 0;
    }
}
