package dtlab.core.script.engine.godot;

import dtlab.core.script.frame.Timers;
import dtlab.core.script.language.gdscript.GdSignal;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.Vec;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A {@code Tween}. It goes by time, whatever the frame rate. Every transition is taken to be linear, and it plays once. */
final class GodotTween extends ScriptObject {
    private final GdSignal finished = new GdSignal();
    /** When its latest step starts, and when all end, in seconds after it is made. */
    private double stepStart;

    private double end;
    private int unfinished;
    private boolean isParallel;
    private boolean joinsNext;
    private boolean isKilled;

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return name.equals("finished") ? finished : null;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case "tween_property" -> property(a, null, 2, append(a.number(3)));
            case "interpolate_property" -> property(a, a.has(2) ? a.get(2) : null, 3, a.number(7));
            case "tween_interval" -> play(context, append(a.number(0)), a.number(0), share -> {});
            case "tween_callback" -> play(context, append(0), 0, share -> context.call(a.get(0)));
            case "tween_method" ->
                play(
                        context,
                        append(a.number(3)),
                        a.number(3),
                        share -> context.call(a.get(0), CommonMath.lerp(a.from(1), share)));
            case "set_parallel" -> isParallel = !a.has(0) || a.isTruthy(0);
            case "parallel" -> joinsNext = true;
            case "kill", "stop" -> isKilled = true;
            case "is_running", "is_valid" -> {
                return !isKilled && unfinished > 0;
            }
            // The rest choose an easing and the like, and are called in a chain.
            default -> {}
        }
        return this;
    }

    /** Adds a step, and gives the time until it starts. */
    private double append(double seconds) {
        stepStart = isParallel || joinsNext ? stepStart : end;
        joinsNext = false;
        end = Math.max(end, stepStart + seconds);
        return stepStart;
    }

    /** The arguments are an object and a path such as {@code modulate:a}; and from {@code last} on, the final value and the duration. */
    private void property(Arguments a, @Nullable Object from, int last, double delay) {
        ScriptContext context = a.context();
        String path = a.text(1);
        int colon = path.indexOf(':');
        String name = path.substring(colon + 1);
        Object[] ends = {from == null ? Nil.NIL : copy(from), copy(a.get(last))};
        play(context, delay, a.number(last + 1), share -> {
            Object owner = colon < 0 ? a.get(0) : context.get(a.get(0), path.substring(0, colon));
            ends[0] = ends[0] == Nil.NIL ? copy(context.get(owner, name)) : ends[0];
            context.set(owner, name, CommonMath.lerp(Arguments.of(context, ends), share));
        });
    }

    private static Object copy(Object value) {
        return value instanceof Vec vector ? vector.copy() : value;
    }

    /** Gives {@code apply} the share of the step that is done, in each frame of it. */
    private void play(ScriptContext context, double delay, double seconds, DoubleConsumer apply) {
        double start = context.clock().time() + delay;
        unfinished++;
        context.timers()
                .when(
                        () -> {
                            context.spend(8);
                            double elapsed = context.clock().time() - start;
                            boolean isOver = elapsed >= seconds - Timers.SLACK;
                            if (!isKilled && (isOver || elapsed > 0)) {
                                apply.accept(isOver ? 1 : elapsed / seconds);
                            }
                            return isKilled || isOver;
                        },
                        () -> {
                            if (--unfinished == 0 && !isKilled) {
                                finished.emit(context);
                            }
                        });
    }
}
