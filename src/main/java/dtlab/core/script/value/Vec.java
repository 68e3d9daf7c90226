package dtlab.core.script.value;

import dtlab.core.script.syntax.Operator;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A vector of two to four numbers, with its arithmetic. An engine's subclass adds that engine's names. */
public class Vec extends ScriptObject {
    private static final List<String> AXES = List.of("x", "y", "z", "w");

    /** Its numbers, which anyone may change. */
    public final double[] at;

    public Vec(double... numbers) {
        at = numbers;
    }

    /** A new vector of the same kind. */
    public Vec like(double... numbers) {
        return new Vec(numbers);
    }

    /** The names of its numbers; a colour has others. */
    public List<String> axes() {
        return AXES;
    }

    public final double x() {
        return at[0];
    }

    public final double y() {
        return at[1];
    }

    public final double z() {
        return get(2);
    }

    /** 0 past its last number. */
    public final double get(int axis) {
        return axis < at.length ? at[axis] : 0;
    }

    public final Vec copy() {
        return like(Arrays.copyOf(at, at.length));
    }

    /** Takes on the numbers that the two have in common. */
    public final Vec set(Vec other) {
        System.arraycopy(other.at, 0, at, 0, Math.min(at.length, other.at.length));
        return this;
    }

    /** Any value as a vector of this kind: a list, an object with x and y, a stand-in, or a number for every axis. */
    public final Vec from(ScriptContext context, Object value) {
        double[] numbers = new double[at.length];
        for (int i = 0; i < numbers.length; i++) {
            if (value instanceof Vec other) {
                numbers[i] = other.get(i);
            } else if (value instanceof ScriptList list) {
                numbers[i] =
                        i < list.items().size() ? context.number(list.items().get(i)) : 0;
            } else if (value instanceof ScriptObject) {
                numbers[i] = context.number(context.get(value, axes().get(i)));
            } else {
                numbers[i] = context.number(value);
            }
        }
        return like(numbers);
    }

    /** This one plus a multiple of another. */
    public final Vec plus(Vec other, double factor) {
        double[] sum = new double[Math.max(at.length, other.at.length)];
        for (int i = 0; i < sum.length; i++) {
            sum[i] = get(i) + other.get(i) * factor;
        }
        return like(sum);
    }

    public final Vec times(double factor) {
        double[] scaled = Arrays.copyOf(at, at.length);
        for (int i = 0; i < scaled.length; i++) {
            scaled[i] *= factor;
        }
        return like(scaled);
    }

    public final double dot(Vec other) {
        double sum = 0;
        for (int i = 0; i < at.length; i++) {
            sum += at[i] * other.get(i);
        }
        return sum;
    }

    public final Vec cross(Vec other) {
        return like(
                y() * other.z() - z() * other.y(),
                z() * other.x() - x() * other.z(),
                x() * other.y() - y() * other.x());
    }

    public final double length() {
        return Math.sqrt(dot(this));
    }

    public final double distance(Vec other) {
        return plus(other, -1).length();
    }

    /** Of this length, unless it is zero. */
    public final Vec withLength(double length) {
        return length() == 0 ? copy() : times(length / length());
    }

    /** No longer than this. */
    public final Vec limited(double length) {
        return length() > length ? withLength(length) : copy();
    }

    public final Vec lerp(Vec target, double share) {
        return plus(target.plus(this, -1), share);
    }

    public final Vec toward(Vec target, double step) {
        return distance(target) <= step
                ? copy().set(target)
                : plus(target.plus(this, -1).withLength(step), 1);
    }

    /** From the x axis towards the y axis, in radians. */
    public final double angle() {
        return StrictMath.atan2(y(), x());
    }

    /** Turned about the z axis, by radians. */
    public final Vec rotated(double angle) {
        Vec turned = copy();
        turned.at[0] = x() * StrictMath.cos(angle) - y() * StrictMath.sin(angle);
        turned.at[1] = x() * StrictMath.sin(angle) + y() * StrictMath.cos(angle);
        return turned;
    }

    private int axis(String name) {
        int axis = axes().indexOf(name);
        return axis < at.length ? axis : -1;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return part(name);
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        int axis = axis(name);
        if (axis >= 0) {
            at[axis] = context.number(value);
        }
        return axis >= 0;
    }

    @Override
    public @Nullable Object element(ScriptContext context, Object key) {
        return key instanceof Number index ? (Object) get(Math.max(0, index.intValue())) : null;
    }

    @Override
    public boolean setElement(ScriptContext context, Object key, Object value) {
        return key instanceof Number index
                && index.intValue() >= 0
                && index.intValue() < at.length
                && setProperty(context, axes().get(index.intValue()), value);
    }

    @Override
    public Iterator<Object> iterate(ScriptContext context) {
        return Arrays.stream(at).<Object>mapToObj(number -> number).iterator();
    }

    /** Works axis by axis. A stand-in that is multiplied is taken for a number, and one that is added for a vector. */
    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        if (operator == Operator.EQUAL) {
            return (other instanceof Vec || other instanceof ScriptList) && distance(from(context, other)) == 0;
        } else if (operator.isOrder() && other instanceof Vec second && !reversed) {
            // Only GDScript orders vectors: by x, and then by y.
            return context.operate(
                    operator, x() == second.x() ? y() : x(), x() == second.x() ? second.y() : second.x());
        } else if (!operator.isSum() && !operator.isProduct()) {
            return null;
        }
        Vec second = other instanceof Vec vector
                ? vector
                : from(context, other instanceof StandIn && operator.isProduct() ? context.number(other) : other);
        double[] result = new double[Math.max(at.length, second.at.length)];
        for (int i = 0; i < result.length; i++) {
            double left = reversed ? second.get(i) : get(i);
            double right = reversed ? get(i) : second.get(i);
            result[i] = switch (operator) {
                case ADD -> left + right;
                case SUBTRACT -> left - right;
                case MULTIPLY -> left * right;
                default -> left == 0 ? 0 : left / right;
            };
        }
        return like(result);
    }

    @Override
    public double number(ScriptContext context) {
        return length();
    }

    @Override
    public List<String> parts() {
        return axes().subList(0, Math.min(at.length, axes().size()));
    }

    @Override
    public @Nullable Object part(String name) {
        int axis = axis(name);
        return axis >= 0 ? (Object) at[axis] : null;
    }
}
