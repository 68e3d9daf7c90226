package dtlab.core.script.rule;

import dtlab.core.script.Expr;
import java.util.List;
import java.util.function.UnaryOperator;

/** Writes a rule's expressions with another language's names and numbers. */
public final class SpelledPrinter extends Printer {
    private final UnaryOperator<String> variable;
    private final UnaryOperator<String> function;
    private final String floatSuffix;

    /** {@code floatSuffix} follows each number that is not whole. */
    public SpelledPrinter(UnaryOperator<String> variable, UnaryOperator<String> function, String floatSuffix) {
        this.variable = variable;
        this.function = function;
        this.floatSuffix = floatSuffix;
    }

    public String write(Expr expr) {
        return text(expr);
    }

    @Override
    Piece piece(Expr expr) {
        if (expr instanceof Expr.Constant constant && constant.value() != (int) constant.value()) {
            return Piece.tight(super.piece(expr).text() + floatSuffix);
        }
        return expr instanceof Expr.Variable named ? Piece.tight(variable.apply(named.name())) : super.piece(expr);
    }

    @Override
    Piece called(String name, List<Expr> arguments) {
        return super.called(function.apply(name), arguments);
    }
}
