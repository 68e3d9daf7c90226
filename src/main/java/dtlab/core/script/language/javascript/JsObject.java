package dtlab.core.script.language.javascript;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plain object, and the functions of {@code Object}. */
final class JsObject extends ScriptMap {
    /** A copy goes no deeper, which also ends it in a ring of objects. */
    private static final int COPIED_DEPTH = 8;

    /** Only a setter in the object's own literal is left to it. */
    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (!(field(name) instanceof ScriptClass.Accessor accessor) || value instanceof ScriptClass.Accessor) {
            return false;
        } else if (accessor.setter() != null) {
            context.callOn(this, accessor.setter(), value);
        }
        return true;
    }

    @Override
    public @Nullable Object element(ScriptContext context, Object key) {
        return key instanceof String ? null : super.element(context, key);
    }

    static ScriptClass.Accessor accessor(ScriptContext context, @Nullable Object getter, @Nullable Object setter) {
        return context.accessor(
                getter instanceof ScriptFunction get ? get : null, setter instanceof ScriptFunction set ? set : null);
    }

    /** An array's are its indexes. Keys that are numbers stay numbers. */
    static ScriptList keys(ScriptContext context, Object value) {
        var keys = new ScriptList();
        if (value instanceof StandIn) {
            keys.add(context, "item");
        } else if (value instanceof ScriptList list) {
            for (int i = 0; i < list.items().size(); i++) {
                keys.add(context, (double) i);
            }
        } else if (value instanceof ScriptObject object) {
            for (Object key : object.fields().keySet()) {
                keys.add(context, key instanceof Long whole ? (Object) whole.doubleValue() : key);
            }
        }
        return keys;
    }

    static ScriptList entries(ScriptContext context, Object value, boolean withKeys) {
        var entries = new ScriptList();
        for (Object key : keys(context, value).items()) {
            Object item = context.element(value, key);
            entries.add(context, withKeys ? new ScriptList(List.of(key, item)) : item);
        }
        return entries;
    }

    /** Copies arrays and plain objects, and shares all else. */
    static Object copy(ScriptContext context, Object value) {
        return copy(context, value, COPIED_DEPTH);
    }

    private static Object copy(ScriptContext context, Object value, int depth) {
        if (depth > 0 && value instanceof ScriptList list) {
            ScriptList copy = CommonLists.listOf(context, list.items());
            copy.items().replaceAll(item -> copy(context, item, depth - 1));
            return copy;
        } else if (depth > 0 && value instanceof JsObject object) {
            var copy = new JsObject();
            context.allocate(object.fields().size() + 1L, 0);
            object.fields().forEach((key, item) -> copy.fields().put(key, copy(context, item, depth - 1)));
            return copy;
        }
        return value;
    }

    static @Nullable Object function(String name, Arguments a) {
        ScriptContext context = a.context();
        Object first = a.get(0);
        switch (name) {
            case "keys", "getOwnPropertyNames" -> {
                return keys(context, first);
            }
            case "values", "entries" -> {
                return entries(context, first, name.equals("entries"));
            }
            case "create" -> {
                var made = new JsObject();
                context.allocate(1, 0);
                inherit(made, first);
                return made;
            }
            case "assign" -> a.from(1).values().forEach(source -> assign(context, first, source));
            case "setPrototypeOf" -> inherit(first, a.get(1));
            case "defineProperty" -> define(context, first, a.text(1), a.get(2));
            case "defineProperties" ->
                keys(context, a.get(1))
                        .items()
                        .forEach(key -> define(context, first, context.text(key), context.element(a.get(1), key)));
            case "freeze", "seal" -> {}
            default -> {
                return null;
            }
        }
        return first;
    }

    private static void assign(ScriptContext context, Object target, Object source) {
        if (!(source instanceof StandIn)) {
            for (Object key : keys(context, source).items()) {
                context.set(target, context.text(key), context.element(source, key));
            }
        }
    }

    /** A class keeps the base that it was declared with. */
    private static void inherit(Object child, Object parent) {
        if (child instanceof ScriptObject object
                && !(child instanceof ScriptClass)
                && parent instanceof ScriptObject prototype) {
            object.prototype(prototype);
        }
    }

    private static void define(ScriptContext context, Object target, String name, Object descriptor) {
        if (target instanceof ScriptObject object && descriptor instanceof ScriptObject given) {
            context.allocate(1, object.fields().size());
            Object value = given.field("value");
            object.with(name, value != null ? value : accessor(context, given.field("get"), given.field("set")));
        }
    }
}
