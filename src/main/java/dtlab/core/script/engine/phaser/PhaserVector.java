package dtlab.core.script.engine.phaser;

import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** {@code Phaser.Math.Vector2}, whose methods change it. */
final class PhaserVector extends Vec {
    PhaserVector(double... numbers) {
        super(numbers);
    }

    /** From a vector, or from two numbers, or from one for both axes. */
    static Vec of(Arguments a) {
        return a.has(1)
                ? new PhaserVector(a.number(0), a.number(1))
                : new PhaserVector(0, 0).from(a.context(), a.get(0));
    }

    @Override
    public Vec like(double... numbers) {
        return new PhaserVector(numbers);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "set", "setTo", "copy", "reset" -> set(of(a));
            case "setToPolar" -> set(new Vec(a.number(1, 1), 0).rotated(a.number(0)));
            case "add" -> set(plus(of(a), 1));
            case "subtract" -> set(plus(of(a), -1));
            case "multiply" -> set(new Vec(x() * of(a).x(), y() * of(a).y()));
            case "scale" -> set(times(a.number(0)));
            case "negate" -> set(times(-1));
            case "normalize" -> set(withLength(1));
            case "setLength" -> set(withLength(a.number(0)));
            case "limit" -> set(limited(a.number(0)));
            case "rotate" -> set(rotated(a.number(0)));
            case "setAngle" -> set(rotated(a.number(0) - angle()));
            case "lerp" -> set(lerp(from(a.context(), a.get(0)), a.number(1)));
            case "clone" -> copy();
            case "length" -> length();
            case "lengthSq" -> dot(this);
            case "angle" -> CommonMath.wrap(angle(), 0, 2 * Math.PI);
            case "dot" -> dot(of(a));
            case "distance" -> distance(of(a));
            case "equals" -> distance(of(a)) == 0;
            default -> null;
        };
    }
}
