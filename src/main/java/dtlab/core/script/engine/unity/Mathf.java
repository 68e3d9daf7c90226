package dtlab.core.script.engine.unity;

import dtlab.core.script.language.csharp.CSharpMath;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** Where {@code Mathf} differs from .NET's maths, as UnityCsReference's {@code Mathf.cs} has it. */
final class Mathf {
    private Mathf() {}

    static @Nullable Object function(String name, Arguments a) {
        return switch (name) {
            case "Lerp" -> CommonMath.lerp(a, clamp01(a.number(2)));
            case "InverseLerp" ->
                a.number(0) == a.number(1) ? 0 : clamp01((a.number(2) - a.number(0)) / (a.number(1) - a.number(0)));
            case "Sign" -> a.number(0) >= 0 ? 1.0 : -1.0;
            case "Repeat" -> CommonMath.wrap(a.number(0), 0, a.number(1));
            case "DeltaAngle" -> deltaAngle(a);
            case "LerpAngle" -> a.number(0) + deltaAngle(a) * clamp01(a.number(2));
            case "MoveTowardsAngle" ->
                Math.abs(deltaAngle(a)) < a.number(2)
                        ? a.number(1)
                        : a.number(0) + Math.signum(deltaAngle(a)) * a.number(2);
            case "SmoothDamp" ->
                smoothDamp(new Vec(a.number(0)), new Vec(a.number(1)), a).x();
            case "SmoothDampAngle" ->
                smoothDamp(new Vec(a.number(0)), new Vec(a.number(0) + deltaAngle(a)), a)
                        .x();
            case "PerlinNoise", "PerlinNoise1D" -> CommonMath.noise(a.number(0), a.number(1));
            default -> CSharpMath.function(name, a);
        };
    }

    static double clamp01(double value) {
        return CommonMath.clamp(value, 0, 1);
    }

    /** From the first argument to the second, above -180 and up to 180. */
    private static double deltaAngle(Arguments a) {
        return -CommonMath.wrap(a.number(0) - a.number(1), -180, 180);
    }

    /**
     * One step of a critically damped spring, which never passes its target. From the third on, the arguments are the
     * velocity, the smoothing time, the greatest speed and dt. Unity uses a cubic that stays close to the exponential.
     */
    static Vec smoothDamp(Vec current, Vec target, Arguments a) {
        double smoothing = Math.max(1e-4, a.number(3));
        double dt = a.number(5, a.context().clock().dt());
        double rate = 2 / smoothing;
        double decay = StrictMath.exp(-rate * dt);
        Vec offset = current.plus(target, -1).limited(a.number(4, Double.POSITIVE_INFINITY) * smoothing);
        Vec velocity = current.from(a.context(), a.get(2));
        // offset(t) = (offset + (velocity + rate * offset) * t) * e^(-rate * t)
        Vec growth = velocity.plus(offset, rate).times(dt);
        Vec next = current.plus(offset, -1).plus(offset.plus(growth, 1), decay);
        boolean hasPassed = target.plus(current, -1).dot(next.plus(target, -1)) > 0;
        velocity = velocity.plus(growth, -rate).times(hasPassed ? 0 : decay);
        a.set(2, velocity.at.length == 1 ? (Object) velocity.x() : velocity);
        return hasPassed ? target : next;
    }
}
