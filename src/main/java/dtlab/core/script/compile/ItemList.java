package dtlab.core.script.compile;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.SyntaxNode;
import java.util.List;

/**
 * The arguments of a call or the items of a literal, as they lie on the stack.
 *
 * @param nodes their syntax, which tells those that are named or spread
 * @param isPlain none is
 */
public record ItemList(
        List<? extends SyntaxNode> nodes, boolean isPlain, List<String> types, Expression.CallKind kind) {
    static ItemList of(List<Expression> nodes, List<String> types, Expression.CallKind kind) {
        boolean plain = true;
        for (Expression node : nodes) {
            plain &= !(node instanceof Expression.Named || node instanceof Expression.Spread);
        }
        return new ItemList(nodes, plain, types, kind);
    }
}
