package dtlab.core.experiment.listing;

import dtlab.core.experiment.script.SceneValues;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.KeyRead;
import dtlab.core.script.Script;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import dtlab.core.script.rule.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A rule as a script needs it, in any language: its fields, its local variables, which of them are flags, and its statements. */
final class RulePlan {
    /** The frame's own dt. No rule can name it. */
    static final String DT = " dt";

    /**
     * A variable that lasts between frames.
     *
     * @param given whether the scene sets it
     * @param position where the rule gives it this first value, or nowhere
     */
    record Field(String name, double first, boolean given, SourcePosition position) {}

    final Map<String, Field> fields = new LinkedHashMap<>();
    final List<Statement> start = new ArrayList<>();
    final List<Statement> update = new ArrayList<>();

    /** The keys that it reads, by their variables. */
    final Map<String, KeyRead> keys = new LinkedHashMap<>();

    private final Script script;
    private final SceneValues scene;
    private final List<String> assigned;
    private final Set<String> flags = new HashSet<>();

    /** The rule must have one callback, and fit the scene. */
    RulePlan(Rule rule, SceneValues scene) {
        script = rule.script();
        this.scene = scene;
        assigned = rule.variables();
        script.keyReads().forEach(key -> keys.put(key.variable(), key));
        List<Statement> body = resolved(script.handlers().get(0).body(), false);
        addTime(body);
        List<Statement> opening = resolved(script.start(), true);
        chooseFields(opening);
        chooseFlags();
    }

    /** Without logging, and with each name as the rule means it. In the start block, no time has passed. */
    private List<Statement> resolved(List<Statement> statements, boolean atStart) {
        var all = new ArrayList<Statement>();
        for (Statement each : statements) {
            if (each instanceof Statement.Assign it && !it.name().equals(Script.LOG)) {
                all.add(new Statement.Assign(it.position(), it.name(), it.operator(), resolved(it.value(), atStart)));
            } else if (each instanceof Statement.If it) {
                List<Statement.Branch> branches = it.branches().stream()
                        .map(branch -> new Statement.Branch(
                                branch.position(),
                                resolved(branch.condition(), atStart),
                                resolved(branch.body(), atStart)))
                        .toList();
                all.add(new Statement.If(it.position(), branches, resolved(it.otherwise(), atStart)));
            }
        }
        return all;
    }

    private Expr resolved(Expr expr, boolean atStart) {
        if (!(expr instanceof Expr.Variable read)) {
            return expr.withParts(
                    expr.parts().stream().map(part -> resolved(part, atStart)).toList());
        } else if (assigned.contains(read.name()) || keys.containsKey(read.name())) {
            return expr;
        }
        String name = script.language().unqualified(read.name());
        if (assigned.contains(name) || scene.values().containsKey(name)) {
            return variable(name);
        } else if (Builtin.withoutLibrary(name).equals("PI")) {
            return new Expr.Constant(Math.PI);
        }
        return atStart ? new Expr.Constant(0) : variable(script.language().isDt(name) ? DT : name);
    }

    /** Adds the lines that give {@code t}, {@code step} and a dt that the rule assigns their values. */
    private void addTime(List<Statement> body) {
        Set<String> used = names(body, false);
        if (used.contains("step") && !assigned.contains("step")) {
            update.add(assign(
                    "step",
                    "=",
                    new Expr.Chain(List.of(variable(DT), variable(Keys.DESIGN_FPS.name())), List.of("*"))));
        }
        List<String> ownDts = assigned.stream().filter(script.language()::isDt).toList();
        boolean countsFirst = used.contains("t") && (assigned.contains("t") || !ownDts.isEmpty());
        if (countsFirst) {
            update.add(assign("t", "=", variable("game.time")));
            update.add(assign("game.time", "+=", variable(DT)));
        }
        ownDts.forEach(name -> update.add(assign(name, "=", variable(DT))));
        update.addAll(body);
        if (used.contains("t") && !countsFirst) {
            update.add(assign("t", "+=", variable(DT)));
        }
    }

    private void chooseFields(List<Statement> opening) {
        var used = new LinkedHashSet<>(names(opening, false));
        used.addAll(names(update, false));
        used.removeIf(name -> name.equals(DT) || keys.containsKey(name));
        for (String name : used) {
            Double given = scene.values().get(name);
            if (given != null) {
                fields.put(name, new Field(name, given, true, SourcePosition.NOWHERE));
            }
        }
        for (String name : used) {
            if (names(opening, false).contains(name) || !isScratch(name)) {
                fields.putIfAbsent(name, new Field(name, 0, false, SourcePosition.NOWHERE));
            }
        }
        for (Statement statement : opening) {
            if (statement instanceof Statement.Assign it && isFirstValue(it)) {
                fields.put(it.name(), new Field(it.name(), constant(it.value()), false, it.position()));
            } else {
                start.add(statement);
            }
        }
    }

