package dtlab.core.script.language.lua;

import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A table: the items 1 to n in a list, all other entries as fields, and a metatable (Lua 5.1 Reference Manual, section 2.8). */
public class LuaTable extends ScriptObject {
    /** The check watches only the first few items. */
    private static final int WATCHED = 3;

    private final List<Object> items = new ArrayList<>();
    private @Nullable ScriptObject metatable;
    private boolean isList;
    private boolean hasFunctions;
    /** While a handler of {@code __newindex} runs, it stores plainly. */
    private boolean isRaw;

    public final @Nullable ScriptObject metatable() {
        return metatable;
    }

    public final void metatable(@Nullable ScriptObject table) {
        metatable = table;
    }

    /** Where an object with this metatable looks for what it lacks. A class from another file is taken to be its own {@code __index}. */
    static @Nullable ScriptObject indexOf(ScriptObject metatable) {
        Object index = metatable.field("__index");
        if (index == null && metatable instanceof StandIn) {
            return metatable;
        }
        return index instanceof ScriptObject parent && !(index instanceof ScriptFunction) ? parent : null;
    }

    @Override
    public final @Nullable ScriptObject prototype() {
        return metatable == null ? null : indexOf(metatable);
    }

    /** A class library copies metamethods to each subclass, so inherited ones count. */
    private @Nullable ScriptFunction metamethod(String name) {
        return metatable != null && metatable.inherited(name) instanceof ScriptFunction function ? function : null;
    }

    final int length() {
        return items.size();
    }

    /** The items 1 to n, to be read. */
    public final List<Object> sequence() {
        return Collections.unmodifiableList(items);
    }

    /** The items 1 to n. Whoever adds to them pays for it. */
    final List<Object> items() {
        isList = true;
        return items;
    }

    /** The place of a key among the items, from 0; negative if it is no whole number. */
    private static int place(Object key) {
        return key instanceof Number number && number.doubleValue() == number.intValue() && number.intValue() > 0
                ? number.intValue() - 1
                : -1;
    }

    /** Without the metatable; nil if there is none. */
    final Object rawGet(Object key) {
        int place = place(key);
        return place >= 0 && place < items.size()
                ? items.get(place)
                : Objects.requireNonNullElse(field(ScriptMap.key(key)), Nil.NIL);
    }

    final void rawSet(ScriptContext context, Object key, Object value) {
        int place = place(key);
        if (place >= 0 && place < items.size()) {
            items.set(place, value);
            while (!items.isEmpty() && items.get(items.size() - 1) == Nil.NIL) {
                items.remove(items.size() - 1);
            }
        } else if (value == Nil.NIL) {
            fields().remove(ScriptMap.key(key));
        } else if (place == items.size()) {
            // Items that were stored ahead of their turn join the list now.
            for (Object next = value; next != null; next = fields().remove(items.size() + 1L)) {
                context.allocate(1, items.size() + 1L);
                items().add(next);
            }
        } else if (fields().put(ScriptMap.key(key), value) == null) {
            context.allocate(1, fields().size());
        }
    }

    /** The items' keys, and then the others in the order of their making. */
    final List<Object> keys(ScriptContext context) {
        context.spend((long) items.size() + fields().size());
        var keys = new ArrayList<Object>(items.size() + fields().size());
        for (int i = 1; i <= items.size(); i++) {
            keys.add((double) i);
        }
        for (Object key : fields().keySet()) {
            keys.add(key instanceof Long whole ? (Object) (double) whole : key);
        }
        return keys;
    }

    /** A table with the same entries and metatable. */
    public final LuaTable copy(ScriptContext context) {
        context.allocate(1L + items.size() + fields().size(), 0);
        var copy = new LuaTable();
        copy.items.addAll(items);
        copy.fields().putAll(fields());
        copy.metatable = metatable;
        copy.isList = isList;
        copy.hasFunctions = hasFunctions;
        return copy;
    }

