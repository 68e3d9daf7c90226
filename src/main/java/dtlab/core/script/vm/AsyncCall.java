package dtlab.core.script.vm;

import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A call of a function that awaits. It runs until it must wait, and goes on by itself. */
final class AsyncCall extends ScriptObject {
    private final Interpreter interpreter;
    private final Fiber fiber;
    private final List<Consumer<Object>> waiting = new ArrayList<>();
    private @Nullable Object result;

    AsyncCall(Interpreter interpreter, Fiber fiber) {
        this.interpreter = interpreter;
        this.fiber = fiber;
    }

    /** What is not a thing to wait for takes one frame. */
    void proceed(Object sent) {
        Object awaited = fiber.resume(sent);
        while (!fiber.isDone() && awaited instanceof AsyncCall task && task.result != null) {
            awaited = fiber.resume(task.result);
        }
        Object value = awaited;
        if (fiber.isDone()) {
            result = value;
            interpreter.deeper(() -> List.copyOf(waiting).forEach(then -> then.accept(value)));
            waiting.clear();
        } else {
            interpreter.deeper(() -> {
                if (!(value instanceof ScriptObject object && object.whenDone(interpreter, this::proceed))) {
                    interpreter.timers().when(() -> true, () -> proceed(value));
                }
            });
        }
    }

    @Override
    public boolean whenDone(ScriptContext context, Consumer<Object> then) {
        if (result == null) {
            waiting.add(then);
        } else {
            then.accept(result);
        }
        return true;
    }
}
