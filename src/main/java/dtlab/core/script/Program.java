package dtlab.core.script;

import dtlab.core.loop.Callback;
import dtlab.core.math.Instants;
import dtlab.core.scene.Slot;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A script bound to a scene's names. It runs on a state array: the scene's slots first, then the script's variables.
 */
public final class Program implements UpdateCode {
    /** The steps after which a handler is given to the optimizer. Lower wastes time on short runs; higher, on long ones. */
    private static final int HOT_STEPS = 500_000;

    /** The hidden slot that counts the fixed handler's ticks. Being in the state, the count is part of any copy of it. */
    private static final String TICKS = " ticks";

    /** The most ticks that one frame catches up on. The rest are dropped, so that a frame's work is bounded. */
    private static final int MOST_TICKS = 300;

    private static volatile Optimizer optimizer = Optimizer.NONE;

    /**
     * What a script finds around it.
     *
     * @param slots the names of the first slots of the state
     * @param start the scene's starting state, which may have more slots than have names
     * @param constants the params, and what follows from them
     */
    public record Scope(
            List<String> slots, List<Double> start, Map<String, Double> constants, double designFps, long seed) {
        /** Nothing but the block, at rest at the origin. */
        public static Scope free(long seed) {
            return new Scope(Slot.BLOCK, List.of(0.0, 0.0, 0.0, 0.0), Map.of(), 60, seed);
        }
    }

    /** One handler's code, shared by all seeds. Threads may race on the count; either op gives the same results. */
    private static final class Code {
        private Op op;
        private int steps;

        Code(Op op) {
            this.op = op;
        }

        void run(double[] state, double dt, double t) {
            if (steps <= HOT_STEPS && steps++ == HOT_STEPS) {
                op = optimizer.optimize(op);
            }
            op.run(state, dt, t);
        }
    }

    private final Script script;
    private final Scope scope;
    private final List<String> names;
    private final Op start;
    private final Code[] handlers;
    private final long seed;

    /** The slot of {@link #TICKS}, or -1. */
    private final int ticks;

    private Program(Script script, Scope scope, List<String> names, Op start, Code[] handlers, long seed) {
        this.script = script;
        this.scope = scope;
        this.names = names;
        this.start = start;
        this.handlers = handlers;
        this.seed = seed;
        ticks = names.indexOf(TICKS);
    }

    /** Sets the optimizer of all programs. It changes their speed and never their results. */
    public static void useOptimizer(Optimizer platformOptimizer) {
        optimizer = platformOptimizer;
    }

    /** Fails, with a line and a column, if the script reads a name that nothing gives a value. */
    public static Program of(Script script, Scope scope) {
        var slots = new LinkedHashSet<>(scope.slots());
        // A name with a space in it is one that no script can reach.
        IntStream.range(scope.slots().size(), scope.start().size()).forEach(slot -> slots.add(" " + slot));
        slots.addAll(script.variables());
        slots.addAll(script.usesRandom() ? OpCompiler.RANDOM_SLOTS : List.of());
        slots.addAll(script.handles(Callback.FIXED) ? List.of(TICKS) : List.of());
        slots.addAll(GameKeys.memory(script, scope));
        List<String> names = new NameIndex(slots);
        Op start = new OpCompiler(script.language(), scope, names, OpCompiler.START, null).block(script.start());
        return new Program(script, scope, names, start, compile(script, scope, names, null), scope.seed());
    }

    private static Code[] compile(
            Script script, Scope scope, List<String> names, OpCompiler.@Nullable Watcher watcher) {
        return IntStream.range(0, script.handlers().size())
                .mapToObj(i -> new Code(new OpCompiler(script.language(), scope, names, i, watcher)
                        .update(script.handlers().get(i).body())))
                .toArray(Code[]::new);
    }

    public Program withSeed(long other) {
        return new Program(script, scope, names, start, handlers, other);
    }

    /** The state after the start block, in a new array. */
    @Override
    public double[] start() {
        double[] state = blank();
        start.run(state, 0, 0);
        return state;
    }

    /** The state before the start block. An assigned param starts at its value, and other variables at 0. */
    public double[] blank() {
        double[] state = new double[names.size()];
        Arrays.setAll(
                state,
                slot -> slot < scope.start().size()
                        ? scope.start().get(slot)
                        : scope.constants().getOrDefault(names.get(slot), 0.0));
        int random = slot(OpCompiler.RANDOM_SLOTS.get(0));
        if (random >= 0) {
            state[random + 1] = (double) (seed >>> 32);
            state[random + 2] = (double) (seed & 0xFFFFFFFFL);
        }
        return state;
    }

    /**
     * Runs one frame: the fixed handler for each of its ticks that has ended by the frame's end, and then each other
     * handler once. {@code t} is the game time at the frame's start.
     */
    @Override
    public void step(double[] state, double dt, double t) {
        if (handlers.length == 1 && ticks < 0) {
            handlers[0].run(state, dt, t);
            return;
        }
        if (ticks >= 0) {
            double tick = script.language().tickSeconds();
            double due = Math.floor((t + dt) / tick * (1 + Instants.SLACK));
            double owed = Math.min(due - state[ticks], MOST_TICKS);
            for (int i = 0; i < owed; i++) {
                run(Callback.FIXED, state, tick, (due - owed + i) * tick);
            }
            state[ticks] = Math.max(state[ticks], due);
        }
        run(Callback.UPDATE, state, dt, t);
    }

    /** Runs one of the script's handlers once. */
    public void run(int handler, double[] state, double dt, double t) {
        handlers[handler].run(state, dt, t);
    }

    /** Runs each handler of one callback once, for a loop that counts the ticks itself. */
    public void run(Callback callback, double[] state, double dt, double t) {
        for (int i = 0; i < handlers.length; i++) {
            if (script.handlers().get(i).callback() == callback) {
                handlers[i].run(state, dt, t);
            }
        }
    }

    /** Lets {@code runner} run a copy of this program, and tells what each line that ran read and wrote. */
    public List<LineTrace> trace(Consumer<Program> runner) {
        var lines = new TreeMap<Integer, LineTrace>();
        Code[] watched = compile(script, scope, names, (line, name, value, written) -> {
            LineTrace trace = lines.computeIfAbsent(
                    line, number -> new LineTrace(number, new LinkedHashMap<>(), new LinkedHashMap<>()));
            if (written) {
                trace.wrote().put(name, value);
            } else {
                trace.read().putIfAbsent(name, value);
            }
        });
        runner.accept(new Program(script, scope, names, start, watched, seed));
        return List.copyOf(lines.values());
    }

    /** Traces one {@link #step}. */
    public List<LineTrace> trace(double[] state, double dt, double t) {
        return trace(traced -> traced.step(state, dt, t));
    }

    /** Where a variable is in the state, or -1. */
    public int slot(String name) {
        return names.indexOf(script.language().canonical(name));
    }

    /** The names of all that the state holds, in order. */
    public List<String> variables() {
        return names.stream().filter(name -> !name.startsWith(" ")).toList();
    }
}
