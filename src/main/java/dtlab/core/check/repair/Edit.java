package dtlab.core.check.repair;

import dtlab.core.script.Expr;
import dtlab.core.script.Script;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A change to one assignment, or to one condition.
 *
 * @param changed the new assignment, or an {@code if} that holds only the new condition
 * @param doubt 0 for what a programmer would do, and higher where another line is the likelier cause
 */
public record Edit(Remedy remedy, Statement changed, int doubt) {
    static Edit ofCondition(Remedy remedy, Statement.Branch branch, Expr condition) {
        return new Edit(
                remedy,
                new Statement.If(
                        branch.position(),
                        List.of(new Statement.Branch(branch.position(), condition, List.of())),
                        List.of()),
                0);
    }

    public int line() {
        return changed.position().line();
    }

    Script applyTo(Script script) {
        return rewrite(
                script,
                changed.position(),
                statement -> List.of(changed),
                changed instanceof Statement.If choice
                        ? choice.branches().get(0).condition()
                        : null);
    }

    /** The script with the assignment at a position replaced, or else the condition there if one is given. */
    static Script rewrite(
            Script script,
            SourcePosition at,
            Function<Statement, List<Statement>> replacement,
            @Nullable Expr condition) {
        return new Script(
                script.language(),
                script.start(),
                script.handlers().stream()
                        .map(handler -> new Script.Handler(
                                handler.callback(), rewrite(handler.body(), at, replacement, condition)))
                        .toList());
    }

    private static List<Statement> rewrite(
            List<Statement> block,
            SourcePosition at,
            Function<Statement, List<Statement>> replacement,
            @Nullable Expr condition) {
        var out = new ArrayList<Statement>();
        for (Statement statement : block) {
            if (statement instanceof Statement.If choice) {
                var branches = new ArrayList<Statement.Branch>();
                for (Statement.Branch branch : choice.branches()) {
                    branches.add(new Statement.Branch(
                            branch.position(),
                            condition != null && branch.position().equals(at) ? condition : branch.condition(),
                            rewrite(branch.body(), at, replacement, condition)));
                }
                out.add(new Statement.If(
                        choice.position(), branches, rewrite(choice.otherwise(), at, replacement, condition)));
            } else if (condition == null
                    && statement instanceof Statement.Assign
                    && statement.position().equals(at)) {
                out.addAll(replacement.apply(statement));
            } else {
                out.add(statement);
            }
        }
        return out;
    }
}
