package dtlab.core.check.compare;

import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.Script;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import dtlab.core.script.flow.Reports;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Which of a script's variables feed which, and which of them carry over from one step to the next. */
public final class Dataflow {
    /** Stands for {@code random()} among the names that are read. */
    private static final String DICE = " random";

    private final Script script;

    /** What each variable's assignments read, with the conditions that they stand under. */
    private final Map<String, Set<String>> sources = new HashMap<>();

    private final Map<String, Set<String>> readers = new HashMap<>();

    /** The same without the conditions and the start block: what flows into its value in a step. */
    private final Map<String, Set<String>> operands = new HashMap<>();

    /** Those that the handlers assign, in order of appearance. */
    private final Set<String> changing = new LinkedHashSet<>();

    /** Those that a frame may read before it has assigned them. */
    private final Set<String> readFirst = new HashSet<>();

    private final Set<String> state = new LinkedHashSet<>();

    public Dataflow(Script script) {
        this.script = script;
        visit(script.start(), Set.of(), new HashSet<>(), false);
        var assigned = new HashSet<String>();
        for (Script.Handler handler : script.handlers()) {
            visit(handler.body(), Set.of(), assigned, true);
        }
        for (String name : changing) {
            boolean always = assigned.contains(name);
            boolean carried = readFirst.contains(name) ? !always || feedsItself(name) : !always && isOutput(name);
            if (carried && !isClock(name) && !name.equals(Script.LOG)) {
                state.add(name);
            }
        }
    }

    private void visit(List<Statement> block, Set<String> guards, Set<String> assigned, boolean inHandler) {
        for (Statement statement : block) {
            // The flags of a marked script are no part of it.
            if (statement instanceof Statement.Assign assign && !assign.name().startsWith(Coverage.FLAG)) {
                Set<String> read = reads(assign);
                noteReads(read, assigned, inHandler);
                if (inHandler) {
                    changing.add(assign.name());
                    operands.computeIfAbsent(assign.name(), name -> new HashSet<>())
                            .addAll(read);
                }
                read.addAll(guards);
                sources.computeIfAbsent(assign.name(), name -> new LinkedHashSet<>())
                        .addAll(read);
                read.forEach(source -> readers.computeIfAbsent(source, name -> new LinkedHashSet<>())
                        .add(assign.name()));
                assigned.add(assign.name());
            } else if (statement instanceof Statement.If choice) {
                visit(choice, guards, assigned, inHandler);
            }
        }
    }

    /** After an {@code if}, only what every branch assigns is sure to be assigned. */
    private void visit(Statement.If choice, Set<String> outer, Set<String> assigned, boolean inHandler) {
        var guards = new LinkedHashSet<>(outer);
        var bodies = new ArrayList<List<Statement>>();
        for (Statement.Branch branch : choice.branches()) {
            noteReads(reads(branch.condition()), assigned, inHandler);
            guards.addAll(reads(branch.condition()));
            bodies.add(branch.body());
        }
        bodies.add(choice.otherwise());
        Set<String> everywhere = null;
        for (List<Statement> body : bodies) {
            var fresh = new HashSet<String>();
            Statement.walk(
                    body,
                    inner -> {
                        if (inner instanceof Statement.Assign assign && !assigned.contains(assign.name())) {
                            fresh.add(assign.name());
                        }
                    },
                    expr -> {});
            visit(body, guards, assigned, inHandler);
            fresh.removeIf(name -> !assigned.remove(name));
            if (everywhere == null) {
                everywhere = fresh;
            } else {
                everywhere.retainAll(fresh);
            }
        }
        assigned.addAll(Objects.requireNonNull(everywhere));
    }

    private void noteReads(Set<String> read, Set<String> assigned, boolean inHandler) {
        for (String name : read) {
            if (inHandler && !assigned.contains(name)) {
                readFirst.add(name);
            }
        }
    }

    private Set<String> reads(Statement.Assign assign) {
        Set<String> read = reads(assign.value());
        if (!assign.operator().equals("=")) {
            read.add(assign.name());
        }
        return read;
    }

    /** {@code this.speed} may mean {@code speed}, so both count. */
    public Set<String> reads(Expr expr) {
        var names = new LinkedHashSet<String>();
        expr.walk(part -> {
            if (part instanceof Expr.Variable variable) {
                names.add(variable.name());
                names.add(script.language().unqualified(variable.name()));
            } else if (part instanceof Expr.Call call && call.function() == Builtin.RANDOM) {
                names.add(DICE);
            }
        });
        return names;
    }

    private boolean isClock(String name) {
        return script.language().isDt(name) || name.equals("t");
    }

    private boolean feedsItself(String name) {
        Set<String> direct = sources.getOrDefault(name, Set.of());
        return direct.contains(name)
                || reach(direct, sources, any -> true, Integer.MAX_VALUE).contains(name);
    }

    private static Set<String> reach(
            Collection<String> from, Map<String, Set<String>> edges, Predicate<String> through, int most) {
        var found = new LinkedHashSet<>(from);
        var waiting = new ArrayDeque<>(from);
        while (!waiting.isEmpty() && found.size() < most) {
            String name = waiting.remove();
            for (String next : through.test(name) ? edges.getOrDefault(name, Set.of()) : Set.<String>of()) {
                if (found.add(next)) {
                    waiting.add(next);
                }
            }
        }
        return found;
    }

    /** The variables that the handlers assign. */
    public Set<String> changing() {
        return changing;
    }

    /**
     * Whether a variable carries over. A copy of something else, such as last frame's dt or key, does not count: it
     * has no history of its own.
     */
    public boolean isState(String name) {
        return state.contains(name);
    }

