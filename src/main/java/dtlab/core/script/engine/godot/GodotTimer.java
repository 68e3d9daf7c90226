package dtlab.core.script.engine.godot;

import dtlab.core.script.frame.Hazard;
import dtlab.core.script.frame.Timers;
import dtlab.core.script.language.gdscript.GdSignal;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/**
 * A {@code Timer}, or what {@code create_timer} gives. It fires at most once in a frame. One that repeats carries its
 * lateness over, and one that is started again does not ({@code scene/main/timer.cpp}).
 */
final class GodotTimer extends ScriptObject {
    private final GdSignal timeout = new GdSignal();
    private final @Nullable Object handler;
    private double waitTime = 1;
    private boolean isOneShot;
    private boolean autostarts;
    private double due;
    private Timers.@Nullable Timer pending;

    /** {@code handler} is the script's function that the editor is taken to have connected. */
    GodotTimer(@Nullable Object handler) {
        this.handler = handler;
    }

    GodotTimer started(ScriptContext context, double seconds, boolean once) {
        waitTime = seconds > 0 ? seconds : waitTime;
        isOneShot = once;
        if (waitTime < Timers.SHORT_WAIT) {
            context.note(Hazard.SHORT_WAIT);
        }
        stop();
        await(context, context.clock().time());
        return this;
    }

    private void await(ScriptContext context, double from) {
        due = from + waitTime;
        pending = context.timers().when(() -> context.clock().time() >= due - Timers.SLACK, () -> {
            pending = null;
            if (!isOneShot) {
                await(context, due);
            }
            if (handler != null && !timeout.isHeard()) {
                context.call(handler);
            }
            timeout.emit(context);
        });
    }

    private void stop() {
        if (pending != null) {
            pending.cancel();
        }
        pending = null;
    }

    void enterTree(ScriptContext context) {
        if (autostarts) {
            started(context, waitTime, isOneShot);
        }
    }

    /** Whether a member of this name is a timer's. */
    static boolean has(String name) {
        return switch (name) {
            case "timeout", "wait_time", "one_shot", "autostart", "time_left", "start", "stop", "is_stopped" -> true;
            default -> false;
        };
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "timeout" -> timeout;
            case "wait_time" -> waitTime;
            case "one_shot" -> isOneShot;
            case "autostart" -> autostarts;
            case "time_left" ->
                pending == null ? 0.0 : Math.max(0, due - context.clock().time());
            default -> null;
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        switch (name) {
            case "wait_time" -> waitTime = context.number(value) > 0 ? context.number(value) : waitTime;
            case "one_shot" -> isOneShot = context.isTruthy(value);
            case "autostart" -> autostarts = context.isTruthy(value);
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        switch (name) {
            case "start" -> started(a.context(), a.number(0), isOneShot);
            case "stop" -> stop();
            default -> {
                return name.equals("is_stopped") ? (Object) (pending == null) : NodeMessages.call(this, name, a);
            }
        }
        return Nil.NIL;
    }
}
