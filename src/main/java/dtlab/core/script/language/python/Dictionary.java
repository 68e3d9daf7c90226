package dtlab.core.script.language.python;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code dict}, in which equal tuples are the same key. */
class Dictionary extends ScriptMap {
    /** A tuple as a key. Tuples inside it count down to this depth. */
    private static final class TupleKey extends ScriptList {
        private static final int MOST_DEPTH = 3;

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof TupleKey tuple && tuple.items().equals(items());
        }

        @Override
        public int hashCode() {
            return items().hashCode();
        }
    }

    /** What makes the value of a missing key, in a {@code defaultdict}. */
    private final Object factory;

    Dictionary() {
        this(Nil.NIL);
    }

    Dictionary(Object factory) {
        this.factory = factory;
    }

    static Object keyOf(ScriptContext context, Object value) {
        return keyOf(context, value, 0);
    }

    /** A key is never handed to the script, which could change it; {@link #iterate} gives copies. */
    private static Object keyOf(ScriptContext context, Object value, int depth) {
        if (!(value instanceof ScriptList tuple) || depth == TupleKey.MOST_DEPTH) {
            return key(value);
        }
        context.spend(tuple.items().size());
        var key = new TupleKey();
        for (Object item : tuple.items()) {
            key.items().add(keyOf(context, item, depth + 1));
        }
        return key;
    }

    private static Object valueOf(ScriptContext context, Object key) {
        return key instanceof TupleKey tuple
                ? CommonLists.listOf(
                        context,
                        tuple.items().stream()
                                .map(item -> valueOf(context, item))
                                .toList())
                : key;
    }

    final boolean has(ScriptContext context, Object key) {
        return field(keyOf(context, key)) != null;
    }

    final void put(ScriptContext context, Object key, Object value) {
        if (fields().put(keyOf(context, key), value) == null) {
            context.allocate(key instanceof ScriptList tuple ? tuple.items().size() + 1 : 1, fields().size());
        }
    }

    /** Adds a dictionary's entries, or pairs, and the named arguments. */
    final Dictionary update(Arguments a) {
        ScriptContext context = a.context();
        if (a.get(0) instanceof ScriptMap other) {
            context.allocate(other.fields().size(), fields().size());
            fields().putAll(other.fields());
        } else {
            context.items(a.get(0)).forEach(pair -> put(context, context.element(pair, 0L), context.element(pair, 1L)));
        }
        a.named().forEach((name, value) -> put(context, name, value));
        return this;
    }

    @Override
    public final @Nullable Object element(ScriptContext context, Object key) {
        if (factory != Nil.NIL && !has(context, key)) {
            put(context, key, context.call(factory));
        }
        return field(keyOf(context, key));
    }

    @Override
    public final boolean setElement(ScriptContext context, Object key, Object value) {
        if (key instanceof ScriptList) {
            put(context, key, value);
        }
        return key instanceof ScriptList;
    }

    @Override
    public final Iterator<Object> iterate(ScriptContext context) {
        context.spend(fields().size());
        return fields().keySet().stream()
                .map(key -> valueOf(context, key))
                .toList()
                .iterator();
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "get" -> Objects.requireNonNullElse(field(keyOf(context, a.get(0))), a.get(1));
            case "pop", "remove", "discard", Lowered.DELETE ->
                Objects.requireNonNullElse(fields().remove(keyOf(context, a.get(0))), a.get(1));
            case "setdefault" -> {
                if (!has(context, a.get(0))) {
                    put(context, a.get(0), a.get(1));
                }
                yield element(context, a.get(0));
            }
            case "update" -> update(a);
            case "copy" -> new Dictionary(factory).update(Arguments.of(context, this));
            default -> null;
        };
    }
}
