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
import dtlab.core.script.value.NameHints;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** Recognises code that only writes down where things are at each time, and carries nothing from frame to frame. */
final class ClosedForm {
    private ClosedForm() {}

    /** {@code results} are the variables that a task is about. */
    static boolean isUsedBy(LaneSetup lane, Set<String> results) {
        return lane.get(Keys.SCRIPT)
                .map(script -> script.file().compiled().sites().stream().noneMatch(ClosedForm::carries))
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

    /** Whether a statement builds on the frame before, other than by adding up the time or copying an axis. */
    private static boolean carries(Site site) {
        Expression target = CodeShape.target(site.statement());
        Predicate<Expression> isOld = operand -> NameHints.has(CodeShape.noun(operand), "position")
                || (target != null
                        && !operand.dotted().isEmpty()
                        && operand.dotted().equals(target.dotted()));
        return site.expressions().stream()
                .anyMatch(whole -> whole.has(node -> {
                    if (node instanceof Expression.Assign assign) {
                        return assign.operator() != null
                                && !CodeShape.isFrameTime(assign.value().lastName());
                    } else if (node instanceof Expression.Binary binary) {
                        return isOld.test(binary.left()) || isOld.test(binary.right());
                    }
                    return node instanceof Expression.Call call
                            && NameHints.has(call.callee().lastName(), "translate move force lerp");
                }));
    }
}
