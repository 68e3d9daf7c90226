package dtlab.core.script.language.csharp;

import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** A vector that is a struct, with the methods that the vectors of Unity and MonoGame have in common. */
public abstract class StructVector extends Vec {
    protected StructVector(double... numbers) {
        super(numbers);
    }

    /** A constructor's arguments, with the numbers of any vector among them in its place. */
    public static double[] numbers(Arguments a, int size) {
        double[] numbers = new double[size];
        int filled = 0;
        for (int i = 0; i < a.size() && filled < size; i++) {
            if (a.get(i) instanceof Vec vector) {
                int count = Math.min(vector.at.length, size - filled);
                System.arraycopy(vector.at, 0, numbers, filled, count);
                filled += count;
            } else {
                numbers[filled++] = a.number(i);
            }
        }

        return numbers;
    }

    @Override
    public final ScriptObject stored() {
        return copy();
    }

    /** A static method of this one's type, whose arguments are converted to that type. */
    public @Nullable Object function(String name, Arguments a) {
        ScriptContext context = a.context();
        Vec first = from(context, a.get(0));
        Vec second = from(context, a.get(1));
        return switch (name) {
            case "Distance" -> first.distance(second);
            case "DistanceSquared" -> first.distance(second) * first.distance(second);
            case "Dot" -> first.dot(second);
            case "Cross" -> first.cross(second);
            case "Normalize" -> first.withLength(1);
            case "Lerp", "LerpUnclamped" -> first.lerp(second, a.number(2));
            case "Reflect" -> first.plus(second, -2 * first.dot(second));
            case "Add" -> first.plus(second, 1);
            case "Subtract" -> first.plus(second, -1);
            case "Negate" -> first.times(-1);
            case "Multiply", "Scale" -> first.operate(context, Operator.MULTIPLY, second, false);
            case "Divide" -> first.operate(context, Operator.DIVIDE, second, false);
            case "Min", "Max", "Clamp" -> {
                Vec third = from(context, a.get(2));
                for (int i = 0; i < at.length; i++) {
                    double limit = name.equals("Min")
                            ? Math.min(first.at[i], second.at[i])
                            : Math.max(first.at[i], second.at[i]);
                    first.at[i] = name.equals("Clamp") ? Math.min(limit, third.at[i]) : limit;
                }
                yield first;
            }
            default -> null;
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "Normalize" -> set(withLength(1));
            case "Length", "Magnitude" -> length();
            case "LengthSquared", "SqrMagnitude" -> dot(this);
            case "Set" -> set(like(numbers(a, at.length)));
            case "Scale" -> function(name, a.after(this)) instanceof Vec scaled ? set(scaled) : this;
            default -> null;
        };
    }
}
