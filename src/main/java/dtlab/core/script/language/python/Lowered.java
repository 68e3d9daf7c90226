package dtlab.core.script.language.python;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the nodes that stand for syntax which the shared tree lacks. No script can write the names that they call. */
final class Lowered {
    /** The method for {@code a[first:end:step]}. */
    static final String SLICE = " slice";
    /** The method for assigning to a slice; the new items are its fourth argument. */
    static final String SET_SLICE = " set slice";
    /** The method for {@code del a[key]}. */
    static final String DELETE = " delete";
    /** The function that makes a set of a list. */
    static final String SET = " set";
    /** The function that reads a global by its name. */
    static final String GLOBAL = " global";

    private Lowered() {}

    static Expression literal(Span place, @Nullable Object value) {
        return new Expression.Literal(place.point(), value);
    }

    static Expression function(Span span, String name, Expression argument) {
        return new Expression.Call(
                span, new Expression.Name(span.point(), name), List.of(argument), List.of(), Expression.CallKind.PLAIN);
    }

    static Expression method(Span span, Expression receiver, String name, List<Expression> arguments) {
        return new Expression.Call(
                span,
                new Expression.Member(span.point(), receiver, name, false),
                arguments,
                List.of(),
                Expression.CallKind.PLAIN);
    }

    static Expression binary(Operator operator, Expression left, Expression right) {
        return new Expression.Binary(right.span().point(), operator, left, right);
    }

    static Stmt assign(Span place, Expression target, Expression value) {
        return new Stmt.Evaluate(place.point(), new Expression.Assign(place.point(), target, null, value));
    }

    static Stmt group(Span span, Stmt... statements) {
        return new Stmt.Block(span, List.of(statements), false);
    }
}
