package dtlab.core.check;

import dtlab.core.script.Expr;
import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lists the scripts that differ from a given one in a single line, at any depth. */
final class Edits {
    private static final int MOST = 400;

    private final List<Edit> found;
    private final Rewrites rewrites;

    private Edits(List<Statement> body, List<Edit> found) {
        this.found = found;
        rewrites = new Rewrites(body);
    }

    static List<Edit> of(Script script) {
        var found = new ArrayList<Edit>();
        for (int i = 0; i < script.handlers().size(); i++) {
            int handler = i;
            List<Statement> body = script.handlers().get(handler).body();
            new Edits(body, found).visit(body, null, other -> script.withBody(handler, other));
        }
        return found;
    }

    /** {@code whole} gives the script in which this block is replaced. */
    private void visit(List<Statement> block, @Nullable Expr guard, Function<List<Statement>, Script> whole) {
        for (int i = 0; i < block.size() && found.size() < MOST; i++) {
            int index = i;
            Function<Statement, Script> put = other -> whole.apply(ExprBuilder.with(block, index, other));
            if (block.get(i) instanceof Statement.Assign assign) {
                rewrites.of(assign, guard, (remedy, other) -> found.add(new Edit(remedy, other, put.apply(other))));
                found.add(new Edit(
                        Remedy.REMOVAL, assign, put.apply(new Statement.Declare(assign.position(), assign.name()))));
            } else if (block.get(i) instanceof Statement.If choice) {
                visit(choice, put);
            }
        }
    }

    private void visit(Statement.If choice, Function<Statement, Script> put) {
        for (int i = 0; i < choice.branches().size() && found.size() < MOST; i++) {
            int index = i;
            Statement.Branch branch = choice.branches().get(i);
            Function<Statement.Branch, Script> putBranch = other -> put.apply(new Statement.If(
                    choice.position(), ExprBuilder.with(choice.branches(), index, other), choice.otherwise()));
            BiConsumer<Remedy, Expr> offer = (remedy, condition) -> {
                var other = new Statement.Branch(branch.position(), condition, branch.body());
                found.add(new Edit(
                        remedy,
                        new Statement.If(branch.position(), List.of(other), List.of()),
                        putBranch.apply(other)));
            };
            Rewrites.within(branch.condition(), offer);
            offer.accept(Remedy.REMOVAL, ExprBuilder.number(0));
            visit(
                    branch.body(),
                    branch.condition(),
                    body -> putBranch.apply(new Statement.Branch(branch.position(), branch.condition(), body)));
        }
        visit(
                choice.otherwise(),
                null,
                body -> put.apply(new Statement.If(choice.position(), choice.branches(), body)));
    }
}
