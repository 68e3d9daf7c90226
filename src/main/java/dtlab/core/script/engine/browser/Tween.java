package dtlab.core.script.engine.browser;

import dtlab.core.script.frame.Timers;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Steps that an engine plays one after another. A step changes its target at its end: what lies between is timed by the engine, and is not modelled. */
public class Tween extends ScriptObject {
    /** What to do to the target after so many seconds. */
    public record Step(double seconds, Consumer<Object> action) {}

    private final List<Step> steps = new ArrayList<>();
    private double rounds = 1;
    private Timers.@Nullable Timer timer;

    public final List<Step> steps() {
        return steps;
    }

    public final Tween then(ScriptContext context, double seconds, Consumer<Object> action) {
        context.allocate(1, steps.size());
        steps.add(new Step(seconds, action));
        return this;
    }

    /** Infinity plays it for ever. */
    public final Tween rounds(double count) {
        rounds = count;
        return this;
    }

    public final void play(ScriptContext context, Object target) {
        play(context, target, 0);
    }

    private void play(ScriptContext context, Object target, int played) {
        if (played < rounds * steps.size()) {
            Step step = steps.get(played % steps.size());
            timer = context.timers().after(step.seconds(), () -> {
                context.spend(4);
                play(context, target, played + 1);
                step.action().accept(target);
            });
        }
    }

    public final void stop() {
        if (timer != null) {
            timer.cancel();
        }
    }
}
