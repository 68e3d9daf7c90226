package dtlab.core.script.engine.unity;

import dtlab.core.script.language.csharp.StructVector;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** The static members of one of Unity's smaller classes. A member of an enum is its own name. */
final class Statics extends ScriptObject {
    /** {@code CollisionFlags.Below} */
    static final long BELOW = 4;

    private final String type;
    private final Scene scene;
    private final @Nullable StructVector zero;

    private Statics(String type, Scene scene) {
        this.type = type;
        this.scene = scene;
        zero = zeroOf(type);
    }

    /** Null for a class that is not modelled. */
    static @Nullable Statics of(String type, Scene scene) {
        return switch (type) {
            case "Mathf",
                    "math",
                    "Random",
                    "Screen",
                    "Application",
                    "Camera",
                    "GameObject",
                    "Object",
                    "CollisionFlags" -> new Statics(type, scene);
            default -> isEnum(type) || zeroOf(type) != null ? new Statics(type, scene) : null;
        };
    }

    private static boolean isEnum(String type) {
        return switch (type) {
            case "KeyCode",
                    "Space",
                    "ForceMode",
                    "ForceMode2D",
                    "TouchPhase",
                    "RigidbodyType2D",
                    "InputActionPhase",
                    "SimulationMode",
                    "SimulationMode2D",
                    "AnimatorUpdateMode" -> true;
            default -> false;
        };
    }

    /** Null for a type that is no vector, colour or rotation. */
    static @Nullable StructVector zeroOf(String type) {
        return switch (type) {
            case "Quaternion" -> Quaternion.identity();
            case "Color", "Color32" -> UnityColor.named("clear");
            default -> UnityVector.sizeOf(type) > 0 ? UnityVector.zero(UnityVector.sizeOf(type)) : null;
        };
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (type) {
            case "Mathf", "math" ->
                name.equals("NegativeInfinity") ? (Object) Double.NEGATIVE_INFINITY : CommonMath.constant(name);
            case "Random" -> random(context, name);
            case "Screen" ->
                name.equals("width") ? (Object) Camera.WIDTH : name.equals("height") ? (Object) Camera.HEIGHT : null;
            case "Application" -> name.equals("isPlaying") ? (Object) true : null;
            case "Camera" -> scene.camera(context);
            case "CollisionFlags" -> name.endsWith("Below") ? BELOW : name.equals("None") ? 0L : 1L;
            case "Quaternion" -> Quaternion.identity();
            case "Color" -> UnityColor.named(name);
            default -> zero instanceof UnityVector vector ? vector.constant(name) : isEnum(type) ? name : null;
        };
    }

    private static @Nullable Object random(ScriptContext context, String name) {
        return switch (name) {
            case "value" -> context.random();
            case "insideUnitCircle" -> direction(context, 2).times(Math.sqrt(context.random()));
            case "insideUnitSphere" -> direction(context, 3).times(StrictMath.cbrt(context.random()));
            case "onUnitSphere" -> direction(context, 3);
            case "rotation", "rotationUniform" -> Quaternion.about(direction(context, 3), 360 * context.random());
            default -> null;
        };
    }

    private static Vec direction(ScriptContext context, int size) {
        double z = size == 2 ? 0 : CommonMath.between(context, -1, 1);
        return UnityVector.zero(size).set(new Vec(Math.sqrt(1 - z * z), 0, z).rotated(2 * Math.PI * context.random()));
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (name.equals("targetFrameRate")) {
            context.clock().frameCap(context.number(value));
        }
        return name.equals("targetFrameRate");
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (type) {
            case "Mathf", "math" -> Mathf.function(name, a);
            case "Random" -> {
                if (!name.startsWith("Range") && !name.equals("RandomRange")) {
                    yield null;
                }
                // Between integers, the upper one is left out.
                double value = CommonMath.between(context, a.number(0), a.number(1));
                yield a.get(0) instanceof Long && !(a.get(1) instanceof Double)
                        ? (Object) (long) Math.floor(value)
                        : (Object) value;
            }
            case "GameObject", "Object" -> context.engine().call(name, a);
            default -> zero == null ? null : zero.function(name, a);
        };
    }
}
