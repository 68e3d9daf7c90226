package dtlab.core.script.language.lua;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.Results;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a generic {@code for} goes through. Each step gives the loop's variables as {@link Results}. */
final class LuaIteration extends ScriptObject {
    /** Gives null at the end. */
    private final Supplier<@Nullable Results> step;

    private LuaIteration(Supplier<@Nullable Results> step) {
        this.step = step;
    }

    /** From the values after {@code in}: what {@code pairs} has made, or a function with its state and its first key. */
    static LuaIteration of(ScriptContext context, List<Object> values) {
        Object source = LuaSemantics.at(values, 0);
        if (source instanceof LuaIteration made) {
            return made;
        } else if (source instanceof StandIn unknown) {
            return unknown.path().equals("next")
                    ? pairs(context, LuaSemantics.at(values, 1))
                    : ofUnknown(context, unknown, false);
        }
        Object[] control = {LuaSemantics.at(values, 2)};
        return new LuaIteration(() -> {
            Object result = source == Nil.NIL ? source : context.call(source, LuaSemantics.at(values, 1), control[0]);
            control[0] = LuaSemantics.first(result);
            return control[0] == Nil.NIL ? null : new Results(LuaSemantics.values(result));
        });
    }

    /** The items up to the first nil. The table may change meanwhile. */
    static LuaIteration ipairs(ScriptContext context, Object value) {
        if (!(value instanceof LuaTable table)) {
            return pairs(context, value);
        }
        double[] index = {0};
        return new LuaIteration(() -> {
            Object key = ++index[0];
            Object item = table.rawGet(key);
            return item == Nil.NIL ? null : LuaSemantics.results(key, item);
        });
    }

    /** Entries that are removed meanwhile are left out. */
    static LuaIteration pairs(ScriptContext context, Object value) {
        if (!(value instanceof LuaTable table)) {
            return value instanceof StandIn unknown ? ofUnknown(context, unknown, true) : new LuaIteration(() -> null);
        }
        Iterator<Object> keys = table.keys(context).iterator();
        return new LuaIteration(() -> {
            while (keys.hasNext()) {
                Object key = keys.next();
                Object item = table.rawGet(key);
                if (item != Nil.NIL) {
                    return LuaSemantics.results(key, item);
                }
            }
            return null;
        });
    }

    /** An unknown collection has one item. */
    private static LuaIteration ofUnknown(ScriptContext context, StandIn unknown, boolean hasKeys) {
        Iterator<Object> items = unknown.iterate(context);
        return new LuaIteration(() -> {
            Object item = items.hasNext() ? items.next() : null;
            return item == null ? null : LuaSemantics.results(hasKeys ? (Object) 1.0 : item, item);
        });
    }

    @Override
    public Object invoke(Arguments arguments) {
        return Objects.requireNonNullElse(step.get(), Nil.NIL);
    }

    @Override
    public Iterator<Object> iterate(ScriptContext context) {
        return new Iterator<>() {
            private @Nullable Results ahead;

            @Override
            public boolean hasNext() {
                ahead = ahead != null ? ahead : step.get();
                return ahead != null;
            }

            @Override
            public Object next() {
                Object value = hasNext() ? ahead : null;
                ahead = null;
                return Objects.requireNonNullElse(value, Nil.NIL);
            }
        };
    }
}
