package dtlab.core.check.repair;

import dtlab.core.check.compare.Dataflow;
import dtlab.core.check.compare.Scenario;
import dtlab.core.loop.Callback;
import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import dtlab.core.text.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lists the changes of a single line that might cure a variable. */
final class Edits {
    static final List<String> ORDERS = List.of("<", "<=", ">", ">=");

    private static final int MOST = 120;

    private final Script script;
    private final Scenario scenario;
    private final Dataflow flow;
    private final Set<String> suspects;
    private final List<Statement.Assign> assignments = new ArrayList<>();
    private final Set<Edit> found = new LinkedHashSet<>();

    /** Only lines that feed the variable are suspected. */
    Edits(Script script, Scenario scenario, String variable) {
        this.script = script;
        this.scenario = scenario;
        flow = new Dataflow(script);
        suspects = flow.upstream(variable, Integer.MAX_VALUE);
        for (Script.Handler handler : script.handlers()) {
            Statement.walk(
                    handler.body(),
                    statement -> {
                        if (statement instanceof Statement.Assign assign && suspects.contains(assign.name())) {
                            assignments.add(assign);
                        }
                    },
                    expr -> {});
        }
    }

    /** A fixed callback's lines run as often on every machine, so they are never at fault. */
    List<Edit> cures() {
        script.handlers().stream()
                .filter(handler -> handler.callback() != Callback.FIXED)
                .forEach(handler -> visit(handler.body(), null, false));
        return List.copyOf(found);
    }

    /** Each constant in turn times a factor, to bring back the speed that the author saw. */
    List<Edit> retunings(double factor) {
        var edits = new ArrayList<Edit>();
        for (Statement.Assign assign : assignments) {
            scaled(
                    assign.value(),
                    factor,
                    value -> edits.add(new Edit(
                            Remedy.RETUNE,
                            new Statement.Assign(assign.position(), assign.name(), assign.operator(), value),
                            0)));
        }
        return edits.subList(0, Math.min(edits.size(), MOST / 8));
    }

    private static void scaled(Expr expr, double factor, Consumer<Expr> out) {
        if (expr instanceof Expr.Constant constant
                && constant.value() != 0
                && Double.isFinite(constant.value() * factor)) {
            out.accept(new Expr.Constant(
                    Numbers.round(new BigDecimal(constant.value() * factor), 3).doubleValue()));
        } else if (expr instanceof Expr.Variable variable && variable.name().equals("dt")) {
            out.accept(ExprBuilder.times(
                    expr,
                    new Expr.Constant(Numbers.round(new BigDecimal(factor), 3).doubleValue())));
        }
        for (int i = 0; i < expr.parts().size() && i < Rewrites.LONGEST_CHAIN; i++) {
            int index = i;
            scaled(expr.parts().get(i), factor, part -> out.accept(ExprBuilder.withPart(expr, index, part)));
        }
    }

    private void visit(List<Statement> block, @Nullable Expr guard, boolean isEvent) {
        for (Statement statement : block) {
            if (isFull()) {
                return;
            } else if (statement instanceof Statement.Assign assign && suspects.contains(assign.name())) {
                visit(assign, guard, isEvent);
            } else if (statement instanceof Statement.If choice) {
                for (Statement.Branch branch : choice.branches()) {
                    visit(branch);
                    visit(
                            branch.body(),
                            branch.condition(),
                            isEvent || flow.isRandom(branch.condition()) || isTimer(branch));
                }
                visit(choice.otherwise(), choice.branches().get(0).condition(), isEvent);
            }
        }
    }

    private void visit(Statement.Assign assign, @Nullable Expr guard, boolean isEvent) {
        var probe = new Probe(script, scenario, assign);
        boolean ongoing = guard == null || (!isEvent && probe.isOngoing());
        if (assign.value() instanceof Expr.Call cast
                && cast.function() == Builtin.TRUNC
                && assign.operator().equals("=")) {
            // An integer that is to take fractions of a frame must stop being one, so every cure drops the truncation.
            var bare = new Statement.Assign(
                    assign.position(), assign.name(), "=", cast.arguments().get(0));
            add(new Edit(Remedy.FRACTION, ExprBuilder.compound(bare), 0));
            new Rewrites(this, probe, ExprBuilder.compound(bare), ongoing).offerAll(guard);
        } else {
            new Rewrites(this, probe, ExprBuilder.compound(assign), ongoing).offerAll(guard);
        }
    }

    private void visit(Statement.Branch branch) {
        inTests(branch.condition(), (remedy, other) -> add(Edit.ofCondition(remedy, branch, other)));
        if (isTimer(branch)) {
            add(Edit.ofCondition(Remedy.ONCE_A_FRAME, branch, branch.condition()));
        }
        boolean narrow = ExprBuilder.contains(
                        branch.condition(), part -> part instanceof Expr.Call call && call.function() == Builtin.ABS)
                || (branch.condition() instanceof Expr.Chain test
                        && List.of("&&", "==").contains(test.operators().get(0)))
                || (branch.body().size() == 1 && branch.body().get(0) instanceof Statement.If);
        if (narrow && flow.ingredients(branch.condition()).stream().anyMatch(flow::isState)) {
            add(Edit.ofCondition(Remedy.SKIPPED, branch, ExprBuilder.number(0)));
        }
    }

