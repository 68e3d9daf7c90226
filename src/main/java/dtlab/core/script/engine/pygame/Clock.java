package dtlab.core.script.engine.pygame;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/**
 * {@code pygame.time.Clock}, after {@code src_c/time.c} of pygame-ce: {@code tick} gives the difference of two readings in
 * whole milliseconds, so no time is lost.
 */
final class Clock extends ScriptObject {
    /** A sum of frames may fall this far short of a whole millisecond. */
    private static final double SLACK = 1e-6;

    private final ProgramLoop loop;

    /** The reading at the latest tick; negative for a clock of another file, which ticks once in every frame. */
    private long last;

    private long passed;

    /** Without a context, it is another file's. */
    Clock(ProgramLoop loop, @Nullable ScriptContext context) {
        this.loop = loop;
        last = context == null ? -1 : millis(context);
    }

    static long millis(ScriptContext context) {
        return whole(context.clock().time());
    }

    private static long whole(double seconds) {
        return (long) Math.min(0x1p60, Math.floor(seconds * 1000 + SLACK));
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "tick", "tick_busy_loop" -> {
                context.clock().frameCap(context.number(a.named().getOrDefault("framerate", a.get(0))));
                yield loop.at(ProgramLoop.Stop.TICK, () -> tick(context));
            }
            case "get_time", "get_rawtime" -> loop.isRunning() && last >= 0 ? passed : frameMillis(context);
            case "get_fps" -> 1 / context.clock().dt();
            default -> null;
        };
    }

    private long tick(ScriptContext context) {
        passed = last < 0 ? frameMillis(context) : millis(context) - last;
        last = millis(context);
        return passed;
    }

    private static long frameMillis(ScriptContext context) {
        return millis(context) - whole(context.clock().time() - context.clock().dt());
    }
}
