package dtlab.core.lesson.task;

import dtlab.core.check.compare.Dataflow;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.script.Expr;
import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import dtlab.core.script.compile.Site;
import dtlab.core.script.flow.CodeShape;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.NameHints;
import java.util.HashSet;
import java.util.Set;

/** Recognises code that only writes down where things are at each time, and carries nothing from frame to frame. */
final class ClosedForm {
    private ClosedForm() {}

    /** {@code results} are the variables that a task is about. */
    static boolean isUsedBy(LaneSetup lane, Set<String> results) {
        return lane.get(Keys.SCRIPT)
                .map(script -> script.file().compiled().sites().stream()
                        .map(Site::statement)
                        .noneMatch(ClosedForm::carries))
                .orElseGet(() -> isUsedBy(lane.get(Keys.RULE).script(), results));
    }

    private static boolean isUsedBy(Script rule, Set<String> results) {
        var flow = new Dataflow(rule);
        var stopwatches = new HashSet<String>();
        rule.handlers()
                .forEach(handler -> Statement.walk(
                        handler.body(),
                        statement -> {
                            if (statement instanceof Statement.Assign assign
                                    && assign.operator().equals("+=")
                                    && assign.value() instanceof Expr.Variable added
                                    && rule.language().isDt(added.name())) {
                                stopwatches.add(assign.name());
                            }
                        },
                        expr -> {}));
        return results.stream()
                .filter(flow.changing()::contains)
                .anyMatch(result -> flow.upstream(result, Integer.MAX_VALUE).stream()
                        .noneMatch(name -> flow.isState(name) && !stopwatches.contains(name)));
    }

    /** Whether a statement builds on the frame before, other than by adding up the time. */
    private static boolean carries(Stmt statement) {
        Expression.Call call = CodeShape.call(statement);
        if (call != null) {
            return NameHints.has(call.callee().lastName(), "translate move force")
                    || call.arguments().stream().anyMatch(ClosedForm::readsPosition);
        }
        if (statement instanceof Stmt.Declare declare) {
            return declare.value() != null && readsPosition(declare.value());
        }
        return CodeShape.updatesItself(statement)
                && !(statement instanceof Stmt.Evaluate evaluate
                        && evaluate.expression() instanceof Expression.Assign assign
                        && CodeShape.isFrameTime(assign.value().lastName()));
    }

    private static boolean readsPosition(Expression expression) {
        return CodeShape.names(expression).stream().anyMatch(name -> NameHints.has(name, "position"));
    }
}
