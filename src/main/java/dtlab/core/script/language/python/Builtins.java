package dtlab.core.script.language.python;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.library.Counting;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's built-in functions, and the names of its standard modules. */
final class Builtins extends ScriptObject {
    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        Object module = StandardModule.named(name);
        return module != null ? with(name, module).field(name) : name.equals("__name__") ? "__main__" : null;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "int" -> context.semantics().whole(context.truncate(a.number(0)));
            case "float" ->
                a.get(0) instanceof String text && text.endsWith("inf")
                        ? (text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY)
                        : a.number(0);
            case "round" -> round(a);
            case "abs" -> CommonMath.function(name, a);
            case "pow" -> context.operate(Operator.POWER, a.get(0), a.get(1));
            case "divmod" ->
                CommonLists.listOf(
                        context,
                        List.of(
                                context.operate(Operator.FLOOR_DIVIDE, a.get(0), a.get(1)),
                                context.operate(Operator.MODULO, a.get(0), a.get(1))));
            case "min", "max" -> extreme(name, a);
            case "bool" -> a.isTruthy(0);
            case "str", "repr", "format" -> a.size() == 0 ? "" : a.text(0);
            case "ord" -> a.text(0).isEmpty() ? 0L : (long) a.text(0).charAt(0);
            case "chr" -> String.valueOf((char) (int) a.number(0));
            case "print" -> Nil.NIL;
            case "len" ->
                a.get(0) instanceof ScriptObject object && object.inherited("__len__") != null
                        ? context.callMethod(object, "__len__")
                        : CommonLists.size(context, a.get(0));
            case "range" -> Counting.range(a);
            case Lowered.GLOBAL -> context.get(context.globals(), a.text(0));
            default -> onObjects(name, a);
        };
    }

    /** A half goes to the even neighbour. */
    private static Object round(Arguments a) {
        if (a.get(0) instanceof Vec vector) {
            return vector.like(Arrays.stream(vector.at).map(Math::rint).toArray());
        }
        double scale = StrictMath.pow(10, a.number(1));
        double rounded = CommonMath.rounded(a, Math.rint(a.number(0) * scale) / scale);
        return a.has(1) ? (Object) rounded : a.context().semantics().whole(rounded);
    }

    private static @Nullable Object extreme(String name, Arguments a) {
        if (a.size() > 1 && a.named().isEmpty()) {
            return CommonMath.function(name, a);
        }
        List<Object> sorted =
                Sequences.sorted(a.size() > 1 ? a.values() : a.context().items(a.get(0)), a);
        return sorted.isEmpty()
                ? a.named().getOrDefault("default", Nil.NIL)
                : sorted.get(name.equals("min") ? 0 : sorted.size() - 1);
    }

    private static @Nullable Object onObjects(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "isinstance" ->
                (a.get(1) instanceof ScriptList types ? context.items(types) : List.of(a.get(1)))
                        .stream().anyMatch(type -> isInstance(context, a.get(0), type));
            case "type" -> a.get(0) instanceof ScriptObject object ? object.prototype() : null;
            case "callable" -> a.get(0) instanceof ScriptObject;
            case "hasattr" -> has(context, a.get(0), a.text(1));
            case "getattr" ->
                a.size() < 3 || has(context, a.get(0), a.text(1)) ? context.get(a.get(0), a.text(1)) : a.get(2);
            case "setattr" -> {
                context.set(a.get(0), a.text(1), a.get(2));
                yield Nil.NIL;
            }
            default -> onCollections(name, a);
        };
    }

    private static boolean has(ScriptContext context, Object value, String member) {
        return value instanceof ScriptObject object
                && (object.inherited(member) != null || object.property(context, member) != null);
    }

    private static boolean isInstance(ScriptContext context, Object value, Object type) {
        return switch (type instanceof StandIn builtIn ? builtIn.name() : "") {
            case "int" -> value instanceof Long;
            case "float" -> value instanceof Double;
            case "bool" -> value instanceof Boolean;
            case "str" -> value instanceof String;
            case "list", "tuple" -> value instanceof ScriptList;
            case "dict", "set" -> value instanceof ScriptMap;
            default -> context.isTruthy(context.operate(Operator.INSTANCE_OF, value, type));
        };
    }

    private static @Nullable Object onCollections(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "list", "tuple" ->
                a.get(0) instanceof StandIn ? a.get(0) : CommonLists.listOf(context, items(context, a.get(0)));
            case "set", "frozenset", Lowered.SET -> PythonSet.of(context, a.get(0));
            case "dict" -> new Dictionary().update(a);
            case "sorted" -> CommonLists.listOf(context, Sequences.sorted(context.items(a.get(0)), a));
            case "reversed" -> Sequences.slice(a.get(0), Arguments.of(context, Nil.NIL, Nil.NIL, -1L));
            case "enumerate" -> {
                double first = context.number(a.named().getOrDefault("start", a.get(1)));
                yield zip(context, List.of(new Counting(first, Double.POSITIVE_INFINITY, 1, false), a.get(0)));
            }
            case "zip" -> zip(context, a.values());
            case "map" ->
                CommonLists.listOf(
                        context,
                        zip(context, a.from(1).values()).items().stream()
                                .map(row -> context.call(
                                        a.get(0), context.items(row).toArray()))
                                .toList());
            case "filter" ->
                CommonLists.listOf(
                        context,
                        context.items(a.get(1)).stream()
                                .filter(item -> context.isTruthy(a.has(0) ? context.call(a.get(0), item) : item))
                                .toList());
            case "sum" ->
                context.items(a.get(0)).stream()
                        .reduce(a.has(1) ? a.get(1) : 0L, (sum, item) -> context.operate(Operator.ADD, sum, item));
            case "any" -> context.items(a.get(0)).stream().anyMatch(context::isTruthy);
            case "all" -> context.items(a.get(0)).stream().allMatch(context::isTruthy);
            case "iter" -> new Cursor(context.items(a.get(0)), false);
            case "next" -> {
                Iterator<Object> items = iterator(context, a.get(0));
                yield items.hasNext() ? items.next() : a.get(1);
            }
            default -> null;
        };
    }

    /** As {@link ScriptContext#items}, and for an enum its members. */
    static List<Object> items(ScriptContext context, Object collection) {
        return collection instanceof ScriptClass type
                ? type.fields().values().stream()
                        .filter(member -> member != Nil.NIL && !(member instanceof ScriptFunction))
                        .toList()
                : context.items(collection);
    }

    private static Iterator<Object> iterator(ScriptContext context, Object collection) {
        Iterator<Object> own = collection instanceof ScriptObject object ? object.iterate(context) : null;
        return own != null ? own : items(context, collection).iterator();
    }

    private static ScriptList zip(ScriptContext context, List<Object> collections) {
        List<Iterator<Object>> columns =
                collections.stream().map(each -> iterator(context, each)).toList();
        var rows = new ScriptList();
        while (!columns.isEmpty()) {
            var row = new ScriptList();
            for (Iterator<Object> column : columns) {
                if (!column.hasNext()) {
                    return rows;
                }
                row.add(context, column.next());
            }
            rows.add(context, row);
        }
        return rows;
    }
}
