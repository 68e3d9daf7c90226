package dtlab.core.script.engine.browser;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/** {@code performance}, or {@code Date}, which counts whole milliseconds from long ago. */
final class PageClock extends ScriptObject {
    /** When the page loads, in ms since 1970. It is round, so that a script which takes a remainder starts at 0. */
    private static final double LOADED = 1.2e12;

    /** Sums of frames may fall this far short of the millisecond that they add up to. */
    private static final double SLACK_MS = 1e-3;

    private final boolean isDate;

    PageClock(boolean isDate) {
        this.isDate = isDate;
    }

    private double now(ScriptContext context) {
        double ms = PageScheduler.now(context);
        return isDate ? LOADED + Math.floor(ms + SLACK_MS) : ms;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        return name.equals("now") ? (Object) now(a.context()) : null;
    }

    /** {@code new Date()} */
    @Override
    public Object invoke(Arguments a) {
        double ms = a.number(0, now(a.context()));
        return new ScriptObject() {
            @Override
            public double number(ScriptContext context) {
                return ms;
            }

            @Override
            public @Nullable Object call(String name, Arguments unused) {
                return switch (name) {
                    case "getTime", "valueOf" -> ms;
                    case "getMilliseconds" -> ms % 1000;
                    case "getSeconds" -> Math.floor(ms / 1000) % 60;
                    default -> null;
                };
            }
        };
    }
}
