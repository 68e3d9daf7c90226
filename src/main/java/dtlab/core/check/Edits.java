package dtlab.core.check;

import dtlab.core.script.Expr;
import dtlab.core.script.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lists the updates that differ from a given one in a single line, at any depth. */
final class Edits {
    private static final int MOST = 400;

    private final List<Edit> found = new ArrayList<>();
    private final Rewrites rewrites;

    private Edits(List<Statement> update) {
        rewrites = new Rewrites(update);
    }

    static List<Edit> of(List<Statement> update) {
        var edits = new Edits(update);
        edits.visit(update, null, UnaryOperator.identity());
        return edits.found;
    }

    /** {@code whole} gives the update in which this block is replaced. */
    private void visit(List<Statement> block, @Nullable Expr guard, UnaryOperator<List<Statement>> whole) {
        for (int i = 0; i < block.size() && found.size() < MOST; i++) {
            int index = i;
            Function<Statement, List<Statement>> put = other -> whole.apply(Algebra.with(block, index, other));
            if (block.get(i) instanceof Statement.Assign assign) {
                rewrites.of(assign, guard, (remedy, other) -> found.add(new Edit(remedy, other, put.apply(other))));
                found.add(new Edit(
                        Remedy.REMOVAL, assign, put.apply(new Statement.Declare(assign.place(), assign.name()))));
            } else if (block.get(i) instanceof Statement.If choice) {
                visit(choice, put);
            }
        }
    }

    private void visit(Statement.If choice, Function<Statement, List<Statement>> put) {
        for (int i = 0; i < choice.branches().size() && found.size() < MOST; i++) {
            int index = i;
            Statement.Branch branch = choice.branches().get(i);
            Function<Statement.Branch, List<Statement>> putBranch = other -> put.apply(new Statement.If(
                    choice.place(), Algebra.with(choice.branches(), index, other), choice.otherwise()));
            BiConsumer<Remedy, Expr> offer = (remedy, condition) -> {
                var other = new Statement.Branch(branch.place(), condition, branch.body());
                found.add(new Edit(
                        remedy, new Statement.If(branch.place(), List.of(other), List.of()), putBranch.apply(other)));
            };
            Rewrites.within(branch.condition(), offer);
            offer.accept(Remedy.REMOVAL, Algebra.number(0));
            visit(
                    branch.body(),
                    branch.condition(),
                    body -> putBranch.apply(new Statement.Branch(branch.place(), branch.condition(), body)));
        }
        visit(choice.otherwise(), null, body -> put.apply(new Statement.If(choice.place(), choice.branches(), body)));
    }
}
