package dtlab.core.script.language.javascript;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.StandIn;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The methods of arrays that differ from {@link CommonLists}, and the functions of {@code Array}. */
final class JsArrays {
    private JsArrays() {}

    /** {@code new Array(length)} or {@code new Array(first, second)}; a typed array starts filled with zeros. */
    static ScriptList construct(Arguments a, Object filler) {
        ScriptContext context = a.context();
        if (a.size() == 1 && (a.get(0) instanceof Number || a.get(0) instanceof StandIn)) {
            return filled(context, a.number(0), filler);
        }
        return CommonLists.listOf(context, filler == Nil.NIL ? a.values() : context.items(a.get(0)));
    }

    private static ScriptList filled(ScriptContext context, double length, Object filler) {
        int size = (int) Math.max(0, length);
        context.allocate(size, size);
        return new ScriptList(Collections.nCopies(size, filler));
    }

    static @Nullable Object function(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "isArray" -> a.get(0) instanceof ScriptList || a.get(0) instanceof StandIn;
            case "of" -> CommonLists.listOf(context, a.values());
            case "from" -> {
                ScriptList list = a.get(0) instanceof JsObject sized
                        ? filled(context, context.number(context.get(sized, "length")), Nil.NIL)
                        : CommonLists.listOf(context, context.items(a.get(0)));
                yield a.has(1) ? CommonLists.call(list, "map", a.from(1)) : list;
            }
            default -> null;
        };
    }

    /** An unknown array has one item. What is pushed onto it counts as put into the game. */
    static @Nullable Object callOnStandIn(StandIn unknown, String name, Arguments a) {
        if (name.equals("push") && a.has(0) && !(a.get(0) instanceof String) && !(a.get(0) instanceof Number)) {
            a.context().engine().countSpawn();
            return Nil.NIL;
        } else if (!(a.get(0) instanceof ScriptFunction)) {
            return null;
        }
        return switch (name) {
            case "forEach", "map", "some", "every", "find", "findIndex", "reduce" ->
                call(new ScriptList(a.context().items(unknown)), name, a);
            case "filter" -> {
                CommonLists.passing(new ScriptList(a.context().items(unknown)), a);
                yield unknown;
            }
            default -> null;
        };
    }

    static @Nullable Object call(ScriptList list, String name, Arguments a) {
        ScriptContext context = a.context();
        List<Object> items = list.items();
        return switch (name) {
            case "push", "unshift" -> {
                for (int i = 0; i < a.size(); i++) {
                    CommonLists.insert(context, list, name.equals("push") ? items.size() : i, a.get(i));
                }
                yield (double) items.size();
            }
            case "at" -> context.element(list, a.get(0));
            case "splice" -> splice(list, a);
            case "concat" -> flattened(context, a.after(list).values());
            case "flat" -> flattened(context, items);
            case "flatMap" ->
                flattened(context, context.items(Objects.requireNonNull(CommonLists.call(list, "map", a))));
            case "fill" -> {
                context.spend(items.size());
                for (int i = CommonLists.place(list, a.number(1, 0));
                        i < CommonLists.place(list, a.number(2, items.size()));
                        i++) {
                    items.set(i, a.get(0));
                }
                yield list;
            }
            case "findIndex" -> {
                List<Object> found = CommonLists.passing(list, a);
                yield found.isEmpty() ? -1.0 : (double) items.indexOf(found.get(0));
            }
            case "reduce" -> reduce(list, a);
            case "join", "toString" -> join(list, a);
            case "keys" -> JsObject.keys(context, list);
            case "values", "entries" -> JsObject.entries(context, list, name.equals("entries"));
            default -> CommonLists.call(list, name, a);
        };
    }

    private static ScriptList splice(ScriptList list, Arguments a) {
        int size = list.items().size();
        int from = CommonLists.place(list, a.number(0));
        int count = (int) CommonMath.clamp(a.number(1, size), 0, size - from);
        List<Object> added = a.from(2).values();
        a.context().allocate(added.size(), (long) size + added.size());
        a.context().spend((size - from) / 16);
        ScriptList removed = CommonLists.listOf(a.context(), list.items().subList(from, from + count));
        list.items().subList(from, from + count).clear();
        list.items().addAll(from, added);
        return removed;
    }

    private static ScriptList flattened(ScriptContext context, List<Object> values) {
        var flat = new ScriptList();
        context.spend(values.size());
        for (Object value : values) {
            for (Object item : value instanceof ScriptList inner ? inner.items() : List.of(value)) {
                flat.add(context, item);
            }
        }
        return flat;
    }

    private static Object reduce(ScriptList list, Arguments a) {
        Object sum = a.size() > 1 ? a.get(1) : a.context().element(list, 0L);
        for (int i = a.size() > 1 ? 0 : 1; i < list.items().size(); i++) {
            sum = a.context().call(a.get(0), sum, list.items().get(i), (double) i, list);
        }
        return sum;
    }

    private static String join(ScriptList list, Arguments a) {
        var text = new StringBuilder();
        for (int i = 0; i < list.items().size(); i++) {
            String more = (i == 0 ? "" : a.has(0) ? a.text(0) : ",")
                    + a.context().text(list.items().get(i));
            a.context().allocate(1 + more.length() / 64, (long) text.length() + more.length());
            text.append(more);
        }
        return text.toString();
    }
}
