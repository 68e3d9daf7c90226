package dtlab.core.script.compile;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement's place in its script. Coverage, hazards and blame are all by site. */
public final class Site {
    private final int number;
    private final Stmt statement;
    private final Expression.Function function;
    private final @Nullable Site parent;

    Site(int number, Stmt statement, Expression.Function function, @Nullable Site parent) {
        this.number = number;
        this.statement = statement;
        this.function = function;
        this.parent = parent;
    }

    /** Its index in {@link CompiledScript#sites}. */
    public int number() {
        return number;
    }

    public Stmt statement() {
        return statement;
    }

    public int line() {
        return statement.span().line();
    }

    /** The innermost function around it; the file's top level is one without a name. */
    public Expression.Function function() {
        return function;
    }

    /** The statement of the same function that it is inside, such as an {@code if}. */
    public @Nullable Site parent() {
        return parent;
    }

    /** What the statement itself works out, without the statements inside it. */
    public List<Expression> expressions() {
        var own = new ArrayList<Expression>();
        for (SyntaxNode child : statement.children()) {
            if (child instanceof Expression expression) {
                own.add(expression);
            }
        }
        return own;
    }
}
