package dtlab.core.script.language.gdscript;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code Callable}: a function, and the arguments that {@code bind} has put after those of a call. */
public final class GdCallable extends ScriptObject {
    private final Object function;
    private final List<Object> bound;

    public GdCallable(Object function, List<Object> bound) {
        this.function = function;
        this.bound = List.copyOf(bound);
    }

    @Override
    public Object invoke(Arguments a) {
        return a.context().call(function, joined(a.values(), a.context()).toArray());
    }

    private List<Object> joined(List<Object> first, ScriptContext context) {
        context.allocate(bound.size(), (long) first.size() + bound.size());
        var all = new ArrayList<>(first);
        all.addAll(bound);
        return all;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "call", "call_func", "call_deferred" -> invoke(a);
            case "bind" -> new GdCallable(function, joined(a.values(), a.context()));
            case "is_valid" -> true;
            default -> null;
        };
    }
}
