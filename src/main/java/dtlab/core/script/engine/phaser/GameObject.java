package dtlab.core.script.engine.phaser;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A sprite, an image, a text, a container or a camera. A property is a field from when it is first set. */
final class GameObject extends ScriptObject {
    private static final double SIZE = 32;

    private final PhaserModel model;

    /** What the script holds: an instance of its own class, or this. */
    private final ScriptObject self;

    GameObject(PhaserModel model, @Nullable ScriptObject instance) {
        this.model = model;
        self = instance == null ? this : instance;
        with("x", 0.0).with("y", 0.0);
    }

    static GameObject at(PhaserModel model, Arguments a) {
        var object = new GameObject(model, null);
        a.context().allocate(4, 0);
        object.place(a);
        return object;
    }

    private void place(Arguments a) {
        with("x", a.number(0)).with("y", a.number(1));
    }

    static boolean isActive(Object value) {
        return !(value instanceof ScriptObject object && Boolean.FALSE.equals(object.part("active")));
    }

    double number(String name) {
        return field(name) instanceof Double value ? value : 0;
    }

    /** The angle is kept under the name that the script uses first: {@code angle} in degrees, or {@code rotation} in radians. */
    void turn(double degrees) {
        boolean inRadians = field("rotation") != null;
        String name = inRadians ? "rotation" : "angle";
        with(name, number(name) + (inRadians ? Math.toRadians(degrees) : degrees));
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "angle" -> Math.toDegrees(number("rotation"));
            case "rotation" -> Math.toRadians(number("angle"));
            case "scale" -> Objects.requireNonNullElse(field("scaleX"), 1.0);
            case "alpha", "scaleX", "scaleY", "zoom" -> 1.0;
            case "tilePositionX", "tilePositionY", "scrollX", "scrollY", "depth" -> 0.0;
            case "width", "height", "displayWidth", "displayHeight" -> SIZE;
            case "active", "visible" -> true;
            case "flipX", "flipY" -> false;
            case "scene" -> model.system(SceneSystem.SCENE);
            case "body" -> with(name, model.world.add(context, this)).field(name);
            case "list" -> with(name, new ScriptList()).field(name);
            case "length" -> CommonLists.size(context, context.get(this, "list"));
            default -> null;
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        switch (name) {
            case "angle" ->
                with(
                        field("rotation") == null ? name : "rotation",
                        field("rotation") == null ? context.number(value) : Math.toRadians(context.number(value)));
            case "rotation" ->
                with(
                        field("angle") == null ? name : "angle",
                        field("angle") == null ? context.number(value) : Math.toDegrees(context.number(value)));
            case "scale" -> with("scaleX", context.number(value)).with("scaleY", context.number(value));
            case "x", "y", "alpha", "scaleX", "scaleY" -> with(name, context.number(value));
            case "active" -> with(name, context.isTruthy(value));
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case Expression.Function.CONSTRUCTOR -> place(a.from(1));
            case "destroy", "disableBody" -> with("active", false);
            case "enableBody" -> {
                with("active", true);
                if (a.isTruthy(0)) {
                    place(a.from(1));
                }
            }
            case "add" -> {
                if (context.get(this, "list") instanceof ScriptList list) {
                    (a.get(0) instanceof ScriptList many ? List.copyOf(many.items()) : List.of(a.get(0)))
                            .forEach(child -> list.add(context, child));
                }
            }
            case "getCenter" -> {
                return new PhaserVector(number("x"), number("y"));
            }
            case "play", "refreshBody", "preUpdate", "on", "once" -> {}
            default -> {
                if (!Setters.apply(self, name, a) && !name.startsWith("set")) {
                    return null;
                }
            }
        }
        return self;
    }
}
