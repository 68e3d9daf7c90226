package dtlab.core.script.engine.phaser;

import dtlab.core.script.engine.browser.KeyCodes;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code Phaser}, or one of its namespaces, such as {@code Phaser.Math.Angle}. */
final class PhaserModule extends ScriptObject {
    private final PhaserModel model;
    private final String title;

    PhaserModule(PhaserModel model, String title) {
        this.model = model;
        this.title = title;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "Math", "Input", "Keyboard", "Angle", "Distance", "RND", "Actions", "Game" ->
                model.shared("Phaser." + name, () -> new PhaserModule(model, name));
            case "KeyCodes" -> model.shared(name, KeyCodes::new);
            default -> {
                Double constant = title.equals("Math") ? CommonMath.constant(name) : null;
                // The name of a function or a class. A call of it comes back to this object.
                yield constant != null
                        ? constant
                        : model.shared(title + "." + name, () -> new StandIn(name, name, this));
            }
        };
    }

    @Override
    public @Nullable Object invoke(Arguments a) {
        return call(title, a);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "Game" -> game(a);
            case "Scene" -> {
                var scene = new ScriptObject();
                model.declare(a.context(), scene);
                yield scene;
            }
            case "Class" -> a.get(0) instanceof ScriptMap options ? type(a.context(), options) : null;
            case "JustDown", "JustUp" ->
                a.get(0) instanceof PhaserKey key
                        ? (Object) key.hasChanged(a.context(), name.equals("JustDown"))
                        : null;
            case "Vector2" -> PhaserVector.of(a);
            default ->
                switch (title) {
                    case "Math", "RND" -> math(name, a);
                    case "Angle", "Distance" -> geometry(name, a);
                    case "Actions" -> addToAll(name, a);
                    default -> null;
                };
        };
    }

    private Object game(Arguments a) {
        if (a.get(0) instanceof ScriptMap config) {
            model.declare(a.context(), Objects.requireNonNullElse(config.field("scene"), Nil.NIL));
            if (config.field("physics") instanceof ScriptMap physics
                    && physics.field("arcade") instanceof ScriptMap arcade
                    && arcade.field("gravity") instanceof ScriptMap gravity) {
                model.world.gravity.set(model.world.gravity.from(a.context(), gravity));
            }
        }
        return model.system("game");
    }

    /** {@code new Phaser.Class} gives its {@code initialize} as a constructor, with the other options as methods. */
    private @Nullable Object type(ScriptContext context, ScriptMap options) {
        Object constructor = options.field("initialize");
        if (constructor != null && context.get(constructor, "prototype") instanceof ScriptObject methods) {
            context.allocate(options.fields().size(), 0);
            methods.fields().putAll(options.fields());
            methods.fields().remove("initialize");
            if (options.field("Extends") instanceof StandIn base && base.name().equals("Scene")) {
                model.declare(context, constructor);
            }
        }
        return constructor;
    }

    /** {@code Phaser.Actions.IncX} and its like, which a group has too. */
    static @Nullable Object addToAll(String name, Arguments a) {
        String property = switch (NameHints.fold(name)) {
            case "incx", "incxy" -> "x";
            case "incy" -> "y";
            case "incalpha" -> "alpha";
            case "rotate" -> "rotation";
            case "angle" -> "angle";
            default -> null;
        };
        if (property == null) {
            return null;
        }
        ScriptContext context = a.context();
        for (Object item : context.items(a.get(0))) {
            context.set(item, property, context.number(context.get(item, property)) + a.number(1));
        }
        return name.endsWith("XY")
                ? addToAll("IncY", Arguments.of(context, a.get(0), a.number(2, a.number(1))))
                : a.get(0);
    }

    private static @Nullable Object math(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "Between", "between", "integerInRange" ->
                Math.floor(CommonMath.between(context, a.number(0), a.number(1) + 1));
            case "FloatBetween", "realInRange" -> CommonMath.between(context, a.number(0), a.number(1));
            case "frac" -> context.random();
            case "pick" ->
                context.element(
                        a.get(0),
                        Math.floor(context.random() * context.items(a.get(0)).size()));
            case "Wrap" -> CommonMath.wrap(a.number(0), a.number(1), a.number(2));
            default -> CommonMath.function(name, a);
        };
    }

    private @Nullable Object geometry(String name, Arguments a) {
        return switch (name) {
            case "Between", "BetweenPoints" -> {
                Vec zero = new Vec(0, 0);
                Vec way = name.equals("Between")
                        ? new Vec(a.number(2) - a.number(0), a.number(3) - a.number(1))
                        : zero.from(a.context(), a.get(1)).plus(zero.from(a.context(), a.get(0)), -1);
                yield title.equals("Angle") ? way.angle() : way.length();
            }
            case "Wrap" -> CommonMath.wrap(a.number(0), -Math.PI, Math.PI);
            case "WrapDegrees" -> CommonMath.wrap(a.number(0), -180, 180);
            case "ShortestBetween" -> CommonMath.wrap(a.number(1) - a.number(0), -180, 180);
            case "RotateTo" ->
                a.number(0)
                        + CommonMath.toward(
                                0, CommonMath.wrap(a.number(1) - a.number(0), -Math.PI, Math.PI), a.number(2, 0.05));
            default -> null;
        };
    }
}
