package dtlab.core.script.engine.monogame;

import dtlab.core.script.language.csharp.StructVector;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code Rectangle}: a struct of four integers, as in MonoGame's {@code Rectangle.cs}. */
final class Rectangle extends ScriptObject {
    private static final List<String> MEMBERS = List.of("X", "Y", "Width", "Height");

    private final long[] at;

    Rectangle(long... numbers) {
        at = numbers;
    }

    static Rectangle constructed(Arguments a) {
        double[] numbers = StructVector.numbers(a, 4);
        return new Rectangle((long) numbers[0], (long) numbers[1], (long) numbers[2], (long) numbers[3]);
    }

    @Override
    public ScriptObject stored() {
        return new Rectangle(at.clone());
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "Left" -> at[0];
            case "Top" -> at[1];
            case "Right" -> at[0] + at[2];
            case "Bottom" -> at[1] + at[3];
            case "Location" -> new XnaVector((double) at[0], (double) at[1]);
            case "Size" -> new XnaVector((double) at[2], (double) at[3]);
            case "Center" -> new XnaVector(middle(0), middle(1));
            case "IsEmpty" -> Arrays.equals(at, new long[4]);
            default -> part(name);
        };
    }

    private double middle(int axis) {
        long half = at[axis + 2] / 2;
        return (double) (at[axis] + half);
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        int index = name.equals("Location") ? 0 : name.equals("Size") ? 2 : MEMBERS.indexOf(name);
        if (index >= 0 && value instanceof Vec pair) {
            at[index & 2] = (long) pair.x();
            at[index | 1] = (long) pair.y();
        } else if (index >= 0) {
            at[index] = (long) context.truncate(context.number(value));
        }
        return index >= 0;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        if (name.equals("Offset") || name.equals("Inflate")) {
            double[] by = StructVector.numbers(a, 2);
            for (int axis = 0; axis < 2; axis++) {
                long whole = (long) context.truncate(by[axis]);
                at[axis] += name.equals("Offset") ? whole : -whole;
                at[axis + 2] += name.equals("Offset") ? 0 : 2 * whole;
            }
            return Nil.NIL;
        } else if (a.get(0) instanceof StandIn || (!name.equals("Intersects") && !name.equals("Contains"))) {
            return null;
        }
        long[] other = (a.get(0) instanceof Rectangle second ? second : constructed(a)).at;
        boolean holds = true;
        for (int axis = 0; axis < 2; axis++) {
            long end = at[axis] + at[axis + 2];
            holds &= other[axis] < end
                    && (name.equals("Intersects")
                            ? at[axis] < other[axis] + other[axis + 2]
                            : at[axis] <= other[axis] && other[axis] + other[axis + 2] <= end);
        }
        return holds;
    }

    @Override
    public List<String> parts() {
        return MEMBERS;
    }

    @Override
    public @Nullable Object part(String name) {
        int index = MEMBERS.indexOf(name);
        return index >= 0 ? (Object) at[index] : null;
    }
}