    /** What the first {@code __index} function along the metatables gives; null if there is none, or it gives nil. */
    private @Nullable Object computed(ScriptContext context, Object key) {
        ScriptObject owner = this;
        for (int i = 0;
                i < 64 && owner instanceof LuaTable table && table.metatable != null;
                i++, owner = table.prototype()) {
            if (table.metatable.field("__index") instanceof ScriptFunction index) {
                Object value = LuaSemantics.first(context.call(index, table, key));
                return value == Nil.NIL ? null : value;
            }
        }
        return null;
    }

    /** Gives a new entry to the metatable's {@code __newindex}, if it has one. */
    private boolean isIntercepted(ScriptContext context, Object key, Object value) {
        ScriptFunction handler = isRaw ? null : metamethod("__newindex");
        if (handler == null || rawGet(key) != Nil.NIL) {
            return false;
        }
        isRaw = true;
        context.call(handler, this, key, value);
        isRaw = false;
        return true;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return computed(context, name);
    }

    @Override
    public final boolean setProperty(ScriptContext context, String name, Object value) {
        hasFunctions |= value instanceof ScriptFunction;
        if (isIntercepted(context, name, value)) {
            return true;
        } else if (value == Nil.NIL) {
            fields().remove(name);
        }
        return value == Nil.NIL;
    }

    @Override
    public final Object element(ScriptContext context, Object key) {
        Object value = rawGet(key);
        if (value != Nil.NIL || metatable == null) {
            return value;
        }
        value = inherited(ScriptMap.key(key));
        return Objects.requireNonNullElse(value != null ? value : computed(context, key), Nil.NIL);
    }

    @Override
    public final boolean setElement(ScriptContext context, Object key, Object value) {
        if (key instanceof String) {
            return false;
        } else if (!isIntercepted(context, key, value)) {
            rawSet(context, key, value);
        }
        return true;
    }

    @Override
    public @Nullable Object invoke(Arguments arguments) {
        ScriptFunction handler = metamethod("__call");
        return handler == null
                ? null
                : arguments
                        .context()
                        .call(handler, arguments.after(this).values().toArray());
    }

    @Override
    public final @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        boolean negates = operator == Operator.MULTIPLY && other.equals(-1.0) && metamethod("__mul") == null;
        ScriptFunction handler = metamethod(
                switch (operator) {
                    case ADD -> "__add";
                    case SUBTRACT -> "__sub";
                    case MULTIPLY -> negates ? "__unm" : "__mul";
                    case DIVIDE -> "__div";
                    case MODULO -> "__mod";
                    case POWER -> "__pow";
                    case JOIN -> "__concat";
                    case EQUAL -> other instanceof LuaTable && !equals(other) ? "__eq" : "";
                    case LESS, GREATER -> "__lt";
                    case AT_MOST, AT_LEAST -> "__le";
                    default -> "";
                });
        if (handler == null) {
            return null;
        }
        boolean swaps = reversed != (operator == Operator.GREATER || operator == Operator.AT_LEAST);
        return LuaSemantics.first(context.call(handler, swaps ? other : this, swaps ? this : other));
    }

    /** Plain data is not; an object with methods is. */
    @Override
    public boolean isOpen() {
        return hasFunctions || metatable != null;
    }

    @Override
    public final List<String> parts() {
        var names = new ArrayList<>(super.parts());
        names.remove("__index");
        if (isList && field("length") == null) {
            names.add("length");
        }
        for (long key = 0; key <= WATCHED; key++) {
            if (rawGet(key) != Nil.NIL) {
                names.add(String.valueOf(key));
            }
        }
        return names;
    }

    @Override
    public final @Nullable Object part(String name) {
        Object value = super.part(name);
        if (value == null && name.length() == 1 && Character.isDigit(name.charAt(0))) {
            return rawGet((long) (name.charAt(0) - '0'));
        }
        // An instance reads its class's value until it first stores its own.
        value = value == null ? inherited(name) : value;
        return value == null && name.equals("length") ? (Object) (double) items.size() : value;
    }
}
