package dtlab.core.script.engine.unity;

import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.frame.GameClock;
import dtlab.core.script.frame.Hazard;
import dtlab.core.script.frame.Timers;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Coroutine;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptFunction;
import dtlab.core.script.value.ScriptObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The {@code MonoBehaviour} part of a script's object: its callbacks, coroutines and {@code Invoke}. A wait ends in the
 * first frame that is late enough, after {@code Update}, and the next wait counts from that frame; so a loop of short
 * waits runs slower at a low frame rate, as Unity's reference says of {@code WaitForSeconds}.
 */
final class Behaviour extends Component {

    private static final int MOST_WAITING = 2000;

    final ScriptObject instance;

    private final List<Routine> routines = new ArrayList<>();
    private final Map<String, List<Timers.Timer>> invoked = new HashMap<>();
    private boolean hasStarted;

    /** What a coroutine yields: {@code WaitForSeconds} and its like, by the name of the class. */
    static final class Wait extends ScriptObject {
        private final String kind;
        private final Object argument;

        Wait(String kind, Arguments a) {
            this.kind = kind;
            argument = a.get(0);
            if (kind.startsWith("WaitForSeconds") && a.number(0) < Timers.SHORT_WAIT) {
                a.context().note(Hazard.SHORT_WAIT);
            }
        }
    }

    /** A running coroutine, with those that it has yielded to. */
    private static final class Routine extends ScriptObject {
        private final Object source;
        private final ArrayDeque<Coroutine> stack = new ArrayDeque<>();
        private BooleanSupplier isDue = () -> true;
        private boolean awaitsStep;
        private long frame;
        private @Nullable Routine waiter;

        Routine(Object source, Coroutine first) {
            this.source = source;
            stack.push(first);
        }
    }

    Behaviour(GameObject owner, ScriptObject instance) {
        super(owner);
        this.instance = instance;
    }

    /** Whether it has started a coroutine or used {@code Invoke}. */
    boolean hasWaited() {
        return hasStarted || !invoked.isEmpty();
    }

    /** Calls a method if there is one, with stand-ins for its parameters. One that yields runs as a coroutine. */
    void send(ScriptContext context, String method) {
        if (instance.inherited(method) instanceof ScriptFunction function) {
            Object[] arguments = function.definition().parameters().isEmpty()
                    ? new Object[0]
                    : new UpdateDriver(1).standIns(context, function);
            if (context.callMethod(instance, method, arguments) instanceof Coroutine steps) {
                start(context, method, steps);
            }
        }
    }

    private Object start(ScriptContext context, Object source, Coroutine steps) {
        var routine = new Routine(source, steps);
        hasStarted = true;
        if (routines.size() < MOST_WAITING) {
            routines.add(routine);
        }
        advance(context, routine);
        return routine;
    }

    /** Goes on with the coroutines whose wait is over: those that wait for a physics step, or the others. */
    void resume(ScriptContext context, boolean afterStep) {
        for (int i = 0, count = routines.size(); i < count && owner.isActive(); i++) {
            Routine routine = routines.get(i);
            boolean isTime = afterStep
                    ? routine.awaitsStep
                    : !routine.awaitsStep && routine.frame < context.clock().frames();
            if (isTime && !routine.stack.isEmpty() && routine.isDue.getAsBoolean()) {
                advance(context, routine);
            }
        }
        routines.removeIf(routine -> routine.stack.isEmpty() || !owner.isActive());
    }

    /** One that ends lets the coroutine which waits for it go on at once. */
    private void advance(ScriptContext context, Routine first) {
        for (Routine routine = first; routine != null && !routine.stack.isEmpty(); ) {
            run(context, routine);
            routine = routine.stack.isEmpty() ? routine.waiter : null;
        }
    }

