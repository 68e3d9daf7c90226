package dtlab.core.script.language.lua;

import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.Results;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The module {@code table}. */
final class LuaLists {
    private LuaLists() {}

    static @Nullable Object function(String name, Arguments a) {
        ScriptContext context = a.context();
        if (name.equals("pack")) {
            var packed = new LuaTable();
            context.allocate(a.size() + 1L, a.size());
            packed.items().addAll(a.values());
            return packed.with("n", (double) a.size());
        } else if (name.equals("getn") || name.equals("maxn")) {
            return LuaSemantics.length(context, a.get(0));
        } else if (a.get(0) instanceof LuaTable table) {
            return onTable(table, name, a);
        } else if (name.equals("insert")) {
            // The list is another file's, so only the count can show how fast it fills.
            context.engine().countSpawn();
            return Nil.NIL;
        } else if (name.equals("remove") && a.get(0) instanceof StandIn unknown) {
            // It has no second item from now on, so a loop that takes items while there are several ends.
            unknown.fields().put(2L, Nil.NIL);
        }
        return name.equals("unpack") ? a.get(0) : null;
    }

    private static @Nullable Object onTable(LuaTable table, String name, Arguments a) {
        ScriptContext context = a.context();
        int length = table.length();
        switch (name) {
            case "insert" -> {
                double index = a.size() > 2 ? a.number(1) : length + 1.0;
                Object item = a.get(a.size() > 2 ? 2 : 1);
                if (index >= 1 && index <= length) {
                    context.allocate(1, length + 1L);
                    context.spend(length / 16);
                    table.items().add((int) index - 1, item);
                } else {
                    table.rawSet(context, index, item);
                }
                return Nil.NIL;
            }
            case "remove" -> {
                double index = a.number(1, length);
                context.spend(length / 16);
                return index >= 1 && index <= length ? table.items().remove((int) index - 1) : Nil.NIL;
            }
            case "sort" -> {
                sort(context, table, a.get(1));
                return Nil.NIL;
            }
            case "unpack" -> {
                return new Results(slice(table, a, 1));
            }
            case "concat" -> {
                return LuaStrings.joined(context, slice(table, a, 2), a.has(1) ? a.text(1) : "");
            }
            default -> {
                return null;
            }
        }
    }

    /** The items between the two indexes that stand at this place in the arguments. */
    private static List<Object> slice(LuaTable table, Arguments a, int place) {
        var items = new ArrayList<Object>();
        for (double index = a.number(place, 1); index <= a.number(place + 1, table.length()); index++) {
            a.context().allocate(0, items.size());
            a.context().spend(1);
            items.add(table.rawGet(index));
        }
        return items;
    }

    /** A binary insertion sort, which unlike Java's accepts an order that contradicts itself. */
    private static void sort(ScriptContext context, LuaTable table, Object order) {
        var sorted = new ArrayList<Object>();
        for (Object item : List.copyOf(table.items())) {
            int low = 0;
            for (int high = sorted.size(); low < high; ) {
                int middle = (low + high) >>> 1;
                Object isBefore = order == Nil.NIL
                        ? context.operate(Operator.LESS, item, sorted.get(middle))
                        : context.call(order, item, sorted.get(middle));
                if (context.isTruthy(LuaSemantics.first(isBefore))) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            context.spend(8 + sorted.size() / 16);
            sorted.add(low, item);
        }
        table.items().clear();
        table.items().addAll(sorted);
    }

    /** The global {@code next}. */
    static Object next(Arguments a) {
        if (!(a.get(0) instanceof LuaTable table)) {
            return Nil.NIL;
        }
        List<Object> keys = table.keys(a.context());
        for (int i = keys.indexOf(a.get(1)) + 1; i < keys.size(); i++) {
            if (table.rawGet(keys.get(i)) != Nil.NIL) {
                return LuaSemantics.results(keys.get(i), table.rawGet(keys.get(i)));
            }
        }
        return Nil.NIL;
    }
}
