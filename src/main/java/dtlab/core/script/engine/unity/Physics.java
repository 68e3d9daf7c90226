package dtlab.core.script.engine.unity;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code Physics} and {@code Physics2D}. A query about the ground finds the floor; a ray from the camera hits something, and any other does so rarely. */
final class Physics extends ScriptObject {
    /** How far above the floor an object still counts as standing on it. */
    private static final double MARGIN = 0.05;

    private final Scene scene;
    private final boolean isFlat;

    /** The callback after which Unity steps the bodies, or {@code Script} if it leaves that to {@code Simulate}. */
    private String mode = "FixedUpdate";

    Physics(Scene scene, boolean isFlat) {
        this.scene = scene;
        this.isFlat = isFlat;
    }

    void stepAfter(ScriptContext context, String callback) {
        if (mode.equals(callback)) {
            scene.step(context, isFlat, context.clock().dt());
        }
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "gravity" -> UnityVector.zero(isFlat ? 2 : 3).set(scene.gravity);
            case "simulationMode" -> mode;
            case "autoSimulation" -> !mode.equals("Script");
            default -> null;
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        switch (name) {
            case "gravity" -> scene.gravity.set(UnityVector.of(context, value));
            case "simulationMode" -> mode = value instanceof String known ? known : mode;
            case "autoSimulation" -> mode = context.isTruthy(value) ? "FixedUpdate" : "Script";
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        if (name.equals("Simulate")) {
            return simulate(a.context(), a.number(0));
        }
        boolean isCast = name.contains("cast") || name.contains("Cast");
        if (!isCast && !name.startsWith("Overlap") && !name.startsWith("Check") && !name.startsWith("IsTouching")) {
            return null;
        }
        ScriptContext context = a.context();
        boolean isGround = isAboutGround(a, !isCast || name.equals("Linecast"));
        boolean isPicking =
                name.equals("Raycast") && a.get(0) instanceof StandIn ray && NameHints.has(ray.name(), "ray");
        boolean hits = isGround
                ? scene.own.isOnFloor(context, MARGIN)
                : isPicking
                        ? context.guesses().decide("Raycast(ray)", true)
                        : context.guesses().happens(name + "()");
        ScriptObject hit = hits ? contact(context, scene, isGround ? "ground" : "hit") : miss();
        Object found = isCast ? hit : context.get(hit, "collider");
        if (name.endsWith("NonAlloc")) {
            return hits ? 1L : 0L;
        } else if (name.endsWith("All") || (!isFlat && name.startsWith("Overlap"))) {
            return CommonLists.listOf(context, hits ? List.of(found) : List.of());
        }
        for (int i = 0; i < a.size(); i++) {
            a.set(i, hit);
        }
        return isFlat && !name.startsWith("IsTouching") ? found : hits;
    }

    /** Unity refuses the call while it steps the bodies itself. */
    private boolean simulate(ScriptContext context, double seconds) {
        boolean runs = mode.equals("Script") && seconds > 0;
        if (runs) {
            context.spend(scene.bodyCount());
            scene.step(context, isFlat, seconds);
        }
        return runs;
    }

    private boolean isAboutGround(Arguments a, boolean hasNoDirection) {
        for (int i = 1; i < a.size(); i++) {
            if (a.get(i) instanceof StandIn mask && NameHints.has(mask.name(), "ground floor platform")) {
                return hasNoDirection || !hasSideways(a);
            } else if (!hasNoDirection && a.get(i) instanceof Vec way && way.y() < -0.9 * way.length()) {
                return true;
            }
        }
        return hasNoDirection && scene.style(a.context()).hasGround();
    }

    private static boolean hasSideways(Arguments a) {
        return a.get(1) instanceof Vec way && way.y() == 0;
    }

    /** A hit or a collision with the object of this name. */
    static ScriptObject contact(ScriptContext context, Scene scene, String name) {
        GameObject other = scene.object(context, name);
        Vec under = scene.own.transform.position.copy();
        return new Reading()
                .with("collider", other.component(context, "Collider"))
                .with("gameObject", other)
                .with("transform", other.transform)
                .with("point", name.equals("ground") ? under : other.transform.position.copy())
                .with("normal", new UnityVector(0, 1, 0))
                .with("distance", 1.0);
    }

    static ScriptObject miss() {
        return new Reading()
                .with("collider", Nil.NIL)
                .with("transform", Nil.NIL)
                .with("point", UnityVector.zero(3))
                .with("normal", UnityVector.zero(3))
                .with("distance", 0.0);
    }
}
