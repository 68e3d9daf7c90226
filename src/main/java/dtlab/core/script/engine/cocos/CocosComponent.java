package dtlab.core.script.engine.cocos;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The engine's part of a script's component, or one of the engine's own. Scheduling follows {@code CallbackTimer} in
 * {@code scheduler.ts}: a callback runs at most once in a frame, and its timer then starts again from zero.
 */
final class CocosComponent extends ScriptObject {
    private static final int MOST_SCHEDULED = 200;

    /** Sums of frames may fall this far short of the time that they add up to. */
    private static final double SLACK = 1e-9;

    private static final class Scheduled {
        final Object callback;
        final double interval;
        double wait;
        double runsLeft;
        double elapsed;

        Scheduled(Object callback, double interval, double runs, double delay) {
            this.callback = callback;
            this.interval = interval;
            runsLeft = runs;
            wait = delay > 0 ? delay : interval;
        }
    }

    private final CocosModel model;
    private final CocosNode node;
    private final @Nullable ScriptObject script;
    private final List<Scheduled> scheduled = new ArrayList<>();
    private boolean hasScheduled;

    CocosComponent(CocosModel model, CocosNode node, @Nullable ScriptObject script) {
        this.model = model;
        this.node = node;
        this.script = script;
        if (script != null) {
            with("node", node);
        }
    }

    boolean hasFrameCode() {
        return hasScheduled
                || (script != null && (script.inherited("update") != null || script.inherited("lateUpdate") != null));
    }

    void send(ScriptContext context, String callback, Object... arguments) {
        if (script != null) {
            context.callMethod(script, callback, arguments);
        }
    }

    private boolean isRunning() {
        return node.isActive() && !Boolean.FALSE.equals(field("enabled"));
    }

    void update(ScriptContext context, String callback) {
        if (isRunning()) {
            send(context, callback, context.clock().frameDt());
        }
    }

    void runScheduled(ScriptContext context) {
        for (int i = 0, count = scheduled.size(); i < count && isRunning(); i++) {
            Scheduled each = scheduled.get(i);
            each.elapsed += context.clock().frameDt();
            if (each.runsLeft > 0 && each.elapsed + SLACK >= each.wait) {
                each.runsLeft--;
                context.callOn(Objects.requireNonNullElse(script, this), each.callback, each.elapsed);
                each.elapsed = 0;
                each.wait = each.interval;
            }
        }
        scheduled.removeIf(each -> !(each.runsLeft > 0));
    }

    /** A callback that is scheduled already keeps its timer. */
    private void schedule(Object callback, double interval, double runs, double delay) {
        hasScheduled |= runs > 1;
        if (scheduled.size() < MOST_SCHEDULED
                && scheduled.stream().noneMatch(each -> each.runsLeft > 0 && isSame(each.callback, callback))) {
            scheduled.add(new Scheduled(callback, interval, runs, delay));
        }
    }

    /** A method is bound anew each time that it is read, so methods are told apart by their code. */
    private static boolean isSame(Object one, Object other) {
        return one.equals(other)
                || (one instanceof ScriptFunction first
                        && other instanceof ScriptFunction second
                        && !first.definition().name().isEmpty()
                        && first.definition().span().equals(second.definition().span()));
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "node" -> node;
            case "enabled" -> with(name, true).field(name);
            case "isValid" -> node.isActive();
            case "opacity" -> script == null ? (Object) 255.0 : null;
            case "width", "height" -> script == null ? (Object) CocosNode.SIZE : null;
            case "progress", "fillRange", "zoomRatio" -> script == null ? (Object) 1.0 : null;
            default -> null;
        };
    }

    @Override
    public boolean setProperty(ScriptContext context, String name, Object value) {
        if (name.equals("enabled")) {
            with(name, context.isTruthy(value));
        }
        return name.equals("enabled");
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        switch (name) {
            case "schedule" ->
                schedule(
                        a.get(0),
                        a.number(1),
                        a.get(2) instanceof Double repeats ? repeats + 1 : Double.POSITIVE_INFINITY,
                        a.number(3));
            case "scheduleOnce" -> schedule(a.get(0), 0, 1, a.number(1));
            case "unschedule", "unscheduleAllCallbacks" ->
                scheduled.forEach(
                        each -> each.runsLeft = !a.has(0) || isSame(each.callback, a.get(0)) ? 0 : each.runsLeft);
            case "destroy" -> with("enabled", false);
            case "getComponent", "addComponent", "getComponentInChildren" -> {
                return node.call(name, a);
            }
            default -> {
                return model.input().subscribe(name, a.text(0), a) ? Nil.NIL : null;
            }
        }
        return Nil.NIL;
    }
}
