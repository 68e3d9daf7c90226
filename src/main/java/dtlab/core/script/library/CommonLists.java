package dtlab.core.script.library;

import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The methods of lists and dictionaries. Where a language differs, as in what {@code remove} takes, its own switch comes first. */
public final class CommonLists {
    private CommonLists() {}

    /** The size of a list, a dictionary or a string. A stand-in's is a guess. */
    public static Object size(ScriptContext context, Object value) {
        if (value instanceof StandIn unknown) {
            return context.semantics().whole(context.number(context.get(unknown, "length")));
        }
        return context.semantics()
                .whole(
                        value instanceof String text
                                ? text.length()
                                : value instanceof ScriptList list
                                        ? list.items().size()
                                        : value instanceof ScriptMap map
                                                ? map.fields().size()
                                                : context.items(value).size());
    }

    /** A new list, paid for. */
    public static ScriptList listOf(ScriptContext context, Collection<?> items) {
        context.allocate(items.size() + 1L, items.size());
        return new ScriptList(items);
    }

    public static @Nullable Object call(Object receiver, String name, Arguments a) {
        return receiver instanceof ScriptList list
                ? onList(list, NameHints.fold(name), a)
                : receiver instanceof ScriptMap map ? onMap(map, NameHints.fold(name), a) : null;
    }

    private static @Nullable Object onList(ScriptList list, String name, Arguments a) {
        ScriptContext context = a.context();
        List<Object> items = list.items();
        switch (name) {
            case "push", "append", "add", "pushback", "enqueue" -> a.values().forEach(item -> list.add(context, item));
            case "extend", "addrange", "appendarray" ->
                context.items(a.get(0)).forEach(item -> list.add(context, item));
            case "unshift", "pushfront" -> insert(context, list, 0, a.get(0));
            case "insert" -> insert(context, list, (int) a.number(0), a.get(1));
            case "clear" -> items.clear();
            case "removeat" -> take(context, list, (int) a.number(0));
            case "remove", "erase", "discard" -> take(context, list, indexOf(context, list, a.get(0)));
            case "reverse" -> {
                context.spend(items.size());
                Collections.reverse(items);
            }
            // The order of a list hardly ever bears on time.
            case "sort", "sortcustom", "shuffle" -> {}
            default -> {
                return query(list, name, a);
            }
        }
        return list;
    }

    private static @Nullable Object query(ScriptList list, String name, Arguments a) {
        ScriptContext context = a.context();
        List<Object> items = list.items();
        return switch (name) {
            case "size", "count" -> size(context, list);
            case "isempty", "empty" -> items.isEmpty();
            case "pop", "popback", "popat" ->
                take(context, list, a.has(0) ? place(list, a.number(0)) : items.size() - 1);
            case "shift", "popfront", "popleft", "dequeue" -> take(context, list, 0);
            case "front", "first", "peek", "firstordefault" -> context.element(list, 0L);
            case "back", "last" -> context.element(list, -1L);
            case "pickrandom" -> context.element(list, Math.floor(context.random() * items.size()));
            case "contains", "includes", "has" -> indexOf(context, list, a.get(0)) >= 0;
            case "indexof", "index" -> context.semantics().whole(indexOf(context, list, a.get(0)));
            case "copy", "duplicate", "tolist", "toarray", "slice" -> {
                int from = a.get(0) instanceof Number ? place(list, a.number(0)) : 0;
                yield listOf(context, items.subList(from, Math.max(from, place(list, a.number(1, items.size())))));
            }
            case "foreach", "map", "select" -> listOf(context, results(list, a));
            case "filter", "where", "findall" -> listOf(context, passing(list, a));
            case "some", "any", "exists" -> !(a.has(0) ? passing(list, a) : items).isEmpty();
            case "every", "all" -> passing(list, a).size() == items.size();
            case "find" -> context.element(new ScriptList(passing(list, a)), 0L);
            default -> null;
        };
    }

    /** An index, from the end if it is negative, held inside the list or at its end. */
    public static int place(ScriptList list, double index) {
        int size = list.items().size();
        return (int) CommonMath.clamp(index < 0 ? index + size : index, 0, size);
    }

    public static void insert(ScriptContext context, ScriptList list, int index, Object item) {
        int place = place(list, index);
        list.add(context, item);
        context.spend((list.items().size() - place) / 16);
        list.items().add(place, list.items().remove(list.items().size() - 1));
    }

    /** Removes an item and gives it; nil if there is none. */
    public static Object take(ScriptContext context, ScriptList list, int index) {
        context.spend(Math.max(0, list.items().size() - index) / 16);
        return index >= 0 && index < list.items().size() ? list.items().remove(index) : Nil.NIL;
    }

    public static int indexOf(ScriptContext context, ScriptList list, Object item) {
        context.spend(list.items().size());
        for (int i = 0; i < list.items().size(); i++) {
            if (context.isTruthy(context.operate(Operator.EQUAL, list.items().get(i), item))) {
                return i;
            }
        }
        return -1;
    }

    /** What the first argument returns for each item and its index. The list may shrink meanwhile. */
    private static List<Object> results(ScriptList list, Arguments a) {
        var results = new ArrayList<Object>();
        for (int i = 0, size = list.items().size();
                i < Math.min(size, list.items().size());
                i++) {
            results.add(a.context()
                    .callOn(
                            a.get(1),
                            a.get(0),
                            list.items().get(i),
                            a.context().semantics().whole(i),
                            list));
        }
        return results;
    }

    /** The items for which the first argument returns true. */
    public static List<Object> passing(ScriptList list, Arguments a) {
        List<Object> items = List.copyOf(list.items());
        List<Object> results = results(list, a);
        return IntStream.range(0, results.size())
                .filter(i -> a.context().isTruthy(results.get(i)))
                .mapToObj(items::get)
                .toList();
    }

    private static @Nullable Object onMap(ScriptMap map, String name, Arguments a) {
        ScriptContext context = a.context();
        Object key = ScriptMap.key(a.get(0));
        return switch (name) {
            case "size" -> size(context, map);
            case "isempty", "empty" -> map.fields().isEmpty();
            case "get" -> Objects.requireNonNullElse(map.field(key), a.get(1));
            case "has", "containskey", "hasownproperty" -> map.field(key) != null;
            case "set", "add" -> {
                context.allocate(1, map.fields().size());
                map.fields().put(key, a.get(1));
                yield map;
            }
            case "remove", "erase", "delete", "pop" ->
                Objects.requireNonNullElse(map.fields().remove(key), a.get(1));
            case "clear" -> {
                map.fields().clear();
                yield map;
            }
            case "keys" -> listOf(context, context.items(map));
            case "values" -> listOf(context, map.fields().values());
            case "items", "entries" ->
                listOf(
                        context,
                        context.items(map).stream()
                                .map(each -> listOf(context, List.of(each, context.element(map, each))))
                                .toList());
            default -> null;
        };
    }
}
