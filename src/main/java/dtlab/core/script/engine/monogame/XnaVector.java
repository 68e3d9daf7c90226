package dtlab.core.script.engine.monogame;

import dtlab.core.script.language.csharp.StructVector;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code Vector2} or {@code Vector3}, by its size. A {@code Point} is held as a {@code Vector2}. */
final class XnaVector extends StructVector {
    private static final List<String> AXES = List.of("X", "Y", "Z", "W");

    XnaVector(double... numbers) {
        super(numbers);
    }

    /** One number fills every axis. */
    static Vec constructed(Arguments a, int size) {
        var zero = new XnaVector(new double[size]);
        return a.size() == 1 ? zero.from(a.context(), a.get(0)) : new XnaVector(numbers(a, size));
    }

    @Override
    public Vec like(double... numbers) {
        return new XnaVector(numbers);
    }

    @Override
    public List<String> axes() {
        return AXES;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "ToVector2" -> copy();
            case "ToPoint" -> like(a.context().truncate(x()), a.context().truncate(y()));
            default -> super.call(name, a);
        };
    }

    /** A static member of this one's type. */
    @Nullable
    Vec constant(String name) {
        Vec value = switch (name) {
            case "Zero" -> this;
            case "One" -> like(1, 1, 1);
            case "UnitX", "Right" -> like(1, 0, 0);
            case "UnitY", "Up" -> like(0, 1, 0);
            case "UnitZ", "Backward" -> like(0, 0, 1);
            case "Left" -> like(-1, 0, 0);
            case "Down" -> like(0, -1, 0);
            case "Forward" -> like(0, 0, -1);
            default -> null;
        };
        return value == null ? null : copy().set(value);
    }
}
