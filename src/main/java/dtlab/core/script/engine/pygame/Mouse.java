package dtlab.core.script.engine.pygame;

import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code pygame.mouse}. The pointer starts at a place of its own, and is taken to be over the first button that asks. */
final class Mouse {
    /** In pixels a second. */
    private static final double SPEED = 120;

    private double x = 523;
    private double y = 217;
    private double step;
    private boolean isRead;
    private @Nullable List<Double> button;

    /** Starts a frame, and says whether the mouse moves in it. */
    boolean move(ScriptContext context) {
        KeyInput keys = context.keys();
        boolean moves = keys.asked().contains(KeyInput.MOUSE_MOVE) && keys.held(KeyInput.MOUSE_MOVE);
        step = moves ? SPEED * context.clock().realDt() : 0;
        x += step;
        y -= step;
        return moves;
    }

    Object position(ScriptContext context) {
        isRead = true;
        return Rect.pair(context, Math.floor(x), Math.floor(y));
    }

    Object moved(ScriptContext context) {
        return Rect.pair(context, step, -step);
    }

    boolean isAt(Vec point) {
        return isRead && point.x() == Math.floor(x) && point.y() == Math.floor(y);
    }

    /** A menu's first button usually starts the game. */
    boolean isOver(Rect rect) {
        List<Double> centre = List.of(rect.centre().x(), rect.centre().y());
        button = button == null ? centre : button;
        return button.equals(centre);
    }

    @Nullable
    Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        KeyInput keys = context.keys();
        return switch (name) {
            case "get_pos" -> position(context);
            case "get_rel" -> {
                keys.held(KeyInput.MOUSE_MOVE);
                yield moved(context);
            }
            case "get_pressed" -> CommonLists.listOf(context, List.of(keys.held(KeyInput.MOUSE), false, false));
            case "get_just_pressed" -> CommonLists.listOf(context, List.of(keys.pressed(KeyInput.MOUSE), false, false));
            case "set_visible", "set_pos", "set_cursor" -> Nil.NIL;
            default -> null;
        };
    }
}
