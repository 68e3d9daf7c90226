package dtlab.core.script.vm;

import dtlab.core.script.compile.ClassPlan;
import dtlab.core.script.compile.ItemList;
import dtlab.core.script.compile.Routine;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.Results;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Semantics;
import dtlab.core.script.value.StandIn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds what a script writes out: argument lists, lists, maps, functions and classes. */
final class Literals {
    /** A member is looked for this far up, and a longer line of base classes is refused. */
    private static final int MOST_ANCESTORS = 64;

    private final Interpreter run;

    Literals(Interpreter run) {
        this.run = run;
    }

    Arguments arguments(ItemList shape, List<Object> values) {
        if (shape.isPlain()) {
            return new Arguments(run, values, Map.of(), shape.types());
        }
        var placed = new ArrayList<Object>();
        var named = new LinkedHashMap<String, Object>();
        for (int i = 0; i < values.size(); i++) {
            SyntaxNode node = shape.nodes().get(i);
            if (node instanceof Expression.Named many && many.name().equals(Expression.Named.OTHERS)) {
                if (values.get(i) instanceof ScriptMap map) {
                    run.spend(map.fields().size());
                    map.fields().forEach((name, value) -> named.put(run.text(name), value));
                }
            } else if (node instanceof Expression.Named argument) {
                named.put(argument.name(), values.get(i));
            } else if (node instanceof Expression.Spread spread) {
                placed.addAll(spread(spread, values.get(i)));
            } else {
                placed.add(values.get(i));
            }
        }
        return new Arguments(run, placed, named, shape.types());
    }

    private List<Object> spread(Expression.Spread spread, Object value) {
        if (value instanceof Results many) {
            return many.values();
        }
        return spread.results() ? List.of(value) : run.items(value);
    }

    Object list(ItemList shape, List<Object> values, boolean asResults) {
        List<Object> items = arguments(shape, values).values();
        if (asResults) {
            return new Results(items);
        }
        run.allocate(1, items.size());
        var list = new ScriptList();
        items.forEach(item -> list.add(run, item));
        return list;
    }

    /** {@code values} has a key and a value for each entry. */
    Object map(ItemList shape, List<Object> values) {
        ScriptObject map = run.semantics().newMap();
        run.allocate(1, 0);
        double place = 0;
        for (int i = 0; i < shape.nodes().size(); i++) {
            var entry = (Expression.Entry) shape.nodes().get(i);
            Object value = values.get(2 * i + 1);
            if (entry.key() != null) {
                run.members.setElement(map, values.get(2 * i), value);
            } else if (entry.value() instanceof Expression.Spread spread && !spread.results()) {
                if (value instanceof ScriptObject other) {
                    run.allocate(other.fields().size(), 0);
                    map.fields().putAll(other.fields());
                }
            } else {
                for (Object item : value instanceof Results many ? many.values() : List.of(value)) {
                    run.members.setElement(map, ++place, item);
                }
            }
        }
        return map;
    }

    /** At least so many items. A lone stand-in unpacks as a point. */
    ScriptList unpacked(Object value, int count) {
        var list = new ScriptList();
        if (value instanceof StandIn) {
            for (long i = 0; i < count; i++) {
                list.items().add(run.members.element(value, i));
            }
        } else {
            list.items().addAll(value instanceof Results many ? many.values() : run.items(value));
        }
        while (list.items().size() < count) {
            list.items().add(Nil.NIL);
        }
        return list;
    }

    /** A field that is set in the inspector. A flag stays off, and is tried the other way by the check. */
    Object inspected(String name, String type) {
        return Semantics.isBoolean(type) ? false : run.guesses().standIn(name, type);
    }

    Closure closure(Routine routine, Scope scope, @Nullable ScriptClass home) {
        run.allocate(1, 0);
        var closure = new Closure(routine, scope, home);
        run.roots().made(closure);
        return closure;
    }

    ScriptClass type(ClassPlan plan, Object base, Scope scope) {
        run.allocate(plan.methods().size() + 4L, 0);
        var type =
                new ScriptClass(plan.definition(), plan.types(), new Closure(plan.fields(), scope, null), scope.home);
        if (base instanceof ScriptClass parent) {
            int ancestors = 0;
            for (ScriptClass each = parent; each != null; each = each.parent()) {
                if (++ancestors == MOST_ANCESTORS) {
                    throw plan.definition().span().error("script.deep");
                }
            }
            type.prototype(parent);
        } else if (base instanceof Closure && run.get(base, "prototype") instanceof ScriptObject parent) {
            type.prototype(parent);
        }
        for (ClassPlan.Method method : plan.methods()) {
            String name = method.member().name();
            Closure closure = closure(method.routine(), scope, type);
            Object earlier = type.field(name);
            ScriptClass.Accessor pair =
                    earlier instanceof ScriptClass.Accessor known ? known : new ScriptClass.Accessor(null, null);

            switch (method.member().kind()) {
                case GETTER -> type.with(name, run.accessor(closure, pair.setter()));
                case SETTER -> type.with(name, run.accessor(pair.getter(), closure));
                default -> {
                    closure.overload = earlier instanceof Closure other ? other : null;
                    type.with(name, closure);
                }
            }
        }
        run.calls.initialize(new Closure(plan.statics(), scope, type), type, type);
        return type;
    }
}