    /** Whether its own past flows into its value, as a counter's does. */
    public boolean accumulates(String name) {
        return operands.getOrDefault(name, Set.of()).contains(name);
    }

    /** Whether no other variable reads it. */
    public boolean isOutput(String name) {
        Set<String> others = readers.getOrDefault(name, Set.of());
        return others.isEmpty() || (others.size() == 1 && others.contains(name));
    }

    /** Whether other variables depend on it only through conditions, as they do on a timer. */
    public boolean onlyTriggers(String name) {
        return readers.getOrDefault(name, Set.of()).stream()
                .noneMatch(other -> !other.equals(name)
                        && operands.getOrDefault(other, Set.of()).contains(name));
    }

    /**
     * Whether it counts frames only to tell the first one or two from the rest, as in {@code if (frames > 0)}: it goes up
     * by one, and is otherwise only compared with a small number.
     */
    public boolean onlyFindsFirstFrames(String name) {
        var changes = new ArrayList<Statement.Assign>();
        var uses = new ArrayList<Expr>();
        script.handlers()
                .forEach(handler -> Statement.walk(
                        handler.body(),
                        statement -> {
                            if (statement instanceof Statement.Assign assign
                                    && assign.name().equals(name)) {
                                changes.add(assign);
                            }
                        },
                        uses::add));
        if (changes.size() != 1) {
            return false;
        }
        Statement.Assign change = changes.get(0);
        Expr one = new Expr.Constant(1);
        Expr own = new Expr.Variable(SourcePosition.NOWHERE, name);
        boolean spelledOut = change.operator().equals("=")
                && change.value().withoutPositions().equals(new Expr.Chain(List.of(own, one), List.of("+")));
        long reads = uses.stream().filter(expr -> isVariable(expr, name)).count() - (spelledOut ? 1 : 0);
        return (spelledOut || (change.operator().equals("+=") && change.value().equals(one)))
                && reads > 0
                && reads
                        == uses.stream()
                                .filter(expr -> comparesWithFew(expr, name))
                                .count();
    }

    private static boolean isVariable(Expr expr, String name) {
        return expr instanceof Expr.Variable variable && variable.name().equals(name);
    }

    private static boolean comparesWithFew(Expr expr, String name) {
        return expr instanceof Expr.Chain chain
                && chain.operators().size() == 1
                && chain.operators().get(0).matches("[<>]=?|[!=]=")
                && chain.operands().stream().anyMatch(side -> isVariable(side, name))
                && chain.operands().stream()
                        .anyMatch(side ->
                                side instanceof Expr.Constant few && Math.abs(few.value()) <= Reports.FIRST_FRAMES);
    }

    /** The block's x and y; and a dotted x, y or z that carries over, or that nothing else reads. */
    public boolean isPosition(String name) {
        return name.equals("x")
                || name.equals("y")
                || ((name.equals("z") || name.endsWith(".x") || name.endsWith(".y") || name.endsWith(".z"))
                        && (isState(name) || isOutput(name)));
    }

    /** Whether a player sees the variable itself, and not only what comes of it. */
    public boolean isSeen(String name) {
        return isOutput(name) || isPosition(name);
    }

    /** A variable and the nearest that feed it, until there are about {@code most}. */
    public Set<String> upstream(String name, int most) {
        return reach(List.of(name), sources, any -> true, most);
    }

    /** Some variables and all that they feed. */
    public Set<String> downstream(Collection<String> names) {
        return reach(names, readers, any -> true, Integer.MAX_VALUE);
    }

    /** What an expression's value is made of, following temporaries back to state, constants and dt. */
    public Set<String> ingredients(Expr expr) {
        return reach(reads(expr), operands, name -> !isState(name), Integer.MAX_VALUE);
    }

    /** Whether an expression holds the step's size, directly or through temporaries. */
    public boolean isTimed(Expr expr) {
        return ingredients(expr).stream()
                .anyMatch(name -> script.language().isDt(name) || (name.equals("step") && !sources.containsKey(name)));
    }

    /** Whether an expression holds a fresh random number, directly or through temporaries. */
    public boolean isRandom(Expr expr) {
        return ingredients(expr).contains(DICE);
    }

    /** A variable, what feeds it, and what those feed in turn: all that a change for its sake can touch. */
    public Set<String> neighbourhood(String name) {
        List<String> moving = upstream(name, Integer.MAX_VALUE).stream()
                .filter(changing::contains)
                .toList();
        return reach(downstream(moving), sources, any -> true, Integer.MAX_VALUE);
    }

    /** The script with only the statements that assign some variables, which must include all that they read. */
    public Script slice(Set<String> names) {
        return new Script(
                script.language(),
                slice(script.start(), names),
                script.handlers().stream()
                        .map(handler -> new Script.Handler(handler.callback(), slice(handler.body(), names)))
                        .toList());
    }

    private static List<Statement> slice(List<Statement> block, Set<String> names) {
        var kept = new ArrayList<Statement>();
        for (Statement statement : block) {
            if (statement instanceof Statement.If choice) {
                var branches = new ArrayList<Statement.Branch>();
                choice.branches()
                        .forEach(branch -> branches.add(new Statement.Branch(
                                branch.position(), branch.condition(), slice(branch.body(), names))));
                List<Statement> otherwise = slice(choice.otherwise(), names);
                if (!otherwise.isEmpty()
                        || branches.stream().anyMatch(branch -> !branch.body().isEmpty())) {
                    kept.add(new Statement.If(choice.position(), branches, otherwise));
                }
            } else if ((statement instanceof Statement.Assign assign && names.contains(assign.name()))
                    || (statement instanceof Statement.Declare declare && names.contains(declare.name()))) {
                kept.add(statement);
            }
        }
        return kept;
    }
}
