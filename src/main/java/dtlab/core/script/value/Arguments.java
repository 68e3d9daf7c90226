package dtlab.core.script.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What a built-in function is called with. An argument that is left out reads as {@link Nil#NIL}. */
public final class Arguments {
    private final ScriptContext context;
    private final List<Object> values;
    private final Map<String, Object> named;
    private final List<String> types;

    public Arguments(ScriptContext context, List<Object> values, Map<String, Object> named, List<String> types) {
        this.context = context;
        this.values = values;
        this.named = named;
        this.types = types;
    }

    public static Arguments of(ScriptContext context, Object... values) {
        return new Arguments(context, Arrays.asList(values), Map.of(), List.of());
    }

    /** The same call with one more argument in front. */
    public Arguments after(Object first) {
        var all = new ArrayList<Object>(values.size() + 1);
        all.add(first);
        all.addAll(values);
        return new Arguments(context, all, named, types);
    }

    /** The same call without its first few arguments. */
    public Arguments from(int first) {
        return new Arguments(context, values.subList(Math.min(first, size()), size()), named, types);
    }

    public ScriptContext context() {
        return context;
    }

    /** Those given by position. */
    public List<Object> values() {
        return values;
    }

    public Map<String, Object> named() {
        return named;
    }

    /** The first type in angle brackets; empty if there is none. */
    public String type() {
        return types.isEmpty() ? "" : types.get(0);
    }

    public int size() {
        return values.size();
    }

    public Object get(int index) {
        Object value = index < values.size() ? values.get(index) : Nil.NIL;
        return value instanceof Cell cell ? cell.get() : value;
    }

    public boolean has(int index) {
        return get(index) != Nil.NIL;
    }

    /** Assigns a {@code ref} or {@code out} argument. */
    public void set(int index, Object value) {
        if (index < values.size() && values.get(index) instanceof Cell cell) {
            cell.set(value);
        }
    }

    public double number(int index) {
        return context.number(get(index));
    }

    public double number(int index, double fallback) {
        return has(index) ? number(index) : fallback;
    }

    public String text(int index) {
        return context.text(get(index));
    }

    public boolean isTruthy(int index) {
        return context.isTruthy(get(index));
    }
}