    private void run(ScriptContext context, Routine routine) {
        for (Coroutine top = routine.stack.peek(); top != null; top = routine.stack.peek()) {
            context.spend(routine.stack.size());
            Object yielded = top.resume(Nil.NIL);
            if (top.isDone()) {
                routine.stack.remove(top);
            } else if (yielded instanceof Coroutine inner) {
                routine.stack.push(inner);
            } else {
                if (yielded instanceof Routine other) {
                    other.waiter = routine;
                }
                routine.frame = context.clock().frames();
                routine.awaitsStep = yielded instanceof Wait wait && wait.kind.equals("WaitForFixedUpdate");
                routine.isDue = yielded instanceof Wait wait
                        ? endOf(context, wait)
                        : yielded instanceof Routine other ? other.stack::isEmpty : () -> true;
                return;
            }
        }
    }

    private static BooleanSupplier endOf(ScriptContext context, Wait wait) {
        GameClock clock = context.clock();
        boolean isReal = wait.kind.equals("WaitForSecondsRealtime");
        if (isReal || wait.kind.equals("WaitForSeconds")) {
            double end = (isReal ? clock.realTime() : clock.time()) + context.number(wait.argument) - Timers.SLACK;
            return () -> (isReal ? clock.realTime() : clock.time()) >= end;
        }
        return wait.argument == Nil.NIL
                ? () -> true
                : () -> context.isTruthy(context.call(wait.argument)) == wait.kind.equals("WaitUntil");
    }

    @Override
    void enable(ScriptContext context, boolean enabled) {
        boolean wasActive = isActive();
        super.enable(context, enabled);
        if (wasActive != isActive() && context.clock().frames() > 0) {
            send(context, enabled ? "OnEnable" : "OnDisable");
        }
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        switch (name) {
            case "StartCoroutine" -> {
                Object steps = a.get(0) instanceof String method
                        ? context.callMethod(
                                instance, method, a.from(1).values().toArray())
                        : a.get(0);
                return steps instanceof Coroutine coroutine ? start(context, a.get(0), coroutine) : Nil.NIL;
            }
            case "StopCoroutine", "StopAllCoroutines" -> {
                context.spend(routines.size());
                for (Routine routine : routines) {
                    if (a.size() == 0 || routine.equals(a.get(0)) || routine.source.equals(a.get(0))) {
                        routine.stack.clear();
                    }
                }
            }
            case "Invoke", "InvokeRepeating" -> invokeLater(a, name.equals("InvokeRepeating"));
            case "CancelInvoke" -> pending(a).forEach(Timers.Timer::cancel);
            case "IsInvoking" -> {
                return !pending(a).isEmpty();
            }
            case "SendMessage", "BroadcastMessage" -> context.callMethod(instance, a.text(0), a.get(1));
            default -> {
                return super.call(name, a);
            }
        }
        return Nil.NIL;
    }

    private void invokeLater(Arguments a, boolean repeats) {
        ScriptContext context = a.context();
        String method = a.text(0);
        Runnable action = () -> {
            if (exists()) {
                send(context, method);
            }
        };
        List<Timers.Timer> timers = invoked.computeIfAbsent(method, any -> new ArrayList<>());
        context.allocate(1, timers.size());
        context.spend(timers.size() / 16);
        timers.removeIf(Timers.Timer::isEnded);
        if (timers.size() < MOST_WAITING) {
            timers.add(
                    repeats
                            ? context.timers().every(a.number(1), a.number(2), action)
                            : context.timers().after(a.number(1), action));
        }
    }

    /** The calls still to come of the method that the first argument names, or of all. */
    private List<Timers.Timer> pending(Arguments a) {
        var pending = new ArrayList<Timers.Timer>();
        invoked.forEach((method, timers) -> {
            if (!a.has(0) || method.equals(a.text(0))) {
                a.context().spend(timers.size());
                timers.removeIf(Timers.Timer::isEnded);
                pending.addAll(timers);
            }
        });
        return pending;
    }

    @Override
    public List<String> parts() {
        return owner.parts();
    }

    @Override
    public @Nullable Object part(String name) {
        return owner.part(name);
    }
}
