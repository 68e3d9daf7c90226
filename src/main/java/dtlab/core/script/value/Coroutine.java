package dtlab.core.script.value;

import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A call that can pause and go on: a generator, a coroutine, or a program that holds its own loop. */
public abstract class Coroutine extends ScriptObject {
    /** Runs until it pauses or ends, and gives what it yielded or returned. {@code sent} is the value of the paused call or yield. */
    public abstract Object resume(Object sent);

    public abstract boolean isDone();

    @Override
    public Iterator<Object> iterate(ScriptContext context) {
        return new Iterator<>() {
            private @Nullable Object ahead;

            @Override
            public boolean hasNext() {
                if (ahead == null && !isDone()) {
                    Object value = resume(Nil.NIL);
                    ahead = isDone() ? null : value;
                }
                return ahead != null;
            }

            @Override
            public Object next() {
                Object value = hasNext() ? ahead : null;
                ahead = null;
                return Objects.requireNonNullElse(value, Nil.NIL);
            }
        };
    }
}
