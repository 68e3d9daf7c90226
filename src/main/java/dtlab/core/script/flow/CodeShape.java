package dtlab.core.script.flow;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.NameHints;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Questions about the form of one expression or statement. */
public final class CodeShape {
    private CodeShape() {}

    /** Without the round brackets around it. */
    public static Expression bare(Expression expression) {
        return expression instanceof Expression.Cast cast && cast.type().isEmpty() ? bare(cast.value()) : expression;
    }

    /** The number that is written here, with its sign; NaN for anything else. */
    public static double number(Expression expression) {
        Expression bare = bare(expression);
        if (bare instanceof Expression.Unary sign && sign.operator().equals("-")) {
            return -number(sign.operand());
        }
        return bare instanceof Expression.Literal literal && literal.value() instanceof Number value
                ? value.doubleValue()
                : Double.NaN;
    }

    /** The name that tells what a target is: {@code velocity} for {@code this.velocity.x} or {@code velocity[0]}. */
    public static String noun(Expression target) {
        Expression bare = bare(target);
        if (bare instanceof Expression.Index index) {
            return index.index() instanceof Expression.Literal key && key.value() instanceof String name
                    ? name
                    : noun(index.target());
        }
        String owner =
                bare instanceof Expression.Member member && member.name().length() == 1 ? noun(member.target()) : "";
        return owner.isEmpty() || NameHints.isSelf(owner) ? bare.lastName() : owner;
    }

    /** Every name and member that is read or written in a node, but not in the functions that it defines. */
    public static Set<String> names(SyntaxNode node) {
        var names = new LinkedHashSet<String>();
        node.walkOwn(inner -> {
            if (inner instanceof Expression expression && !expression.lastName().isEmpty()) {
                names.add(expression.lastName());
            }
        });
        return names;
    }

    /** Whether a node has a name that sounds like dt. */
    public static boolean hasFrameTime(SyntaxNode node) {
        return names(node).stream().anyMatch(CodeShape::isFrameTime);
    }

    public static boolean isFrameTime(String name) {
        return NameHints.isFrameTime(name) || NameHints.has(name, "deltatime elapsedgametime");
    }

    /** What a statement assigns or declares, if that is all that it does. */
    public static @Nullable Expression target(Stmt statement) {
        Expression expression = statement instanceof Stmt.Evaluate evaluate ? evaluate.expression() : null;
        if (expression instanceof Expression.Assign assign) {
            return assign.target();
        } else if (expression instanceof Expression.Increment increment) {
            return increment.target();
        }
        return statement instanceof Stmt.Declare declare ? declare.target() : null;
    }

    /** The call that a statement consists of. */
    public static Expression.@Nullable Call call(Stmt statement) {
        return statement instanceof Stmt.Evaluate evaluate && evaluate.expression() instanceof Expression.Call call
                ? call
                : null;
    }

    /** Whether it is {@code x += …} or the like, or assigns something from its own old value. */
    public static boolean updatesItself(Stmt statement) {
        if (!(statement instanceof Stmt.Evaluate evaluate)) {
            return false;
        }
        return evaluate.expression() instanceof Expression.Increment
                || (evaluate.expression() instanceof Expression.Assign assign
                        && (assign.operator() != null || reads(assign.value(), assign.target())));
    }

    /** Whether it updates itself by plain arithmetic, as opposed to a call that may keep one axis and set another. */
    public static boolean addsToItself(Stmt statement) {
        return updatesItself(statement)
                && !(statement instanceof Stmt.Evaluate evaluate
                        && evaluate.expression() instanceof Expression.Assign assign
                        && assign.operator() == null
                        && !(bare(assign.value()) instanceof Expression.Binary
                                || bare(assign.value()) instanceof Expression.Unary));
    }

    /** Whether it is {@code v = -v} or {@code v *= -0.8}: a bounce. */
    public static boolean turnsRound(Stmt statement) {
        if (!(statement instanceof Stmt.Evaluate evaluate
                && evaluate.expression() instanceof Expression.Assign assign)) {
            return false;
        }
        Expression value = bare(assign.value());
        if (assign.operator() == null
                && value instanceof Expression.Binary product
                && product.operator() == Operator.MULTIPLY) {
            return isNegated(product.left()) || isNegated(product.right());
        }
        return (assign.operator() == null || assign.operator() == Operator.MULTIPLY) && isNegated(value);
    }

    /** Whether it is {@code on = !on}. */
    public static boolean toggles(Stmt statement) {
        return statement instanceof Stmt.Evaluate evaluate
                && evaluate.expression() instanceof Expression.Assign assign
                && bare(assign.value()) instanceof Expression.Unary not
                && not.operator().equals("!");
    }

    /** Whether it is a random number from 0 to 1, as it is drawn. */
    public static boolean isUnitDraw(Expression expression) {
        Expression name = bare(expression) instanceof Expression.Call call
                        && call.arguments().isEmpty()
                ? call.callee()
                : bare(expression);
        return Set.of("random", "randf", "value").contains(NameHints.fold(name.lastName()));
    }

    /** Whether expressions only copy variables and test them for equality, as a guard against running twice in a frame does. */
    public static boolean onlyCompares(List<Expression> expressions) {
        return expressions.stream()
                .noneMatch(expression -> expression.has(node -> node instanceof Expression.Call
                        || (node instanceof Expression.Literal literal && literal.value() instanceof Number)
                        || (node instanceof Expression.Binary binary
                                && (binary.operator().isSum()
                                        || binary.operator().isProduct()
                                        || binary.operator().isOrder()))));
    }

    private static boolean isNegated(Expression expression) {
        return bare(expression) instanceof Expression.Unary sign
                && sign.operator().equals("-");
    }

    /** Whether a value is made from a target, or from the vector that the target is an axis of. */
    public static boolean reads(SyntaxNode value, Expression target) {
        String whole = bare(target).dotted();
        String noun = noun(target);
        if (whole.isEmpty()) {
            return !noun.isEmpty() && names(value).contains(noun);
        }
        return value.has(
                node -> node instanceof Expression read && read.dotted().equals(whole));
    }

    /** Whether a statement only prints, for the programmer. */
    public static boolean isLog(Stmt statement) {
        Expression.Call call = call(statement);
        String callee = call == null ? "" : NameHints.fold(call.callee().dotted());
        return callee.startsWith("debug.")
                || callee.startsWith("console.")
                || callee.startsWith("print")
                || callee.startsWith("log")
                || callee.endsWith(".log");
    }
}
