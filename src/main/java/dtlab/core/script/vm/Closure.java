package dtlab.core.script.vm;

import dtlab.core.script.compile.Routine;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Semantics;
import dtlab.core.script.value.Vec;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A routine with the variables around it. */
final class Closure extends ScriptFunction {
    final Routine routine;
    final Scope scope;
    final @Nullable ScriptClass home;

    /** The object that it is always called on. */
    final @Nullable Object receiver;

    final List<Object> first;

    /** An earlier method of the same name, for another number of arguments. */
    @Nullable
    Closure overload;

    Closure(Routine routine, Scope scope, @Nullable ScriptClass home) {
        this(routine, scope, home, null, List.of());
    }

    private Closure(
            Routine routine, Scope scope, @Nullable ScriptClass home, @Nullable Object receiver, List<Object> first) {
        this.routine = routine;
        this.scope = scope;
        this.home = home;
        this.receiver = receiver;
        this.first = first;
    }

    @Override
    public Expression.Function definition() {
        return routine.definition();
    }

    @Override
    public Closure boundTo(Object object, List<Object> arguments) {
        var bound = new Closure(routine, scope, home, object, arguments);
        bound.overload = overload;
        return bound;
    }

    /** The overload with the fewest parameters that still takes them all; of several, the one whose types fit best. */
    Closure taking(Arguments given) {
        int arguments = given.size() + given.named().size();
        Closure best = this;
        for (Closure other = overload; other != null; other = other.overload) {
            int have = best.definition().parameters().size();
            int offered = other.definition().parameters().size();
            boolean isBetter =
                    offered == have ? other.fit(given) >= best.fit(given) : have < arguments || offered < have;
            best = offered >= arguments && isBetter ? other : best;
        }
        return best;
    }

    /** How well the arguments suit the parameters' declared types. */
    private int fit(Arguments given) {
        int fit = 0;
        for (int i = 0; i < Math.min(given.size(), definition().parameters().size()); i++) {
            String type = definition().parameters().get(i).type();
            Object value = given.get(i);
            if (value instanceof Number) {
                fit += Semantics.isFloat(type) ? 2 : Semantics.isInteger(type) && value instanceof Long ? 3 : 0;
            } else if (value instanceof Boolean || value instanceof String) {
                fit += type.equals(value instanceof String ? "string" : "bool") ? 3 : 0;
            } else if (value instanceof Vec vector) {
                fit += type.equals("Vector" + vector.at.length) ? 3 : type.startsWith("Vector") ? 2 : 0;
            } else if (value instanceof ScriptObject object && object.prototype() instanceof ScriptClass known) {
                fit += known.name().equals(type) ? 3 : 0;
            }
        }
        return fit;
    }

    /** A function's {@code prototype} is what the objects that it constructs inherit from. */
    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("prototype")
                ? with(name, new ScriptObject().with(Expression.Function.CONSTRUCTOR, this))
                        .field(name)
                : null;
    }

    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        return operator == Operator.EQUAL
                ? (Object) (other instanceof Closure closure
                        && closure.routine.number() == routine.number()
                        && Objects.equals(closure.receiver, receiver))
                : null;
    }
}
