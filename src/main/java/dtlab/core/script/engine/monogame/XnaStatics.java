package dtlab.core.script.engine.monogame;

import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.language.csharp.CSharpMath;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** The static members of one of MonoGame's classes. A member of an enum is its own name. */
final class XnaStatics extends ScriptObject {
    private final String type;

    private XnaStatics(String type) {
        this.type = type;
    }

    /** Null for a class that is not modelled. */
    static @Nullable XnaStatics of(String type) {
        return switch (type) {
            case "Vector2",
                    "Vector3",
                    "Point",
                    "Rectangle",
                    "MathHelper",
                    "Keyboard",
                    "Mouse",
                    "GamePad",
                    "Keys",
                    "ButtonState" -> new XnaStatics(type);
            default -> null;
        };
    }

    private XnaVector zero() {
        return new XnaVector(new double[type.equals("Vector3") ? 3 : 2]);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (type) {
            case "Keys" -> KeyNames.of(name.length() == 2 && name.charAt(0) == 'D' ? name.substring(1) : name);
            case "ButtonState" -> name;
            case "MathHelper" -> CommonMath.constant(name);
            case "Rectangle" -> name.equals("Empty") ? new Rectangle(0, 0, 0, 0) : null;
            default -> zero().constant(name);
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (type) {
            case "Keyboard", "Mouse" -> new InputState(a.context().keys().down());
            case "GamePad" -> new InputState.Unplugged("");
            case "MathHelper" -> math(name, a);
            case "Vector2", "Vector3" -> zero().function(name, a);
            default -> null;
        };
    }

    /** {@code Lerp} does not clamp its amount, and {@code SmoothStep} does. */
    private static @Nullable Object math(String name, Arguments a) {
        return switch (name) {
            case "WrapAngle" -> CommonMath.wrap(a.number(0), -Math.PI, Math.PI);
            case "Distance" -> Math.abs(a.number(0) - a.number(1));
            default -> CSharpMath.function(name, a);
        };
    }
}
