package dtlab.core.script.engine.unity;

import dtlab.core.script.language.csharp.StructVector;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A box along the axes: {@code Bounds}, or a {@code Rect} if it has two dimensions. */
final class Bounds extends ScriptObject {
    private Vec min;
    private Vec size;

    Bounds(Vec min, Vec size) {
        this.min = min;
        this.size = size;
    }

    static Bounds around(Vec center, Vec size) {
        return new Bounds(center.plus(size, -0.5), size);
    }

    static Bounds rect(Arguments a) {
        double[] at = StructVector.numbers(a, 4);
        return new Bounds(new UnityVector(at[0], at[1]), new UnityVector(at[2], at[3]));
    }

    @Override
    public ScriptObject stored() {
        return new Bounds(min.copy(), size.copy());
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "min", "position" -> min.copy();
            case "max" -> min.plus(size, 1);
            case "center" -> min.plus(size, 0.5);
            case "size" -> size.copy();
            case "extents" -> size.times(0.5);
            case "xMin" -> min.x();
            case "yMin" -> min.y();
            case "xMax" -> min.x() + size.x();
            case "yMax" -> min.y() + size.y();
            default -> part(name);
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        switch (name) {
            case "x", "y" -> min.setProperty(context, name, value);
            case "width", "height" -> size.at[name.equals("width") ? 0 : 1] = context.number(value);
            case "position" -> min = min.from(context, value);
            case "center" -> min = min.from(context, value).plus(size, -0.5);
            case "size" -> size = size.from(context, value);
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        if (!name.equals("Contains") && !name.equals("Encapsulate")) {
            return null;
        }
        Vec low = a.get(0) instanceof Bounds other ? other.min : min.from(a.context(), a.get(0));
        Vec high = a.get(0) instanceof Bounds other ? low.plus(other.size, 1) : low;
        boolean isInside = true;
        for (int i = 0; i < min.at.length; i++) {
            double max = min.at[i] + size.at[i];
            isInside &= low.get(i) >= min.at[i] && high.get(i) <= max;
            if (name.equals("Encapsulate")) {
                min.at[i] = Math.min(min.at[i], low.get(i));
                size.at[i] = Math.max(max, high.get(i)) - min.at[i];
            }
        }
        return isInside;
    }

    @Override
    public List<String> parts() {
        return List.of("x", "y", "width", "height");
    }

    @Override
    public @Nullable Object part(String name) {
        return switch (name) {
            case "x" -> min.x();
            case "y" -> min.y();
            case "width" -> size.x();
            case "height" -> size.y();
            default -> null;
        };
    }
}
