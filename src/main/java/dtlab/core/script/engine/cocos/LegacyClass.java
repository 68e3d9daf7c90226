package dtlab.core.script.engine.cocos;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.Objects;

/** What Cocos Creator 2's {@code cc.Class} makes of its options. Its fields are its methods and statics. */
final class LegacyClass extends ScriptObject {
    private final CocosModel model;
    private final ScriptObject options;

    LegacyClass(CocosModel model, ScriptObject options) {
        this.model = model;
        this.options = options;
        options.fields().forEach((name, member) -> {
            if (member instanceof ScriptFunction) {
                fields().put(name, member);
            }
        });
        if (options.field("statics") instanceof ScriptObject statics) {
            fields().putAll(statics.fields());
        }
        if (options.field("extends") instanceof LegacyClass parent) {
            prototype(parent);
        }
    }

    boolean isComponent() {
        return options.field("extends") != null;
    }

    @Override
    public Object invoke(Arguments a) {
        var instance = new ScriptObject();
        instance.prototype(this);
        if (isComponent()) {
            instance.host(model.hostFor(a.context(), "", instance));
        }
        initialize(instance, a);
        return instance;
    }

    private void initialize(ScriptObject instance, Arguments a) {
        ScriptContext context = a.context();
        if (prototype() instanceof LegacyClass parent) {
            context.deeper(() -> parent.initialize(instance, a));
        }
        if (options.field("properties") instanceof ScriptMap properties) {
            for (Object name : context.items(properties)) {
                declare(context, instance, context.text(name), context.element(properties, name));
            }
        }
        if (field("ctor") instanceof ScriptFunction constructor) {
            context.callOn(instance, constructor, a.values().toArray());
        }
    }

    /** A property is given as its value, as its type, or as an object with both. */
    private void declare(ScriptContext context, ScriptObject instance, String name, Object given) {
        Object value = given;
        Object type = Nil.NIL;
        if (given instanceof ScriptMap full && full.field("get") instanceof ScriptFunction getter) {
            with(name, context.accessor(getter, full.field("set") instanceof ScriptFunction setter ? setter : null));
            return;
        } else if (given instanceof ScriptMap full && (full.field("default") != null || full.field("type") != null)) {
            value = Objects.requireNonNullElse(full.field("default"), Nil.NIL);
            type = Objects.requireNonNullElse(full.field("type"), Nil.NIL);
        } else if (!CocosModule.typeName(given).isEmpty()) {
            value = Nil.NIL;
            type = given;
        }
        String typeName = CocosModule.typeName(type);
        boolean isEmptyList = value instanceof ScriptList list && list.items().isEmpty();
        if (!typeName.isEmpty() && (value == Nil.NIL || isEmptyList)) {
            value = context.guesses().standIn(name, typeName + (isEmptyList && !typeName.endsWith("]") ? "[]" : ""));
        } else if (value instanceof ScriptFunction maker) {
            value = context.call(maker);
        }
        context.set(instance, name, value instanceof Vec vector ? vector.copy() : value);
    }
}
