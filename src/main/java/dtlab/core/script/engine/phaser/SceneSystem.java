package dtlab.core.script.engine.phaser;

import dtlab.core.script.engine.browser.KeyCodes;
import dtlab.core.script.engine.browser.PageEvent;
import dtlab.core.script.engine.browser.PageModel;
import dtlab.core.script.engine.browser.PageScheduler;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** The engine's part of a scene, or one of the things that a scene reaches by name, such as {@code physics.add}. */
final class SceneSystem extends ScriptObject {
    static final String SCENE = "this";

    private final PhaserModel model;
    private final String path;

    SceneSystem(PhaserModel model, String path) {
        this.model = model;
        this.path = path;
    }

    static ScriptObject screen(ScriptContext context) {
        return context.semantics()
                .newMap()
                .with("x", 0.0)
                .with("y", 0.0)
                .with("width", PageModel.WIDTH)
                .with("height", PageModel.HEIGHT);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        boolean isRoot = path.equals(SCENE) || path.equals("game") || path.equals("sys");
        return switch (name) {
            case "add" ->
                path.equals("physics") || path.equals("matter")
                        ? model.system("physics.add")
                        : isRoot ? model.system(name) : null;
            case "physics", "matter", "input", "time", "tweens", "cameras", "events", "game", "sys", "scene", "scale" ->
                isRoot ? model.system(name) : null;
            case "keyboard", "loop", "config", "canvas" -> path.equals(SCENE) ? null : model.system(name);
            default -> path.equals(SCENE) ? null : value(context, name);
        };
    }

    private @Nullable Object value(ScriptContext context, String name) {
        return switch (name) {
            case "world" -> model.world;
            case "main" -> camera();
            case "activePointer", "mousePointer" -> new PageEvent(model.input(), "", "");
            case "x" -> model.input().x();
            case "y" -> model.input().y();
            case "width" -> PageModel.WIDTH;
            case "height" -> PageModel.HEIGHT;
            case "now", "time" -> PageScheduler.now(context);
            case "delta", "rawDelta" -> 1000 * context.clock().frameDt();
            case "actualFps" -> 1 / context.clock().realDt();
            case "frame" -> model.frameCount(context, name);
            default -> null;
        };
    }

    /** The check watches it from when the script first asks for it. */
    private Object camera() {
        return model.fields()
                .computeIfAbsent(
                        "camera",
                        unused -> new GameObject(model, null)
                                .with("width", PageModel.WIDTH)
                                .with("height", PageModel.HEIGHT)
                                .with("centerX", PageModel.WIDTH / 2)
                                .with("centerY", PageModel.HEIGHT / 2));
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (path) {
            case "add", "physics.add" -> add(name, a);
            case "physics" -> physics(name, a);
            case "input", "events", "keyboard" -> model.input().subscribe(name, a.text(0), a) ? this : keys(name, a);
            case "time" ->
                name.equals("addEvent")
                        ? PhaserTimer.of(a.context(), a.get(0))
                        : name.equals("delayedCall") ? new PhaserTimer(a, 1) : null;
            case "tweens" -> name.equals("add") ? PhaserTimer.tween(a.context(), a.get(0)) : null;
            case "scene" -> scenes(name, a);
            case "game" ->
                name.equals("getFrame")
                        ? value(a.context(), "frame")
                        : name.equals("getTime") ? value(a.context(), "now") : null;
            default -> null;
        };
    }

    private @Nullable Object scenes(String name, Arguments a) {
        switch (name) {
            case "add" -> model.declare(a.context(), a.get(1));
            case "start", "restart" -> model.leaveScene(a.context());
            default -> {
                return null;
            }
        }
        return this;
    }

    private Object add(String name, Arguments a) {
        boolean hasBody = path.startsWith("physics") && !name.startsWith("static");
        switch (name) {
            case "group", "staticGroup" -> {
                return new PhaserGroup(model, null, hasBody).configure(a);
            }
            case "collider", "overlap" -> {
                model.world.hasColliders |= name.equals("collider");
                return new ScriptObject();
            }
            case "tween" -> {
                return PhaserTimer.tween(a.context(), a.get(0));
            }
            default -> {
                Object added = name.equals("existing") ? a.get(0) : GameObject.at(model, a);
                model.addToScene(added);
                if (hasBody && !(name.equals("existing") && a.isTruthy(1))) {
                    a.context().get(added, "body");
                }
                if (name.equals("sprite") || name.equals("image")) {
                    model.countSpawn();
                }
                return added;
            }
        }
    }

    private @Nullable Object physics(String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case "pause", "resume" -> model.world.isPaused = name.equals("pause");
            case "velocityFromRotation", "velocityFromAngle" -> {
                Vec velocity = new PhaserVector(a.number(1, 60), 0)
                        .rotated(name.endsWith("Angle") ? Math.toRadians(a.number(0)) : a.number(0));
                return a.get(2) instanceof Vec out ? out.set(velocity) : velocity;
            }
            case "moveTo", "moveToObject" -> {
                boolean toPoint = name.equals("moveTo");
                Vec target = PhaserVector.of(toPoint ? a.from(1) : Arguments.of(context, a.get(1)));
                Vec way = target.plus(target.from(context, a.get(0)), -1);
                context.set(Setters.body(context, a.get(0)), "velocity", way.withLength(a.number(toPoint ? 3 : 2, 60)));
                return way.angle();
            }
            default -> {
                return null;
            }
        }
        return this;
    }

    private @Nullable Object keys(String name, Arguments a) {
        return switch (name) {
            case "createCursorKeys", "addKeys" -> PhaserKey.table(model, a.get(0));
            case "addKey" -> new PhaserKey(model, KeyCodes.key(a.context(), a.get(0)));
            default -> null;
        };
    }
}
