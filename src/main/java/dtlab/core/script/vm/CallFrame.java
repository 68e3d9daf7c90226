package dtlab.core.script.vm;

import dtlab.core.script.value.Cell;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call that has begun and not ended. */
final class CallFrame {
    final Scope scope;

    /** The arguments, among which a {@link Cell} gets its parameter's last value. */
    final List<Object> arguments;

    /** The object that the call gives instead of its result, if it is a constructor's. */
    @Nullable
    ScriptObject constructed;

    @Nullable
    CallFrame caller;

    int next;
    int site;
    int stackBase;

    CallFrame(Scope scope, List<Object> arguments) {
        this.scope = scope;
        this.arguments = arguments;
    }

    /** Ends the call, and gives its value. */
    Object finish(Object result) {
        for (int i = 0; i < arguments.size() && i < scope.slots.length; i++) {
            if (arguments.get(i) instanceof Cell cell) {
                cell.set(scope.slots[i]);
            }
        }
        return constructed == null || result instanceof ScriptObject ? result : constructed;
    }
}
