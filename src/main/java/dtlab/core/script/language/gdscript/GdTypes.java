package dtlab.core.script.language.gdscript;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A built-in type, named as a value: it has constants such as {@code Vector2.UP}, and calling it makes one. */
final class GdTypes extends ScriptObject {
    private final String type;

    private GdTypes(String type) {
        this.type = type;
    }

    /** Null if no type with constants has this name. */
    static @Nullable GdTypes named(String name) {
        return switch (name) {
            case "Vector2",
                    "Vector2i",
                    "Vector3",
                    "Vector3i",
                    "Color",
                    "Basis",
                    "Quat",
                    "Quaternion",
                    "Transform",
                    "Transform2D",
                    "Transform3D" -> new GdTypes(name);
            default -> null;
        };
    }

    /** What calling a type's name gives; null if it names no built-in type. */
    static @Nullable Object construct(String type, Arguments a) {
        ScriptContext context = a.context();
        return switch (type) {
            case "int" -> context.semantics().whole(context.truncate(a.number(0)));
            case "float" -> a.number(0);
            case "bool" -> a.isTruthy(0);
            case "String", "StringName", "NodePath" -> a.has(0) ? a.text(0) : "";
            case "Vector2", "Vector3", "Vector4", "Vector2i", "Vector3i" -> vector(type, a);
            case "Color" -> GdColor.of(a, 1);
            case "Color8" -> GdColor.of(a, 255);
            case "Basis", "Quat", "Quaternion" -> GdBasis.of(a);
            case "Transform", "Transform3D", "Transform2D" -> GdTransform.of(type.endsWith("2D"), a);
            case "Rect2", "Rect2i" -> GdRect.of(a);
            case "Dictionary" -> new ScriptMap();
            case "Signal" -> new GdSignal();
            case "Callable", "funcref" -> context.get(a.get(0), a.text(1));
            default ->
                type.equals("Array")
                                || (type.endsWith("Array") && (type.startsWith("Packed") || type.startsWith("Pool")))
                        ? CommonLists.listOf(context, context.items(a.get(0)))
                        : null;
        };
    }

    private static Vec vector(String type, Arguments a) {
        Vec made = a.size() == 1 ? GdVector.zero(type).from(a.context(), a.get(0)) : GdVector.zero(type);
        for (int i = 0; i < made.at.length; i++) {
            double value = a.size() > 1 ? a.number(i) : made.at[i];
            made.at[i] = type.endsWith("i") ? a.context().truncate(value) : value;
        }
        return made;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        if (type.equals("Color")) {
            return GdColor.named(name);
        }
        return type.startsWith("Vector") ? direction(name) : construct(type, Arguments.of(context));
    }

    /** In 2D, y points down. */
    private @Nullable Vec direction(String name) {
        boolean isFlat = type.startsWith("Vector2");
        double up = isFlat ? -1 : 1;
        double[] numbers = switch (name) {
            case "ZERO" -> new double[3];
            case "ONE" -> new double[] {1, 1, 1};
            case "LEFT" -> new double[] {-1, 0, 0};
            case "RIGHT" -> new double[] {1, 0, 0};
            case "UP" -> new double[] {0, up, 0};
            case "DOWN" -> new double[] {0, -up, 0};
            case "FORWARD" -> new double[] {0, 0, -1};
            case "BACK" -> new double[] {0, 0, 1};
            default -> null;
        };
        return numbers == null ? null : new GdVector(Arrays.copyOf(numbers, isFlat ? 2 : 3));
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "from_angle" -> new GdVector(1, 0).rotated(a.number(0));
            case "from_euler" -> GdBasis.of(a);
            case "looking_at" -> GdBasis.facing(GdVector.spatial(a, 0));
            case "from_hsv" -> GdColor.of(a, 1);
            default -> null;
        };
    }

    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        return operator == Operator.INSTANCE_OF && type.startsWith("Vector")
                ? (Object) (other instanceof Vec vector && vector.at.length == GdVector.zero(type).at.length)
                : null;
    }
}