    /** Whether a branch winds up again the very state that it tests. What it does is an event, however often it runs. */
    private boolean isTimer(Statement.Branch branch) {
        Set<String> tested = flow.ingredients(branch.condition());
        return branch.body().stream()
                .anyMatch(statement -> statement instanceof Statement.Assign assign
                        && tested.contains(assign.name())
                        && flow.isState(assign.name())
                        && assignments.stream()
                                .anyMatch(other -> other.name().equals(assign.name())
                                        && !branch.body().contains(other)));
    }

    private void inTests(Expr expr, BiConsumer<Remedy, Expr> out) {
        ofTest(expr, flow, out);
        for (int i = 0; i < expr.parts().size() && i < Rewrites.LONGEST_CHAIN; i++) {
            int index = i;
            inTests(expr.parts().get(i), (remedy, part) -> out.accept(remedy, ExprBuilder.withPart(expr, index, part)));
        }
    }

    /** The cures of one comparison. */
    static void ofTest(Expr expr, Dataflow flow, BiConsumer<Remedy, Expr> out) {
        if (!(expr instanceof Expr.Chain test) || test.operands().size() != 2) {
            return;
        }
        String operator = test.operators().get(0);
        Expr left = test.operands().get(0);
        if (operator.equals("==") && flow.isRandom(left)) {
            out.accept(
                    Remedy.CHANCE,
                    ExprBuilder.join(
                            test, "&&", ExprBuilder.join(ExprBuilder.call(Builtin.RANDOM), "<", ExprBuilder.FRAMES)));
        } else if (operator.equals("==")
                && left instanceof Expr.Chain rest
                && rest.operators().equals(List.of("%"))) {
            out.accept(Remedy.EQUALITY, ExprBuilder.join(left, "<", ExprBuilder.FRAMES));
        } else if (operator.equals("==") && flow.ingredients(test).stream().anyMatch(flow::accumulates)) {
            out.accept(Remedy.EQUALITY, new Expr.Chain(test.operands(), List.of(">=")));
            out.accept(Remedy.EQUALITY, new Expr.Chain(test.operands(), List.of("<=")));
        }
        for (int side = 0; side < 2 && ORDERS.contains(operator); side++) {
            Expr bound = test.operands().get(1 - side);
            if (flow.isRandom(test.operands().get(side)) && !flow.isTimed(bound)) {
                boolean below = operator.startsWith("<") == (side == 0);
                out.accept(
                        Remedy.CHANCE,
                        ExprBuilder.withPart(
                                test,
                                1 - side,
                                below
                                        ? ExprBuilder.perStep(bound)
                                        : ExprBuilder.oneMinus(ExprBuilder.perStep(ExprBuilder.oneMinus(bound)))));
            }
        }
    }

    Dataflow flow() {
        return flow;
    }

    void add(Edit edit) {
        boolean finite = !(edit.changed() instanceof Statement.Assign assign)
                || !ExprBuilder.contains(
                        assign.value(),
                        part -> part instanceof Expr.Constant constant && !Double.isFinite(constant.value()));
        if (finite && !isFull()) {
            found.add(edit);
        }
    }

    boolean isFull() {
        return found.size() >= MOST;
    }

    /** What a step adds to a variable or takes from it, in each line where that is a multiple of dt. */
    List<Expr> changesOf(String name) {
        var changes = new ArrayList<Expr>();
        for (Statement.Assign written : assignments) {
            Statement.Assign assign = ExprBuilder.compound(written);
            if (assign.name().equals(name)
                    && List.of("+=", "-=").contains(assign.operator())
                    && flow.isTimed(assign.value())) {
                // A temporary may not have its value yet where the change is needed, so it is measured.
                double amount = ExprBuilder.reads(assign.value(), "dt")
                        ? Double.NaN
                        : new Probe(script, scenario, written).constant(assign.value());
                changes.add(
                        Double.isNaN(amount)
                                ? assign.value()
                                : ExprBuilder.times(
                                        ExprBuilder.measured(amount * Scenario.DESIGN_FPS), ExprBuilder.DT));
            }
        }
        return changes;
    }

    /** The shares of a variable that its lines keep in a design frame. */
    List<Double> keptSharesOf(String name) {
        return assignments.stream()
                .filter(assign -> assign.name().equals(name) && flow.isState(name))
                .filter(assign -> ExprBuilder.reads(assign.value(), name)
                        || List.of("*=", "/=").contains(assign.operator()))
                .map(assign -> new Probe(script, scenario, assign).keptShare())
                .filter(kept -> !kept.isNaN())
                .toList();
    }
}
