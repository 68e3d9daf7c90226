package dtlab.core.script.engine.cocos;

import dtlab.core.script.engine.browser.KeyCodes;
import dtlab.core.script.engine.browser.PageModel;
import dtlab.core.script.engine.browser.Tween;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import org.jspecify.annotations.Nullable;

/** {@code cc}, or one of its members that has members of its own, such as {@code Vec3} or {@code director}. */
final class CocosModule extends ScriptObject {
    private final CocosModel model;
    private final String title;

    CocosModule(CocosModel model, String title) {
        this.model = model;
        this.title = title;
    }

    /** The name of a type that a script passes, as {@code Node} or {@code Node[]}; empty for any other value. */
    static String typeName(Object type) {
        if (type instanceof ScriptList list) {
            boolean isType = list.items().size() == 1 && list.items().get(0) instanceof StandIn;
            return isType ? typeName(list.items().get(0)) + "[]" : "";
        } else if (type instanceof StandIn unknown) {
            return unknown.name();
        }
        return type instanceof CocosModule module ? module.title : type instanceof ScriptClass own ? own.name() : "";
    }

    private @Nullable CocosVector zero() {
        return switch (title) {
            case "Vec2" -> model.vector(0, 0);
            case "Vec3" -> model.vector(0, 0, 0);
            case "Quat" -> model.vector(0, 0, 0, 1);
            default -> null;
        };
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        Vec zero = zero();
        if (zero != null) {
            return constant(zero, name);
        }
        return switch (name) {
            case "Vec2", "Vec3", "Quat", "math", "misc", "macro", "director", "game", "view" ->
                model.shared("cc." + name, () -> new CocosModule(model, name));
            case "KEY", "KeyCode" -> model.shared("keys", KeyCodes::new);
            case "winSize", "visibleRect" -> screen(context);
            case "deltaTime" -> context.clock().frameDt();
            case "totalTime" -> 1000 * context.clock().realTime();
            case "frameRate" -> 60.0;
            default -> {
                Double constant = title.equals("math") ? CommonMath.constant(name) : null;
                // The name of a function or a class. A call of it comes back to this object.
                yield constant != null
                        ? constant
                        : model.shared(title + "." + name, () -> new StandIn(name, name, this));
            }
        };
    }

    private static @Nullable Vec constant(Vec zero, String name) {
        return switch (name) {
            case "ZERO", "IDENTITY" -> zero;
            case "ONE" -> zero.set(new Vec(1, 1, 1));
            case "RIGHT", "UNIT_X" -> zero.set(new Vec(1));
            case "UP", "UNIT_Y" -> zero.set(new Vec(0, 1));
            case "UNIT_Z" -> zero.set(new Vec(0, 0, 1));
            case "FORWARD" -> zero.set(new Vec(0, 0, -1));
            default -> null;
        };
    }

    private static ScriptObject screen(ScriptContext context) {
        return context.semantics().newMap().with("width", PageModel.WIDTH).with("height", PageModel.HEIGHT);
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (name.equals("frameRate")) {
            context.clock().frameCap(context.number(value));
        }
        return name.equals("frameRate");
    }

    @Override
    public @Nullable Object invoke(Arguments a) {
        return call(title, a);
    }

    private static Vec filled(Vec zero, Arguments a) {
        return CocosVector.assign(
                zero, a.size() == 1 && a.get(0) instanceof Double x ? Arguments.of(a.context(), x, 0.0) : a);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        CocosVector zero = zero();
        if (zero != null && !name.equals(title)) {
            return zero.function(name, a);
        }
        return switch (name) {
            case "Vec2", "v2", "p" -> filled(model.vector(0, 0), a);
            case "Vec3", "v3" -> filled(model.vector(0, 0, 0), a);
            case "Quat", "quat" -> filled(model.vector(0, 0, 0, 1), a);
            case "Class" -> {
                var type =
                        new LegacyClass(model, a.get(0) instanceof ScriptObject options ? options : new ScriptObject());
                context.allocate(type.fields().size() + 1L, model.legacyClasses.size());
                model.legacyClasses.add(type);
                yield type;
            }
            case "Node", "instantiate" -> {
                context.allocate(8, 0);
                model.countSpawn();
                yield new CocosNode(model, "", 0);
            }
            case "find" -> {
                context.allocate(8, 0);
                yield model.shared("node " + a.text(0), () -> CocosNode.elsewhere(model, a.text(0)));
            }
            case "isValid" -> a.get(0) instanceof CocosNode node ? node.isActive() : a.has(0);
            case "tween", "Tween" -> new CocosTween(a.get(0));
            case "getVisibleSize", "getDesignResolutionSize", "getWinSize" -> screen(context);
            case "getDeltaTime" -> context.clock().frameDt();
            case "getTotalTime" -> 1000 * context.clock().realTime();
            case "getTotalFrames" -> model.frameCount(context, "totalFrames");
            case "setFrameRate" -> setProperty(context, "frameRate", a.get(0));
            case "random" -> context.random();
            case "randomRange" -> CommonMath.between(context, a.number(0), a.number(1));
            case "randomRangeInt" -> Math.floor(CommonMath.between(context, a.number(0), a.number(1)));
            case "repeat" ->
                a.get(0) instanceof Tween
                        ? CocosTween.action(name, a)
                        : (Object) CommonMath.wrap(a.number(0), 0, a.number(1));
            // These write to the console.
            case "log", "warn", "error" -> Nil.NIL;
            default -> {
                Object result = CommonMath.function(name, a);
                yield result != null ? result : CocosTween.action(name, a);
            }
        };
    }
}
