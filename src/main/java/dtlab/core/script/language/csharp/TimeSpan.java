package dtlab.core.script.language.csharp;

import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A length of time, or a {@code DateTime} as the time since the start. Awaiting it waits so long. */
public final class TimeSpan extends ScriptObject {
    static final double TICKS_PER_SECOND = 1e7;

    private final double seconds;

    public TimeSpan(double seconds) {
        this.seconds = seconds;
    }

    /** From ticks; from hours, minutes and seconds; or with days before those and milliseconds after. */
    static TimeSpan constructed(Arguments a) {
        if (a.size() < 3) {
            return new TimeSpan(a.number(0) / TICKS_PER_SECOND);
        }
        Arguments rest = a.from(a.size() > 3 ? 1 : 0);
        double days = a.size() > 3 ? a.number(0) : 0;
        return new TimeSpan(
                ((days * 24 + rest.number(0)) * 60 + rest.number(1)) * 60 + rest.number(2) + rest.number(3) / 1000);
    }

    @Override
    public double number(ScriptContext context) {
        return seconds;
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "TotalSeconds" -> seconds;
            case "TotalMilliseconds" -> seconds * 1000;
            case "TotalMinutes" -> seconds / 60;
            case "Ticks" -> Math.round(seconds * TICKS_PER_SECOND);
            case "Milliseconds", "Millisecond" -> whole(context, seconds * 1000) % 1000;
            case "Seconds", "Second" -> whole(context, seconds) % 60;
            case "Minutes", "Minute" -> whole(context, seconds / 60) % 60;
            case "Hours", "Hour" -> whole(context, seconds / 3600) % 24;
            case "TimeOfDay" -> this;
            default -> null;
        };
    }

    private static long whole(ScriptContext context, double value) {
        return (long) context.truncate(Math.rint(value * 1e6) / 1e6);
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return switch (name) {
            case "Add", "AddSeconds" -> new TimeSpan(seconds + a.number(0));
            case "AddMilliseconds" -> new TimeSpan(seconds + a.number(0) / 1000);
            case "Subtract" -> new TimeSpan(seconds - a.number(0));
            default -> null;
        };
    }

    @Override
    public @Nullable Object operate(ScriptContext context, Operator operator, Object other, boolean reversed) {
        double second = context.number(other);
        Object result = context.operate(operator, reversed ? second : seconds, reversed ? seconds : second);
        boolean isRatio = operator == Operator.DIVIDE && other instanceof TimeSpan;
        return result instanceof Double value && !isRatio ? new TimeSpan(value) : result;
    }

    @Override
    public boolean whenDone(ScriptContext context, Consumer<Object> then) {
        context.timers().after(seconds, () -> then.accept(Nil.NIL));
        return true;
    }

    @Override
    public List<String> parts() {
        return List.of("TotalSeconds");
    }

    @Override
    public @Nullable Object part(String name) {
        return name.equals("TotalSeconds") ? (Object) seconds : null;
    }
}
