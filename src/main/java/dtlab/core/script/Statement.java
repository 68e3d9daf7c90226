package dtlab.core.script;

import java.util.List;
import java.util.function.Consumer;

/** A statement of a {@link Script}. */
public sealed interface Statement {
    SourcePosition position();

    /** {@code operator} is {@code =}, or one such as {@code +=}. */
    record Assign(SourcePosition position, String name, String operator, Expr value) implements Statement {}

    /** A variable that is declared and given no value. */
    record Declare(SourcePosition position, String name) implements Statement {}

    /** The first branch whose condition holds runs; if none does, {@code otherwise}. */
    record If(SourcePosition position, List<Branch> branches, List<Statement> otherwise) implements Statement {}

    record Branch(SourcePosition position, Expr condition, List<Statement> body) {}

    /** Visits every statement of a list, at any depth, and every expression in them. */
    static void walk(List<Statement> statements, Consumer<Statement> onStatement, Consumer<Expr> onExpr) {
        for (Statement statement : statements) {
            onStatement.accept(statement);
            if (statement instanceof Assign assign) {
                assign.value().walk(onExpr);
            } else if (statement instanceof If choice) {
                for (Branch branch : choice.branches()) {
                    branch.condition().walk(onExpr);
                    walk(branch.body(), onStatement, onExpr);
                }
                walk(choice.otherwise(), onStatement, onExpr);
            }
        }
    }

    /** See {@link Script#withoutPositions}. */
    static List<Statement> withoutPositions(List<Statement> statements) {
        return statements.stream()
                .map(statement -> statement.withoutPositions())
                .toList();
    }

    private Statement withoutPositions() {
        SourcePosition nowhere = SourcePosition.NOWHERE;
        if (this instanceof Assign assign) {
            return new Assign(
                    nowhere, assign.name(), assign.operator(), assign.value().withoutPositions());
        }
        if (this instanceof Declare declare) {
            return new Declare(nowhere, declare.name());
        }
        var choice = (If) this;
        List<Branch> branches = choice.branches().stream()
                .map(branch ->
                        new Branch(nowhere, branch.condition().withoutPositions(), withoutPositions(branch.body())))
                .toList();
        return new If(nowhere, branches, withoutPositions(choice.otherwise()));
    }
}
