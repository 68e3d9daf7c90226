package dtlab.core.script;

import java.util.List;
import java.util.function.Consumer;

/** A statement of the rule language. */
public sealed interface Statement {
    SourcePosition place();

    /** {@code operator} is {@code =}, or one such as {@code +=}. */
    record Assign(SourcePosition place, String name, String operator, Expr value) implements Statement {}

    /** A variable that is declared and given no value. */
    record Declare(SourcePosition place, String name) implements Statement {}

    /** The first branch whose condition holds runs; if none does, {@code otherwise}. */
    record If(SourcePosition place, List<Branch> branches, List<Statement> otherwise) implements Statement {}

    record Branch(SourcePosition place, Expr condition, List<Statement> body) {}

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
}
