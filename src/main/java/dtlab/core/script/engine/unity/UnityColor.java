package dtlab.core.script.engine.unity;

import dtlab.core.script.language.csharp.StructVector;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code Color}: red, green, blue and alpha, each from 0 to 1. */
final class UnityColor extends StructVector {
    private static final List<String> CHANNELS = List.of("r", "g", "b", "a");

    UnityColor(double... numbers) {
        super(numbers);
    }

    /** {@code full} is the value of a full channel: 1, or 255 for a {@code Color32}. */
    static Vec constructed(Arguments a, double full) {
        double alpha = a.number(3, a.size() == 0 ? 0 : full);
        return new UnityColor(a.number(0), a.number(1), a.number(2), alpha).times(1 / full);
    }

    static UnityColor named(String name) {
        return switch (name) {
            case "white" -> new UnityColor(1, 1, 1, 1);
            case "black" -> new UnityColor(0, 0, 0, 1);
            case "clear" -> new UnityColor(0, 0, 0, 0);
            case "red" -> new UnityColor(1, 0, 0, 1);
            case "green" -> new UnityColor(0, 1, 0, 1);
            case "blue" -> new UnityColor(0, 0, 1, 1);
            case "yellow" -> new UnityColor(1, 0.92, 0.016, 1);
            case "cyan" -> new UnityColor(0, 1, 1, 1);
            case "magenta" -> new UnityColor(1, 0, 1, 1);
            default -> new UnityColor(0.5, 0.5, 0.5, 1);
        };
    }

    @Override
    public Vec like(double... numbers) {
        return new UnityColor(numbers);
    }

    @Override
    public List<String> axes() {
        return CHANNELS;
    }

    @Override
    public @Nullable Object function(String name, Arguments a) {
        if (name.equals("HSVToRGB")) {
            return new UnityColor(channel(a, 5), channel(a, 3), channel(a, 1), 1);
        }
        return name.equals("Lerp")
                ? from(a.context(), a.get(0)).lerp(from(a.context(), a.get(1)), Mathf.clamp01(a.number(2)))
                : super.function(name, a);
    }

    private static double channel(Arguments hsv, int shift) {
        double sector = CommonMath.wrap(shift + 6 * hsv.number(0), 0, 6);
        return hsv.number(2) * (1 - hsv.number(1) * Mathf.clamp01(Math.min(sector, 4 - sector)));
    }
}
