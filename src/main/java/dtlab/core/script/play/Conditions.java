package dtlab.core.script.play;

import dtlab.core.script.flow.CodeShape;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.NameHints;
import java.util.Map;
import java.util.function.BiConsumer;

/** Works out which variables to set, and to what, so that a test comes out one way. */
final class Conditions {
    /** What a speed or a timer that stands at 0 is set to. */
    static final double SOME_SPEED = 2;

    /** How far from 0 a place is put. */
    private static final double SOME_WAY = 100;

    private Conditions() {}

    /** Offers a value for each part of the test that does not come out as {@code wanted} with the variables' {@code values}. */
    static void toMeet(Expression test, boolean wanted, Map<String, Object> values, BiConsumer<String, Object> offer) {
        Expression bare = CodeShape.bare(test);
        if (bare instanceof Expression.Unary not) {
            toMeet(not.operand(), !wanted, values, offer);
        } else if (bare instanceof Expression.Binary both
                && (both.operator() == Operator.AND || both.operator() == Operator.OR)) {
            toMeet(both.left(), wanted, values, offer);
            toMeet(both.right(), wanted, values, offer);
        } else if (bare instanceof Expression.Binary comparison) {
            compare(comparison, wanted, values, offer);
        } else if (values.get(bare.lastName()) instanceof Boolean flag && flag != wanted) {
            offer.accept(bare.lastName(), wanted);
        }
    }

    private static void compare(
            Expression.Binary comparison,
            boolean wanted,
            Map<String, Object> values,
            BiConsumer<String, Object> offer) {
        String name = CodeShape.bare(comparison.left()).lastName();
        Expression other = CodeShape.bare(comparison.right());
        Operator operator = comparison.operator();
        Object now = values.get(name);
        Object mark = other instanceof Expression.Literal literal ? literal.value() : values.get(other.lastName());
        mark = Double.isNaN(CodeShape.number(other)) ? mark : (Object) CodeShape.number(other);
        boolean isEquality = operator == Operator.EQUAL || operator == Operator.NOT_EQUAL;
        boolean toEqual = (operator == Operator.EQUAL) == wanted;
        if (now instanceof Number have && mark instanceof Number number && (isEquality || operator.isOrder())) {
            double edge = number.doubleValue();
            double beyond = Math.max(
                    edge != 0 ? 1 : NameHints.isPosition(name) ? SOME_WAY : SOME_SPEED, Math.floor(Math.abs(edge) / 2));
            boolean above = (operator == Operator.GREATER || operator == Operator.AT_LEAST) == wanted;
            if (isEquality && toEqual != (have.doubleValue() == edge)) {
                offer.accept(name, toEqual ? edge : edge + beyond);
            } else if (!isEquality && (above ? have.doubleValue() <= edge : have.doubleValue() >= edge)) {
                offer.accept(name, above ? edge + beyond : edge - beyond);
            }
        } else if (isEquality
                && now instanceof Boolean flag
                && mark instanceof Boolean
                && toEqual != flag.equals(mark)) {
            offer.accept(name, !flag);
        } else if (isEquality && toEqual && now instanceof String && mark instanceof String && !mark.equals(now)) {
            offer.accept(name, mark);
        }
    }
}
