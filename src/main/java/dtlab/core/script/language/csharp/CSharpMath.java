package dtlab.core.script.language.csharp;

import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** {@code Math} and {@code MathF}, and what both engines add to them. .NET rounds a half to the even number. */
public final class CSharpMath extends ScriptObject {
    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return CommonMath.constant(name);
    }

    @Override
    public @Nullable Object call(String name, Arguments arguments) {
        return function(name, arguments);
    }

    public static @Nullable Object function(String name, Arguments a) {
        return switch (name) {
            case "Round" -> {
                double scale = a.get(1) instanceof Long digits ? StrictMath.pow(10, digits.doubleValue()) : 1;
                yield CommonMath.rounded(a, Math.rint(a.number(0) * scale) / scale);
            }
            case "RoundToInt" -> a.context().semantics().whole(CommonMath.rounded(a, Math.rint(a.number(0))));
            case "Sign" -> (long) Math.signum(a.number(0));
            case "SmoothStep" -> {
                double share = CommonMath.clamp(a.number(2), 0, 1);
                yield CommonMath.lerp(a, share * share * (3 - 2 * share));
            }
            default -> CommonMath.function(name, a);
        };
    }
}
