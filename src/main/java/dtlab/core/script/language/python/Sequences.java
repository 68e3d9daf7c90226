package dtlab.core.script.language.python;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What Python does with lists and strings beyond {@link CommonLists}: slices, repeats and sorting. */
final class Sequences {
    /** What an item is sorted by. A tuple goes by its first item. */
    private record Ranked(Object item, double number, String text) {}

    private Sequences() {}

    static @Nullable Object call(ScriptList list, String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case Lowered.DELETE -> CommonLists.take(context, list, CommonLists.place(list, a.number(0)));
            case Lowered.SET_SLICE -> {
                List<Object> added = context.items(a.get(3));
                int from = CommonLists.place(list, a.number(0));
                int end = CommonLists.place(list, a.number(1, list.items().size()));
                context.allocate(added.size(), (long) list.items().size() + added.size());
                context.spend(list.items().size());
                list.items().subList(from, Math.max(from, end)).clear();
                list.items().addAll(from, added);
            }
            case "sort" -> {
                List<Object> sorted = sorted(context.items(list), a);
                list.items().clear();
                list.items().addAll(sorted);
            }
            case "appendleft" -> CommonLists.insert(context, list, 0, a.get(0));
            case "count" -> {
                return context.items(list).stream()
                        .filter(item -> context.isTruthy(context.operate(Operator.EQUAL, item, a.get(0))))
                        .count();
            }
            default -> {
                return CommonLists.call(list, name, a);
            }
        }
        return Nil.NIL;
    }

    /** A slice of a stand-in is the stand-in. */
    static Object slice(Object whole, Arguments a) {
        if (whole instanceof StandIn) {
            return whole;
        }
        ScriptContext context = a.context();
        List<Object> items = context.items(whole);
        long step = a.has(2) && (int) a.number(2) != 0 ? (int) a.number(2) : 1;
        long lowest = step > 0 ? 0 : -1;
        long highest = items.size() + lowest;
        long first = a.has(0) ? bound(a.number(0), items.size(), lowest) : step > 0 ? lowest : highest;
        long end = a.has(1) ? bound(a.number(1), items.size(), lowest) : step > 0 ? highest : lowest;
        var taken = new ArrayList<Object>();
        for (long i = first; step > 0 ? i < end : i > end; i += step) {
            taken.add(items.get((int) i));
        }
        return whole instanceof String
                ? taken.stream().map(context::text).collect(Collectors.joining())
                : CommonLists.listOf(context, taken);
    }

    private static long bound(double index, int size, long lowest) {
        long place = (int) index;
        return Math.max(lowest, Math.min(place < 0 ? place + size : place, size + lowest));
    }

    /** A list or string times a count; null if the other side is no count. */
    static @Nullable Object repeated(ScriptContext context, Object sequence, Object count) {
        if (!(count instanceof Long || count instanceof StandIn || count instanceof Double)) {
            return null;
        }
        int times = Math.max(0, (int) context.number(count));
        if (sequence instanceof String text) {
            context.allocate((long) text.length() * times / 64, (long) text.length() * times);
            return text.isEmpty() ? text : text.repeat(times);
        }
        List<Object> items = ((ScriptList) sequence).items();
        long size = (long) items.size() * times;
        context.allocate(size, size);
        var repeated = new ScriptList();
        while (repeated.items().size() < size) {
            repeated.items().addAll(items);
        }
        return repeated;
    }

    /** In the order of the arguments {@code key} and {@code reverse}. */
    static List<Object> sorted(List<Object> items, Arguments a) {
        ScriptContext context = a.context();
        context.spend(8L * items.size());
        Object key = a.named().get("key");
        var ranked = new ArrayList<Ranked>();
        for (Object item : items) {
            Object value = key == null || key == Nil.NIL ? item : context.call(key, item);
            value = value instanceof ScriptList tuple ? context.element(tuple, 0L) : value;
            ranked.add(
                    value instanceof String text
                            ? new Ranked(item, 0, text)
                            : new Ranked(item, context.number(value), ""));
        }
        Comparator<Ranked> order = Comparator.comparingDouble(Ranked::number).thenComparing(Ranked::text);
        ranked.sort(context.isTruthy(a.named().getOrDefault("reverse", false)) ? order.reversed() : order);
        return ranked.stream().map(Ranked::item).toList();
    }
}
