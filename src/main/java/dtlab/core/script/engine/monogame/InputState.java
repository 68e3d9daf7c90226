package dtlab.core.script.engine.monogame;

import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the keyboard and the mouse were doing when {@code GetState} was called. No game pad is plugged in. */
final class InputState extends ScriptObject {
    private final @Nullable List<String> down;

    /** With no keys given it stands for a state that another file keeps, and is always up to date. */
    InputState(@Nullable List<String> down) {
        this.down = down;
    }

    private boolean isDown(ScriptContext context, String key) {
        boolean isHeld = context.keys().held(key);
        return down == null ? isHeld : down.contains(key);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "LeftButton" -> isDown(context, KeyInput.MOUSE) ? "Pressed" : "Released";
            case "RightButton" -> isDown(context, "mouse-right") ? "Pressed" : "Released";
            case "X" -> 500L;
            case "Y" -> 300L;
            case "Position" -> new XnaVector(500, 300);
            case "ScrollWheelValue" -> 0L;
            default -> null;
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "IsKeyDown", "IsKeyUp" -> isDown(a.context(), KeyNames.of(a.text(0))) == name.equals("IsKeyDown");
            case "GetPressedKeys" ->
                CommonLists.listOf(
                        a.context(), down == null ? a.context().keys().down() : down);
            default -> null;
        };
    }

    /** A game pad's state, and each group of its controls. */
    static final class Unplugged extends ScriptObject {
        private final String group;

        Unplugged(String group) {
            this.group = group;
        }

        @Override
        public Object property(ScriptContext context, String name) {
            return switch (group) {
                case "ThumbSticks" -> new XnaVector(0, 0);
                case "Triggers" -> 0.0;
                case "" -> name.equals("IsConnected") ? false : new Unplugged(name);
                default -> "Released";
            };
        }

        @Override
        public Object call(String name, Arguments a) {
            return name.equals("IsButtonUp");
        }
    }
}
