package dtlab.core.script.language.python;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Span;
import java.util.ArrayList;
import java.util.List;

/** Turns a pattern of {@code match}, read as an expression, into a test. */
final class Patterns {
    private Patterns() {}

    static Expression test(Expression pattern, Expression subject) {
        Span place = pattern.span().point();
        if (pattern instanceof Expression.Cast bracketed) {
            return test(bracketed.value(), subject);
        } else if (pattern instanceof Expression.Name name) {
            Expression always = Lowered.literal(place, true);
            return name.name().equals("_")
                    ? always
                    : new Expression.Sequence(place, List.of(Lowered.assign(place, name, subject)), always);
        } else if (pattern instanceof Expression.Binary either && either.operator() == Operator.BIT_OR) {
            return Lowered.binary(Operator.OR, test(either.left(), subject), test(either.right(), subject));
        } else if (pattern instanceof Expression.ListOf list) {
            var tests = new ArrayList<Expression>();
            for (Expression item : list.items()) {
                Expression index = Lowered.literal(place, (long) tests.size());
                tests.add(test(item, new Expression.Index(place, subject, index)));
            }
            return Lowered.function(place, "all", new Expression.ListOf(place, tests, false));
        } else if (pattern instanceof Expression.Call type && type.arguments().isEmpty()) {
            return Lowered.binary(Operator.INSTANCE_OF, subject, type.callee());
        } else if (pattern instanceof Expression.Call
                || pattern instanceof Expression.MapOf
                || pattern instanceof Expression.Spread) {
            throw place.error("script.unsupported", "case " + shape(pattern));
        }
        return Lowered.binary(Operator.EQUAL, subject, pattern);
    }

    private static String shape(Expression pattern) {
        return pattern instanceof Expression.Call type
                ? type.callee().dotted() + "(…)"
                : pattern instanceof Expression.MapOf ? "{…}" : "*";
    }
}
