package dtlab.core.script;

import dtlab.core.script.rule.Rule;
import dtlab.core.script.rule.Vocabulary;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A rule bound to a scene's names, which runs on a state array: the scene's slots first, then the rule's variables. */
public final class Program {
    /** After this many steps a rule is worth a class of its own, see {@link HiddenClassOp}. */
    private static final int HOT_STEPS = 500_000;

    /**
     * What a rule finds around it.
     *
     * @param slots the names of the first slots of the state
     * @param start the scene's starting state, which may have more slots than have names
     * @param constants the params, and what follows from them
     */
    public record Scope(
            List<String> slots, List<Double> start, Map<String, Double> constants, double designFps, long seed) {
        /** Nothing but the block, at rest at the origin. */
        public static Scope free(long seed) {
            return new Scope(Vocabulary.BLOCK, List.of(0.0, 0.0, 0.0, 0.0), Map.of(), 60, seed);
        }
    }

    /** The ops, shared by all seeds. Threads may race on the count; either op gives the same results. */
    private static final class Code {
        Op update;
        int steps;

        Code(Op update) {
            this.update = update;
        }
    }

    private final Rule rule;
    private final Scope scope;
    private final List<String> names;
    private final Op start;
    private final Code code;
    private final long seed;

    private Program(Rule rule, Scope scope, List<String> names, Op start, Code code, long seed) {
        this.rule = rule;
        this.scope = scope;
        this.names = names;
        this.start = start;
        this.code = code;
        this.seed = seed;
    }

    /** Fails, with a line and a column, if the rule reads a name that nothing gives a value. */
    public static Program of(Rule rule, Scope scope) {
        var slots = new LinkedHashSet<>(scope.slots());
        // A name with a space in it is one that no rule can reach.
        IntStream.range(scope.slots().size(), scope.start().size()).forEach(slot -> slots.add(" " + slot));
        slots.addAll(rule.variables());
        slots.addAll(rule.usesRandom() ? Translator.RANDOM_SLOTS : List.of());
        List<String> names = new NameIndex(slots);
        var translator = new Translator(scope, names, null);
        return new Program(
                rule,
                scope,
                names,
                translator.block(rule.start()),
                new Code(translator.update(rule.update())),
                scope.seed());
    }

    public Program withSeed(long other) {
        return new Program(rule, scope, names, start, code, other);
    }

    /** The state after the start block, in a new array. */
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
        int random = slot(Translator.RANDOM_SLOTS.get(0));
        if (random >= 0) {
            state[random + 1] = (double) (seed >>> 32);
            state[random + 2] = (double) (seed & 0xFFFFFFFFL);
        }
        return state;
    }

    /** Runs the update once; {@code t} is the game time at the step's start. */
    public void step(double[] state, double dt, double t) {
        if (code.steps <= HOT_STEPS && code.steps++ == HOT_STEPS) {
            code.update = HiddenClassOp.copyFor(code.update);
        }
        code.update.run(state, dt, t);
    }

    /** Runs the update once, and tells what each line that ran read and wrote. */
    public List<LineTrace> trace(double[] state, double dt, double t) {
        var lines = new TreeMap<Integer, LineTrace>();
        new Translator(scope, names, (line, name, value, written) -> {
                    LineTrace trace = lines.computeIfAbsent(
                            line, number -> new LineTrace(number, new LinkedHashMap<>(), new LinkedHashMap<>()));
                    if (written) {
                        trace.wrote().put(name, value);
                    } else {
                        trace.read().putIfAbsent(name, value);
                    }
                })
                .update(rule.update())
                .run(state, dt, t);
        return List.copyOf(lines.values());
    }

    /** Where a variable is in the state, or -1. */
    public int slot(String name) {
        return names.indexOf(Vocabulary.canonical(name));
    }

    /** The names of all that the state holds, in order. */
    public List<String> variables() {
        return names.stream().filter(name -> !name.startsWith(" ")).toList();
    }
}
