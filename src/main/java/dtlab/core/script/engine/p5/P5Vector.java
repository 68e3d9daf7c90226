package dtlab.core.script.engine.p5;

import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code p5.Vector}. A method changes its own vector, and the static function of the same name gives a new one. */
final class P5Vector extends Vec {
    P5Vector(double... numbers) {
        super(numbers);
    }

    /** From a vector, or from up to three numbers. */
    static Vec of(Arguments a) {
        var given = new P5Vector(0, 0, 0);
        return a.size() == 1 && a.get(0) instanceof ScriptObject
                ? a.get(0) instanceof StandIn unknown
                        ? given.set(new Vec(0, 0).from(a.context(), unknown))
                        : given.from(a.context(), a.get(0))
                : new P5Vector(a.number(0), a.number(1), a.number(2));
    }

    /** The class itself. */
    static ScriptObject type() {
        return new ScriptObject() {
            @Override
            public Object invoke(Arguments a) {
                return of(a);
            }

            @Override
            public @Nullable Object call(String name, Arguments a) {
                return switch (name) {
                    case "fromAngle" -> new P5Vector(a.number(1, 1), 0, 0).rotated(a.number(0));
                    case "random2D", "random3D" ->
                        new P5Vector(1, 0, 0).rotated(2 * Math.PI * a.context().random());
                    default -> of(Arguments.of(a.context(), a.get(0))).call(name, a.from(1));
                };
            }
        };
    }

    @Override
    public Vec like(double... numbers) {
        return new P5Vector(numbers);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "set" -> set(of(a));
            case "add" -> set(plus(of(a), 1));
            case "sub" -> set(plus(of(a), -1));
            case "mult", "div" ->
                set((Vec) Objects.requireNonNull(operate(
                        context,
                        name.equals("mult") ? Operator.MULTIPLY : Operator.DIVIDE,
                        a.size() > 1 ? of(a) : a.get(0),
                        false)));
            case "normalize" -> set(withLength(1));
            case "setMag" -> set(withLength(a.number(0)));
            case "limit" -> set(limited(a.number(0)));
            case "rotate" -> set(rotated(a.number(0)));
            case "setHeading" -> set(rotated(a.number(0) - angle()));
            case "lerp" -> set(a.size() > 2 ? lerp(of(a), a.number(3)) : lerp(from(context, a.get(0)), a.number(1)));
            case "copy" -> copy();
            case "mag" -> length();
            case "magSq" -> dot(this);
            case "heading" -> angle();
            case "dot" -> dot(of(a));
            case "cross" -> cross(of(a));
            case "dist" -> distance(of(a));
            case "equals" -> distance(of(a)) == 0;
            case "angleBetween" -> StrictMath.atan2(cross(of(a)).z(), dot(of(a)));
            default -> null;
        };
    }
}
