package dtlab.core.script.engine.phaser;

import dtlab.core.script.engine.browser.Tween;
import dtlab.core.script.frame.Timers;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptList;
import dtlab.core.script.value.ScriptMap;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@code TimerEvent}. As in {@code Clock.update}, it keeps what is left over and catches up in a long frame. */
final class PhaserTimer extends ScriptObject {
    private final Timers.Timer timer;
    private double runsLeft;

    /** Takes the delay in ms, the callback, its arguments and its {@code this}, as {@code delayedCall} does. */
    PhaserTimer(Arguments a, double runs) {
        runsLeft = runs;
        with("paused", false);
        a.context().allocate(4, 0);
        timer = a.context().timers().every(a.number(0) / 1000, a.number(0) / 1000, () -> fire(a));
    }

    /** {@code addEvent} */
    static PhaserTimer of(ScriptContext context, Object given) {
        ScriptObject options = given instanceof ScriptObject object ? object : new ScriptObject();
        Object[] values = Stream.of("delay", "callback", "args", "callbackScope", "repeat", "loop")
                .map(name -> Objects.requireNonNullElse(options.field(name), Nil.NIL))
                .toArray();
        Arguments a = Arguments.of(context, values);
        return new PhaserTimer(a, a.isTruthy(5) || a.number(4) < 0 ? Double.POSITIVE_INFINITY : a.number(4) + 1);
    }

    /** {@code tweens.add}: its targets take their last values when it ends, unless it goes there and back or for ever. */
    static Tween tween(ScriptContext context, Object given) {
        var tween = new Tween();
        if (given instanceof ScriptMap options && !Objects.equals(options.field("repeat"), -1.0)) {
            double ms = context.number(Objects.requireNonNullElse(options.field("duration"), 1000.0))
                    + context.number(Objects.requireNonNullElse(options.field("delay"), 0.0));
            Object targets = Objects.requireNonNullElse(options.field("targets"), Nil.NIL);
            tween.then(context, ms / 1000, unused -> {
                for (String name : options.field("yoyo") == null
                        ? List.of("x", "y", "alpha", "angle", "scale")
                        : List.<String>of()) {
                    if (options.field(name) instanceof Double value) {
                        (targets instanceof ScriptList ? context.items(targets) : List.of(targets))
                                .forEach(target -> context.set(target, name, value));
                    }
                }
                if (options.field("onComplete") instanceof ScriptFunction callback) {
                    Object scope =
                            options.field(options.field("callbackScope") == null ? "onCompleteScope" : "callbackScope");
                    context.callOn(scope == null ? tween : scope, callback, tween, targets);
                }
            });
            tween.play(context, Nil.NIL);
        }
        return tween;
    }

    private void fire(Arguments a) {
        if (!Boolean.TRUE.equals(field("paused"))) {
            if (--runsLeft <= 0) {
                timer.cancel();
            }
            a.context().callOn(a.get(3), a.get(1), a.context().items(a.get(2)).toArray());
        }
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        if (!name.equals("remove") && !name.equals("destroy")) {
            return null;
        }
        timer.cancel();
        return Nil.NIL;
    }
}
