package dtlab.core.script.engine.phaser;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A group of game objects. It is also its own {@code children}. */
final class PhaserGroup extends ScriptObject {
    /** A configuration's {@code repeat} makes no more children than this, since they are all alike. */
    private static final int MOST_REPEATS = 3;

    private final PhaserModel model;
    private final ScriptObject self;
    private final boolean hasBodies;
    private final ScriptList children = new ScriptList();
    private @Nullable Object classType;

    PhaserGroup(PhaserModel model, @Nullable ScriptObject instance, boolean hasBodies) {
        this.model = model;
        this.hasBodies = hasBodies;
        self = instance == null ? this : instance;
    }

    PhaserGroup configure(Arguments a) {
        for (Object given : a.values()) {
            if (given instanceof ScriptMap options) {
                classType = options.field("classType") == null ? classType : options.field("classType");
                setProperty(
                        a.context(),
                        "runChildUpdate",
                        Objects.requireNonNullElse(options.field("runChildUpdate"), false));
                double count = options.field("key") == null
                        ? 0
                        : options.field("repeat") == null && options.field("frameQuantity") == null ? 1 : MOST_REPEATS;
                for (int i = 0; i < count; i++) {
                    create(Arguments.of(a.context(), 100.0 * i, 0.0));
                }
            }
        }
        return this;
    }

    private Object create(Arguments a) {
        ScriptContext context = a.context();
        Object child = classType instanceof ScriptClass || classType instanceof ScriptFunction
                ? context.construct(
                        classType,
                        a.after(model.system(SceneSystem.SCENE)).values().toArray())
                : GameObject.at(model, a);
        model.addToScene(child);
        add(context, child);
        return child;
    }

    private void add(ScriptContext context, Object child) {
        children.add(context, child);
        if (hasBodies) {
            context.get(child, "body");
        }
    }

    void updateChildren(ScriptContext context, Object[] times) {
        for (Object child : active(context)) {
            if (child instanceof ScriptObject object) {
                context.callMethod(object, "update", times);
            }
        }
    }

    private List<Object> active(ScriptContext context) {
        var active = new ArrayList<>(context.items(children));
        active.removeIf(child -> !GameObject.isActive(child));
        return active;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "children" -> this;
            case "entries" -> children;
            case "size" -> CommonLists.size(context, children);
            case "scene" -> model.system(SceneSystem.SCENE);
            default -> null;
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (name.equals("runChildUpdate") && value.equals(true)) {
            model.updateChildrenOf(this);
        }
        return name.equals("runChildUpdate");
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case Expression.Function.CONSTRUCTOR, "createMultiple" -> configure(a);
            case "add" -> add(context, a.get(0));
            case "addMultiple" -> context.items(a.get(0)).forEach(child -> add(context, child));
            case "remove" -> CommonLists.take(context, children, CommonLists.indexOf(context, children, a.get(0)));
            case "killAndHide", "kill" -> context.set(a.get(0), "active", false);
            case "clear" -> children.items().clear();
            case "iterate", "each" -> CommonLists.call(children, "forEach", a);
            case "incX", "incY", "incXY", "rotate", "angle" -> PhaserModule.addToAll(name, a.after(children));
            default -> {
                return query(name, a);
            }
        }
        return self;
    }

    private @Nullable Object query(String name, Arguments a) {
        return switch (name) {
            case "create", "get" -> create(a);
            case "getFirstDead" -> create(a.from(1));
            case "getChildren", "getArray" -> children;
            case "getLength" -> CommonLists.size(a.context(), children);
            case "countActive" -> (double) active(a.context()).size();
            default -> null;
        };
    }

    @Override
    public Iterator<Object> iterate(ScriptContext context) {
        return children.iterate(context);
    }

    @Override
    public List<String> parts() {
        return children.parts();
    }

    @Override
    public @Nullable Object part(String name) {
        return children.part(name);
    }
}
