package dtlab.core.script.language.python;

import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code set}: a dictionary of its members. The check watches only its size. */
final class PythonSet extends Dictionary {
    static PythonSet of(ScriptContext context, Object items) {
        return new PythonSet().addAll(context, items);
    }

    private PythonSet addAll(ScriptContext context, Object items) {
        context.items(items).forEach(item -> put(context, item, true));
        return this;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "add" -> {
                put(context, a.get(0), true);
                yield Nil.NIL;
            }
            case "pop" -> {
                Iterator<Object> members = iterate(context);
                Object first = members.hasNext() ? members.next() : Nil.NIL;
                fields().remove(keyOf(context, first));
                yield first;
            }
            case "update" -> addAll(context, a.get(0));
            case "copy", "union" -> of(context, this).addAll(context, a.get(0));
            case "intersection", "difference" -> {
                PythonSet other = of(context, a.get(0));
                PythonSet kept = of(context, this);
                kept.fields().keySet().removeIf(key -> (other.field(key) != null) == name.equals("difference"));
                yield kept;
            }
            default -> super.call(name, a);
        };
    }

    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        String method = switch (operator) {
            case BIT_OR -> "union";
            case BIT_AND -> "intersection";
            case SUBTRACT -> "difference";
            default -> "";
        };
        return reversed ? null : call(method, Arguments.of(context, other));
    }

    @Override
    public List<String> parts() {
        return List.of("length");
    }

    @Override
    public @Nullable Object part(String name) {
        return name.equals("length") ? (Object) (long) fields().size() : null;
    }
}
