package dtlab.core.script.language.python;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The standard modules that games compute with. Those that tell the time or wait belong to the engine's model. */
final class StandardModule extends ScriptObject {
    private final String module;

    private StandardModule(String module) {
        this.module = module;
    }

    static @Nullable StandardModule named(String name) {
        return switch (name) {
            case "math", "random", "copy", "collections", "itertools", "dataclasses" -> new StandardModule(name);
            default -> null;
        };
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return module.equals("math") ? CommonMath.constant(name) : null;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (module) {
            case "math" -> math(name, a);
            case "random" -> random(name, a);
            default -> containers(name, a);
        };
    }

    private static @Nullable Object math(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "floor", "ceil" -> CommonMath.function(name + "ToInt", a);
            case "trunc" -> context.semantics().whole(context.truncate(a.number(0)));
            case "log2" -> StrictMath.log(a.number(0)) / StrictMath.log(2);
            case "isnan" -> Double.isNaN(a.number(0));
            case "dist" -> {
                var point = new Vec(0, 0);
                yield point.from(context, a.get(0)).distance(point.from(context, a.get(1)));
            }
            default -> CommonMath.function(name, a);
        };
    }

    private static @Nullable Object random(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "random" -> context.random();
            case "uniform" -> CommonMath.between(context, a.number(0), a.number(1));
            case "randint" -> pick(context, a.number(0), a.number(1) + 1, 1);
            case "randrange" -> pick(context, a.has(1) ? a.number(0) : 0, a.number(a.has(1) ? 1 : 0), a.number(2, 1));
            case "getrandbits" -> pick(context, 0, StrictMath.pow(2, a.number(0)), 1);
            case "gauss", "normalvariate" ->
                a.number(0)
                        + a.number(1, 1)
                                * Math.sqrt(-2 * StrictMath.log(1 - context.random()))
                                * StrictMath.cos(2 * Math.PI * context.random());
            case "choice" -> draw(a, 1, false).element(context, 0L);
            // Weights are not applied.
            case "choices" -> draw(a, context.number(a.named().getOrDefault("k", 1L)), false);
            case "sample" -> draw(a, context.number(a.named().getOrDefault("k", a.get(1))), true);
            case "shuffle" -> {
                if (a.get(0) instanceof ScriptList list) {
                    context.semantics().augmented(list, draw(a, list.items().size(), true));
                }
                yield Nil.NIL;
            }
            case "seed" -> Nil.NIL;
            default -> null;
        };
    }

    private static Object pick(ScriptContext context, double first, double end, double step) {
        double count = Math.ceil((end - first) / step);
        return context.semantics().whole(Math.floor(first + step * Math.floor(context.random() * count)));
    }

    private static ScriptList draw(Arguments a, double count, boolean eachOnce) {
        ScriptContext context = a.context();
        var left = new ArrayList<>(Builtins.items(context, a.get(0)));
        var drawn = new ScriptList();
        while (drawn.items().size() < count && !left.isEmpty()) {
            Collections.swap(left, (int) (context.random() * left.size()), left.size() - 1);
            drawn.add(context, eachOnce ? left.remove(left.size() - 1) : left.get(left.size() - 1));
        }
        return drawn;
    }

    private static @Nullable Object containers(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "copy", "deepcopy" -> copy(context, a.get(0), name.equals("copy") ? 1 : 4);
            case "deque" -> CommonLists.listOf(context, context.items(a.get(0)));
            case "defaultdict" -> new Dictionary(a.get(0));
            case "OrderedDict" -> new Dictionary().update(a);
            case "cycle" -> new Cursor(context.items(a.get(0)), true);
            case "field" ->
                a.named().containsKey("default_factory")
                        ? context.call(a.named().getOrDefault("default_factory", Nil.NIL))
                        : a.named().getOrDefault("default", Nil.NIL);
            default -> null;
        };
    }

    /** Copies so many levels of lists, dictionaries and the script's own objects. */
    private static Object copy(ScriptContext context, Object value, int levels) {
        if (levels == 0 || !(value instanceof ScriptObject object)) {
            return value;
        } else if (object instanceof ScriptList list) {
            return CommonLists.listOf(
                    context,
                    list.items().stream()
                            .map(item -> copy(context, item, levels - 1))
                            .toList());
        }
        ScriptObject type = object instanceof ScriptClass ? null : object.prototype();
        Object made = type == null ? object.call("copy", Arguments.of(context)) : new ScriptObject();
        if (made instanceof ScriptObject twin && !twin.equals(object)) {
            context.allocate(object.fields().size() + 1L, 0);
            object.fields().forEach((key, field) -> twin.fields().put(key, copy(context, field, levels - 1)));
            if (type != null) {
                twin.prototype(type);
            }
        }
        return Objects.requireNonNullElse(made, value);
    }
}