    /** Whether a line of the start block can be written as a field's first value. */
    private boolean isFirstValue(Statement.Assign assign) {
        double value = constant(assign.value());
        return assign.operator().equals("=")
                && !Double.isNaN(value)
                && !isPosition(assign.name())
                && !names(start, false).contains(assign.name())
                && (!scene.values().containsKey(assign.name()) || scene.isOwn(assign.name(), value));
    }

    /** Whether each step sets a variable before it reads it. */
    private boolean isScratch(String name) {
        return update.stream()
                .filter(statement -> names(List.of(statement), false).contains(name))
                .findFirst()
                .filter(first -> first instanceof Statement.Assign it
                        && it.name().equals(name)
                        && it.operator().equals("=")
                        && !reads(it.value(), name))
                .isPresent();
    }

    private static boolean reads(Expr expr, String name) {
        return expr instanceof Expr.Variable read
                ? read.name().equals(name)
                : expr.parts().stream().anyMatch(part -> reads(part, name));
    }

    /** A flag is a variable of the rule's own that is tested, that is never a number in a formula, and that holds only 0 or 1. */
    private void chooseFlags() {
        var tested = new HashSet<String>();
        var counted = new HashSet<>(scene.values().keySet());
        fields.values().stream()
                .filter(field -> field.first() != 0 && field.first() != 1)
                .forEach(field -> counted.add(field.name()));
        for (List<Statement> part : List.of(start, update)) {
            Statement.walk(
                    part,
                    statement -> {
                        if (statement instanceof Statement.If choice) {
                            choice.branches().forEach(branch -> sortUses(branch.condition(), true, tested, counted));
                        } else if (statement instanceof Statement.Assign it) {
                            sortUses(it.value(), false, tested, counted);
                            double value = constant(it.value());
                            if (!it.operator().equals("=") || !(isTest(it.value()) || value == 0 || value == 1)) {
                                counted.add(it.name());
                            }
                        }
                    },
                    expr -> {});
        }
        tested.removeAll(counted);
        flags.addAll(tested);
    }

    private static void sortUses(Expr expr, boolean isTested, Set<String> tested, Set<String> counted) {
        if (expr instanceof Expr.Variable read) {
            (isTested ? tested : counted).add(read.name());
        }
        List<Expr> parts = expr.parts();
        for (int i = 0; i < parts.size(); i++) {
            sortUses(parts.get(i), isLogic(expr) || (i == 0 && expr instanceof Expr.Conditional), tested, counted);
        }
    }

    /** Whether it is {@code !}, {@code &&} or {@code ||}. */
    static boolean isLogic(Expr expr) {
        return (expr instanceof Expr.Unary unary && unary.operator().equals("!"))
                || (expr instanceof Expr.Chain chain
                        && List.of("&&", "||").contains(chain.operators().get(0)));
    }

    /** Whether an expression is true or false in a language that tells those from numbers. */
    boolean isTest(Expr expr) {
        return isLogic(expr)
                || (expr instanceof Expr.Chain chain && chain.operators().get(0).matches("[<>]=?|[=!]="))
                || (expr instanceof Expr.Variable read && (keys.containsKey(read.name()) || isFlag(read.name())));
    }

    boolean isFlag(String name) {
        return flags.contains(name);
    }

    static boolean isPosition(String name) {
        return name.equals("x") || name.equals("y");
    }

    /** NaN unless it is a plain number, with or without a minus. */
    static double constant(Expr expr) {
        if (expr instanceof Expr.Unary unary && unary.operator().equals("-")) {
            return 0 - constant(unary.operand());
        }
        return expr instanceof Expr.Constant constant ? constant.value() : Double.NaN;
    }

    /** The names that some statements assign, and unless {@code onlyAssigned} those that they read, in order. */
    static Set<String> names(List<Statement> statements, boolean onlyAssigned) {
        var names = new LinkedHashSet<String>();
        Statement.walk(
                statements,
                statement -> names.add(statement instanceof Statement.Assign assign ? assign.name() : ""),
                expr -> names.add(!onlyAssigned && expr instanceof Expr.Variable read ? read.name() : ""));
        names.remove("");
        return names;
    }

    static List<Statement.Assign> assignments(List<Statement> statements) {
        var all = new ArrayList<Statement.Assign>();
        Statement.walk(
                statements,
                statement -> {
                    if (statement instanceof Statement.Assign assign) {
                        all.add(assign);
                    }
                },
                expr -> {});
        return all;
    }

    static Expr variable(String name) {
        return new Expr.Variable(SourcePosition.NOWHERE, name);
    }

    private static Statement assign(String name, String operator, Expr value) {
        return new Statement.Assign(SourcePosition.NOWHERE, name, operator, value);
    }
}
