package dtlab.core.script.language.csharp;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the collections of .NET and LINQ add to {@link CommonLists}. */
final class CSharpCollections {
    private CSharpCollections() {}

    /** A loop over it goes through pairs with a {@code Key} and a {@code Value}. */
    static final class Dictionary extends ScriptMap {
        @Override
        public Iterator<Object> iterate(ScriptContext context) {
            context.allocate(fields().size(), 0);
            var pairs = new ArrayList<Object>();
            fields().forEach((key, value) -> pairs.add(
                    new ScriptList(List.of(key, value)).with("Key", key).with("Value", value)));
            return pairs.iterator();
        }

        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return name.equals("Keys") ? CommonLists.listOf(context, fields().keySet()) : null;
        }
    }

    /** {@code new T[a, b]}, whose sizes are the arguments from this one on. */
    static ScriptList array(Arguments a, int dimension) {
        ScriptContext context = a.context();
        long size = Math.max(0, (long) a.number(dimension));
        context.allocate(size, size);
        var array = new ScriptList();
        boolean isLast = dimension + 1 >= Math.min(a.size(), 4);
        for (long i = 0; i < size; i++) {
            array.items().add(isLast ? context.semantics().zero(context, a.type()) : array(a, dimension + 1));
        }
        return array;
    }

    static @Nullable Object call(Object receiver, String name, Arguments a) {
        Object result = receiver instanceof ScriptList list
                ? onList(list, name, a)
                : (receiver instanceof ScriptMap map && name.equals("TryGetValue")) ? tryGet(map, a) : null;
        return result != null ? result : CommonLists.call(receiver, name, a);
    }

    private static boolean tryGet(ScriptMap map, Arguments a) {
        Object value = map.field(ScriptMap.key(a.get(0)));
        if (value != null) {
            a.set(1, value);
        }
        return value != null;
    }

    private static @Nullable Object onList(ScriptList list, String name, Arguments a) {
        ScriptContext context = a.context();
        List<Object> items = list.items();
        return switch (name) {
            case "GetLength" -> CommonLists.size(context, a.number(0) == 0 ? list : context.element(list, 0L));
            case "Count" ->
                a.has(0) ? (Object) (long) CommonLists.passing(list, a).size() : null;
            case "First", "FirstOrDefault" -> a.has(0) ? CommonLists.call(list, "find", a) : null;
            case "RemoveAll" -> {
                List<Object> unwanted = CommonLists.passing(list, a);
                items.removeAll(new HashSet<>(unwanted));
                yield (long) unwanted.size();
            }
            case "Sum", "Average" -> {
                Object sum = 0L;
                for (Object item : context.items(list)) {
                    sum = context.operate(Operator.ADD, sum, a.has(0) ? context.call(a.get(0), item) : item);
                }
                yield name.equals("Sum") ? sum : (Object) (context.number(sum) / Math.max(1, items.size()));
            }
            case "Min", "Max" -> {
                Object values = a.has(0) ? CommonLists.call(list, "select", a) : null;
                yield CommonMath.function(name, Arguments.of(context, values == null ? list : values));
            }
            case "OrderBy", "OrderByDescending", "Distinct", "Cast", "OfType" -> CommonLists.listOf(context, items);
            case "ElementAt" -> context.element(list, a.get(0));
            case "AddLast" -> CommonLists.call(list, "add", a);
            default -> null;
        };
    }
}
