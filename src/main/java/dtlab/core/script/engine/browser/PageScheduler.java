package dtlab.core.script.engine.browser;

import dtlab.core.script.frame.Timers;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * {@code requestAnimationFrame}, {@code setTimeout} and {@code setInterval}, as the HTML standard has them. A timer keeps
 * its own rate whatever the display does, and a callback that is requested in a frame runs in the next.
 */
public final class PageScheduler {
    /** A timer that repeats waits at least this long, in ms. */
    private static final double SHORTEST_MS = 4;

    private final Map<Double, Timers.Timer> timers = new HashMap<>();
    private Map<Double, Object> requested = new LinkedHashMap<>();
    private double lastId;
    private boolean hasAskedForFrames;
    private boolean hasRepeated;

    /** Milliseconds since the page loaded. A timer's callback reads the time at which it was due. */
    public static double now(ScriptContext context) {
        return 1000 * context.timers().now();
    }

    boolean hasAskedForFrames() {
        return hasAskedForFrames;
    }

    /** Whether a loop of any kind has been started. */
    boolean isRunning() {
        return hasAskedForFrames || hasRepeated;
    }

    /** Scripts reach it by several names, to suit old browsers. */
    static boolean isFrameRequest(String name) {
        return name.endsWith("equestAnimationFrame") || name.equals("requestAnimFrame");
    }

    @Nullable
    Object call(String name, Arguments a) {
        switch (name) {
            case "setTimeout", "setInterval" -> start(a, name.equals("setInterval"));
            case "clearTimeout", "clearInterval" -> {
                Timers.Timer timer = a.get(0) instanceof Double id ? timers.remove(id) : null;
                if (timer != null) {
                    timer.cancel();
                }
            }
            case "cancelAnimationFrame" -> requested.keySet().removeIf(a.get(0)::equals);
            default -> {
                if (!isFrameRequest(name)) {
                    return null;
                }
                hasAskedForFrames = true;
                a.context().allocate(1, requested.size());
                requested.put(++lastId, a.get(0));
            }
        }
        return lastId;
    }

    private void start(Arguments a, boolean repeats) {
        ScriptContext context = a.context();
        double id = ++lastId;
        double seconds = Math.max(SHORTEST_MS, a.number(1)) / 1000;
        Object[] passed = a.from(2).values().toArray();
        Object callback = a.get(0) instanceof String code
                ? Objects.requireNonNullElse(
                        context.globals().field(code.replace("()", "").replace(";", "")), Nil.NIL)
                : a.get(0);
        context.allocate(2, timers.size());
        hasRepeated |= repeats
                || (callback instanceof ScriptFunction function
                        && LoopFacts.of(context).repeats(function.definition()));
        timers.put(
                id,
                repeats
                        ? context.timers().every(seconds, seconds, () -> context.call(callback, passed))
                        : context.timers().after(seconds, () -> {
                            timers.remove(id);
                            context.call(callback, passed);
                        }));
    }

    void runFrame(ScriptContext context) {
        if (!requested.isEmpty()) {
            Collection<Object> due = requested.values();
            requested = new LinkedHashMap<>();
            for (Object callback : due) {
                context.call(callback, now(context));
            }
        }
    }
}
