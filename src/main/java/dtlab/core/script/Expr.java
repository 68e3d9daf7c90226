package dtlab.core.script;

import java.util.List;
import java.util.function.Consumer;

/** An expression of a {@link Script}. Every value is a double; false is 0. */
public sealed interface Expr {
    record Constant(double value) implements Expr {}

    record Variable(SourcePosition position, String name) implements Expr {}

    record Unary(String operator, Expr operand) implements Expr {}

    /** Operators of one precedence, applied left to right. It is flat, so a long sum is not a deep tree. */
    record Chain(List<Expr> operands, List<String> operators) implements Expr {}

    record Conditional(Expr condition, Expr then, Expr otherwise) implements Expr {}

    record Call(Builtin function, List<Expr> arguments) implements Expr {}

    /** The expressions directly inside this one. */
    default List<Expr> parts() {
        if (this instanceof Unary unary) {
            return List.of(unary.operand());
        }
        if (this instanceof Conditional choice) {
            return List.of(choice.condition(), choice.then(), choice.otherwise());
        }
        return this instanceof Chain chain
                ? chain.operands()
                : this instanceof Call call ? call.arguments() : List.of();
    }

    /** Visits this expression and all inside it. */
    default void walk(Consumer<Expr> visitor) {
        visitor.accept(this);
        for (Expr part : parts()) {
            part.walk(visitor);
        }
    }

    /** The same expression with other {@link #parts}. */
    default Expr withParts(List<Expr> parts) {
        if (this instanceof Unary unary) {
            return new Unary(unary.operator(), parts.get(0));
        }
        if (this instanceof Conditional) {
            return new Conditional(parts.get(0), parts.get(1), parts.get(2));
        }
        if (this instanceof Chain chain) {
            return new Chain(parts, chain.operators());
        }
        return this instanceof Call call ? new Call(call.function(), parts) : this;
    }

    /** See {@link Script#withoutPositions}. */
    default Expr withoutPositions() {
        return this instanceof Variable variable
                ? new Variable(SourcePosition.NOWHERE, variable.name())
                : withParts(parts().stream().map(Expr::withoutPositions).toList());
    }
}
