package dtlab.core.script.engine.cocos;

import dtlab.core.script.library.CommonMath;
import dtlab.core.script.library.Quaternions;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/**
 * {@code Vec2}, {@code Vec3} and {@code Quat}, which are shared and never copied. In version 3 a method changes its own
 * vector. In version 2 it gives a new one, or fills a last argument, unless its name ends in {@code Self}. A static
 * function fills its first argument.
 */
final class CocosVector extends Vec {
    private final boolean isVersion3;

    CocosVector(boolean isVersion3, double... numbers) {
        super(numbers);
        this.isVersion3 = isVersion3;
    }

    static Vec rotation(Vec quaternion) {
        return new CocosVector(true, quaternion.at);
    }

    @Override
    public Vec like(double... numbers) {
        return new CocosVector(isVersion3, numbers);
    }

    /** Fills an out-parameter, if there is one. */
    static Vec into(Object out, Vec value) {
        return out instanceof Vec given ? given.set(value) : value;
    }

    /** From a vector, or from numbers. Axes that are left out stay, unless there is one number, which is for all. */
    static Vec assign(Vec target, Arguments a) {
        if (a.size() == 1) {
            return target.set(target.from(a.context(), a.get(0)));
        }
        for (int i = 0; i < Math.min(target.at.length, a.size()); i++) {
            target.at[i] = a.number(i);
        }
        return target;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        boolean saysSelf = name.endsWith("Self");
        String verb = saysSelf ? name.substring(0, name.length() - "Self".length()) : name;
        Vec result = worked(verb, a);
        if (result == null) {
            return query(name, a);
        }
        int operands = switch (verb) {
            case "add", "sub", "mul", "div", "scale", "rotate" -> 1;
            case "normalize", "neg" -> 0;
            case "lerp" -> 2;
            default -> -1;
        };
        return isVersion3 || saysSelf || operands < 0 ? set(result) : into(a.get(operands), result);
    }

    /** What a method makes of this vector, as a new one. */
    private @Nullable Vec worked(String verb, Arguments a) {
        ScriptContext context = a.context();
        return switch (verb) {
            case "set", "copy" -> assign(times(0), a);
            case "zero" -> times(0);
            case "add" -> plus(operand(a, 0), 1);
            case "add2f", "add3f" -> plus(assign(times(0), a), 1);
            case "sub", "subtract" -> plus(operand(a, 0), -1);
            case "subtract2f", "subtract3f" -> plus(assign(times(0), a), -1);
            case "scaleAndAdd" -> plus(operand(a, 0), a.number(1));
            case "mul", "multiplyScalar", "multiply", "scale" ->
                (Vec) operate(context, Operator.MULTIPLY, a.get(0), false);
            case "multiply2f", "multiply3f" -> (Vec) operate(context, Operator.MULTIPLY, assign(times(0), a), false);
            case "div", "divide" -> (Vec) operate(context, Operator.DIVIDE, a.get(0), false);
            case "neg", "negate", "negative" -> times(-1);
            case "normalize" -> withLength(1);
            case "lerp" -> lerp(operand(a, 0), a.number(1));
            case "moveTowards" -> toward(operand(a, 0), a.number(1));
            case "rotate" -> rotated(a.number(0));
            case "cross" -> at.length == 3 ? cross(operand(a, 0)) : null;
            case "transformQuat" -> Quaternions.rotate(like(0, 0, 0, 1).from(context, a.get(0)), this);
            case "clampf" -> {
                Vec held = copy();
                for (int i = 0; i < at.length; i++) {
                    held.at[i] = CommonMath.clamp(
                            at[i], operand(a, 0).get(i), operand(a, 1).get(i));
                }
                yield held;
            }
            default -> null;
        };
    }

    private Vec operand(Arguments a, int index) {
        return from(a.context(), a.get(index));
    }

    private @Nullable Object query(String name, Arguments a) {
        return switch (name) {
            case "clone" -> copy();
            case "toVec2" -> like(x(), y());
            case "toVec3" -> like(x(), y(), z());
            case "length", "len", "mag" -> length();
            case "lengthSqr", "magSqr" -> dot(this);
            case "dot" -> dot(operand(a, 0));
            case "cross" -> cross(operand(a, 0)).z();
            case "distance" -> distance(operand(a, 0));
            case "squaredDistance" -> distance(operand(a, 0)) * distance(operand(a, 0));
            case "equals", "strictEquals", "fuzzyEquals" -> distance(operand(a, 0)) <= a.number(1, 1e-6);
            case "angle" -> StrictMath.atan2(cross(operand(a, 0)).length(), dot(operand(a, 0)));
            case "signAngle" -> StrictMath.atan2(cross(operand(a, 0)).z(), dot(operand(a, 0)));
            case "getEulerAngles" -> into(a.get(0), like(Quaternions.euler(this).times(180 / Math.PI).at));
            default -> null;
        };
    }

    /** A static function of this vector's type. */
    @Nullable
    Object function(String name, Arguments a) {
        if (at.length == 4) {
            Vec turn = quaternion(name, a.from(1));
            if (turn != null) {
                return into(a.get(0), like(turn.at));
            }
        }
        boolean takesNumbers = name.equals("set") || name.equals("copy") || name.equals("zero");
        Vec result = takesNumbers ? worked(name, a.from(1)) : ((CocosVector) operand(a, 1)).worked(name, a.from(2));
        return result != null ? into(a.get(0), result) : ((CocosVector) operand(a, 0)).query(name, a.from(1));
    }

    /** Euler angles are in degrees, and other angles in radians. */
    private @Nullable Vec quaternion(String name, Arguments a) {
        var axis = new Vec(0, 0, 0);
        return switch (name) {
            case "fromEuler" -> Quaternions.ofEuler(assign(axis, a).times(Math.PI / 180));
            case "fromAngleZ" -> Quaternions.about(new Vec(0, 0, 1), Math.toRadians(a.number(0)));
            case "fromAxisAngle" -> Quaternions.about(axis.from(a.context(), a.get(0)), a.number(1));
            case "toEuler" -> Quaternions.euler(operand(a, 0)).times(180 / Math.PI);
            case "multiply" -> Quaternions.product(operand(a, 0), operand(a, 1));
            case "slerp" -> Quaternions.slerp(operand(a, 0), operand(a, 1), a.number(2));
            case "rotateAround", "rotateAroundLocal" ->
                Quaternions.product(Quaternions.about(axis.from(a.context(), a.get(1)), a.number(2)), operand(a, 0));
            case "rotateX", "rotateY", "rotateZ" -> {
                axis.at[name.charAt(name.length() - 1) - 'X'] = 1;
                yield Quaternions.product(operand(a, 0), Quaternions.about(axis, a.number(1)));
            }
            default -> null;
        };
    }
}
