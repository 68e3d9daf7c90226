package dtlab.core.script.library;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.Iterator;

/** The numbers from one up to another, made as they are needed: {@code range}, and Lua's numeric {@code for}. */
public final class Counting extends ScriptObject {
    private final double first;
    private final double end;
    private final double step;
    private final boolean includesEnd;

    public Counting(double first, double end, double step, boolean includesEnd) {
        this.first = first;
        this.end = end;
        this.step = step;
        this.includesEnd = includesEnd;
    }

    /** {@code range(end)} or {@code range(first, end, step)}. */
    public static Counting range(Arguments a) {
        return new Counting(
                a.has(1) ? Math.floor(a.number(0)) : 0, Math.floor(a.number(a.has(1) ? 1 : 0)), a.number(2, 1), false);
    }

    @Override
    public Iterator<Object> iterate(ScriptContext context) {
        return new Iterator<>() {
            private double next = first;

            @Override
            public boolean hasNext() {
                return (end - next) * step > 0 || (includesEnd && next == end);
            }

            @Override
            public Object next() {
                double value = next;
                next += step;
                return context.semantics().whole(value);
            }
        };
    }
}
