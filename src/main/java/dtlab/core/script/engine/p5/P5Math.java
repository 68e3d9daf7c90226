package dtlab.core.script.engine.p5;

import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The maths functions of p5.js. */
final class P5Math {
    private double radiansAUnit = 1;

    @Nullable
    Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "angleMode" -> {
                radiansAUnit = a.text(0).equalsIgnoreCase("degrees") ? Math.PI / 180 : 1;
                yield Nil.NIL;
            }
            case "sin", "cos", "tan" -> CommonMath.function(name, Arguments.of(context, a.number(0) * radiansAUnit));
            case "asin", "acos", "atan", "atan2" ->
                context.number(Objects.requireNonNull(CommonMath.function(name, a))) / radiansAUnit;
            case "random" -> random(a);
            case "noise" -> CommonMath.noise(a.number(0), a.number(1) + a.number(2));
            case "map" -> {
                double share = (a.number(0) - a.number(1)) / (a.number(2) - a.number(1));
                yield a.number(3)
                        + (a.number(4) - a.number(3)) * (a.isTruthy(5) ? CommonMath.clamp(share, 0, 1) : share);
            }
            case "norm" -> (a.number(0) - a.number(1)) / (a.number(2) - a.number(1));
            case "dist" -> {
                int axes = a.size() / 2;
                double squares = 0;
                for (int i = 0; i < axes; i++) {
                    squares += (a.number(axes + i) - a.number(i)) * (a.number(axes + i) - a.number(i));
                }
                yield Math.sqrt(squares);
            }
            case "mag" -> StrictMath.hypot(a.number(0), a.number(1));
            case "sq" -> a.number(0) * a.number(0);
            case "int" -> context.truncate(a.number(0));
            case "float" -> a.number(0);
            case "str", "nf" -> a.text(0);
            default -> CommonMath.function(name, a);
        };
    }

    private static Object random(Arguments a) {
        ScriptContext context = a.context();
        if (a.get(0) instanceof ScriptList choices) {
            return context.element(
                    choices, Math.floor(context.random() * choices.items().size()));
        }
        return a.has(1) ? CommonMath.between(context, a.number(0), a.number(1)) : context.random() * a.number(0, 1);
    }
}
