package dtlab.core.script.engine.pygame;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The modules of Python that tell the time, wait or end the program. A date and a {@code timedelta} are numbers of seconds. */
final class SystemModule extends ScriptObject {
    static final Set<String> NAMES = Set.of("time", "sys", "asyncio", "datetime");

    /** What the system's clock reads at the start, so that a "last time" of 0 is long ago. */
    private static final double UPTIME = 1000;

    /** A longer sleep is a pause between rounds and no frame cap. In seconds. */
    private static final double LONGEST_FRAME = 0.25;

    private final String module;
    private final ProgramLoop loop;

    SystemModule(String module, ProgramLoop loop) {
        this.module = module;
        this.loop = loop;
    }

    /** Delays nothing. A short sleep caps the frame rate. */
    static Object sleep(ScriptContext context, ProgramLoop loop, double seconds, Object result) {
        if (seconds > 0
                && seconds <= LONGEST_FRAME
                && 1 / seconds < context.clock().frameCap()) {
            context.clock().frameCap(1 / seconds);
        }
        return loop.at(ProgramLoop.Stop.POLL, () -> result);
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("datetime") ? this : null;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "time", "perf_counter", "monotonic", "process_time", "now", "utcnow" -> read(context, 1);
            case "time_ns", "perf_counter_ns", "monotonic_ns" -> read(context, 1e9);
            case "sleep" -> sleep(context, loop, a.number(0), Nil.NIL);
            case "timedelta" -> 60 * part(a, "minutes") + part(a, "seconds") + part(a, "milliseconds") / 1000;
            case "exit" -> loop.exit();
            // The call of an async function has run it already.
            case "run", "create_task", "gather" -> module.equals("asyncio") ? a.get(0) : null;
            default -> null;
        };
    }

    private Object read(ScriptContext context, double unitsPerSecond) {
        return loop.at(
                ProgramLoop.Stop.CLOCK_READ, () -> (UPTIME + context.clock().time()) * unitsPerSecond);
    }

    private static double part(Arguments a, String unit) {
        return a.context().number(a.named().getOrDefault(unit, 0L));
    }

    @Override
    public List<String> parts() {
        return List.of();
    }
}
