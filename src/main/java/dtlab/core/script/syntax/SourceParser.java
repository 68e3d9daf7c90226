package dtlab.core.script.syntax;

import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The expression parser that all languages share, by precedence climbing, and the three kinds of block: braces,
 * indentation and a closing word. A language gives its operators and statements, and overrides {@link #prefix}, {@link
 * #primary}, {@link #postfix} and {@link #infix} for what only it has.
 */
public abstract class SourceParser extends LexemeCursor {
    /** A binary operator. A higher level binds more tightly; levels start at 1. */
    public record Infix(Operator operator, int level, boolean groupsRight) {}

    private final Map<String, Infix> operators;
    private int temporaries;

    /** The bracket depth of the statement being read, where line breaks end statements; else -1. */
    private int lineDepth = -1;

    protected SourceParser(Tokenizer tokenizer, Map<String, Infix> operators) {
        super(tokenizer);
        this.operators = operators;
    }

    /**
     * A table from levels, loosest first. A level is its operators with spaces between, each as {@code spelling:OPERATOR}.
     * An empty level leaves room for a prefix operator. Only {@code POWER} and {@code JOIN} group to the right.
     */
    public static Map<String, Infix> levels(String... levels) {
        var table = new HashMap<String, Infix>();
        for (int level = 0; level < levels.length; level++) {
            for (String entry : levels[level].split(" ", -1)) {
                int colon = entry.lastIndexOf(':');
                if (colon > 0) {
                    Operator operator = Operator.valueOf(entry.substring(colon + 1));
                    table.put(
                            entry.substring(0, colon),
                            new Infix(operator, level + 1, operator == Operator.POWER || operator == Operator.JOIN));
                }
            }
        }
        return Map.copyOf(table);
    }

    /** Reads one statement, taking at least one token. Call {@link #nestedStatement} instead. */
    protected abstract Stmt statement();

    /** Whether a number without a point is an integer. */
    protected abstract boolean hasIntegers();

    /** A whole expression. A language adds its conditional, its assignments and its lambdas here. */
    public Expression expression() {
        return binary(1);
    }

    /** Operators of this level and tighter ones. */
    public final Expression binary(int least) {
        return nested(() -> {
            Expression left = prefix();
            while (!atLineEnd()) {
                Expression joined = infix(left, least);
                if (joined == null) {
                    break;
                }
                left = joined;
                deepen();
            }
            return left;
        });
    }

    /** Joins what follows to {@code left}; null if no operator of at least this level follows. */
    protected @Nullable Expression infix(Expression left, int least) {
        Infix infix = at(Lexeme.Kind.STRING) ? null : operators.get(peek().text());
        if (infix == null || infix.level() < least) {
            return null;
        }
        next();
        Expression right = binary(infix.groupsRight() ? infix.level() : infix.level() + 1);
        return new Expression.Binary(since(left.span()), infix.operator(), left, right);
    }

    /** An operand with its signs and its calls, indexes and members. A sign binds less tightly than a power. */
    protected Expression prefix() {
        if (at("-") || at("+") || at("!") || at("~")) {
            return unary(peek().text(), signLevel());
        }
        Expression operand = primary();
        while (!atLineEnd()) {
            Expression longer = postfix(operand);
            if (longer == null) {
                break;
            }
            operand = longer;
            deepen();
        }
        return operand;
    }

    /** The level of a sign's operand. */
    protected final int signLevel() {
        Infix power = operators.containsKey("**") ? operators.get("**") : operators.get("^");
        return power != null && power.operator() == Operator.POWER ? power.level() : Integer.MAX_VALUE;
    }

    /** Takes the token here as a prefix operator, whose operand has operators of this level and tighter ones. */
    public final Expression unary(String operator, int level) {
        Span start = next().span();
        Expression operand = binary(level);
        return new Expression.Unary(since(start), operator, operand);
    }

    /** A number, a string, a name, or an expression in round brackets. */
    protected Expression primary() {
        Lexeme token = peek();
        if (accept("(")) {
            Expression inner = nested(this::expression);
            expect(")");
            return bracketed(since(token.span()), inner);
        }
        return switch (token.kind()) {
            case NUMBER -> new Expression.Literal(next().span(), number(token));
            case STRING -> string(next());
            case WORD -> new Expression.Name(next().span(), token.text());
            default -> throw unexpected();
        };
    }

    /** Keeps the brackets in the tree, as a cast to no type, so that every span is a whole piece of code. */
    public static Expression bracketed(Span span, Expression inner) {
        return new Expression.Cast(span, "", inner);
    }

    /** One call, index or member after an operand; null if none follows. */
    protected @Nullable Expression postfix(Expression operand) {
        if (at(".") || at("?.")) {
            boolean optional = next().is("?.");
            String name = word();
            return new Expression.Member(since(operand.span()), operand, name, optional);
        } else if (accept("[")) {
            Expression index = nested(this::expression);
            expect("]");
            return new Expression.Index(since(operand.span()), operand, index);
        }
        return at("(") ? call(operand, List.of(), Expression.CallKind.PLAIN) : null;
    }

    /** Reads the arguments in round brackets. */
    public final Expression call(Expression callee, List<String> types, Expression.CallKind kind) {
        expect("(");
        List<Expression> arguments = separated(")", this::argument);
        return new Expression.Call(since(callee.span()), callee, arguments, types, kind);
    }

    protected Expression argument() {
        return expression();
    }

    /** Items with commas between, and the closing bracket. A comma may follow the last. */
    public final <T> List<T> separated(String closing, Supplier<T> item) {
        var items = new ArrayList<T>();
        while (!at(closing)) {
            items.add(nested(item));
            if (!accept(",")) {
                break;
            }
        }
        expect(closing);
        return items;
    }

    /** Reads {@code = value} or the like of {@code += value} if it follows; else returns the target. */
    public final Expression assignment(Expression target, Supplier<Expression> value) {
        String text = at(Lexeme.Kind.SYMBOL) && !atLineEnd() ? peek().text() : "";
        Infix infix = text.endsWith("=") && !operators.containsKey(text)
                ? operators.get(text.substring(0, text.length() - 1))
                : null;
        if (infix == null && !text.equals("=")) {
            return target;
        }
        next();
        Expression assigned = nested(value);
        return new Expression.Assign(since(target.span()), target, infix == null ? null : infix.operator(), assigned);
    }

    private Object number(Lexeme token) {
        String text = token.text().replace("_", "").toLowerCase(Locale.ROOT);
        int radix = text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : text.startsWith("0o") ? 8 : 10;
        int end = text.length();
        while (end > 1 && (radix == 10 ? "fdmuln" : "uln").indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        boolean whole = radix != 10 || text.chars().noneMatch(c -> ".efdm".indexOf(c) >= 0);
        try {
            if (whole && end < 18) {
                long value = Long.parseLong(text.substring(radix == 10 ? 0 : 2, end), radix);
                return hasIntegers() ? (Object) value : (Object) (double) value;
            }
            return Double.parseDouble(text.substring(0, end));
        } catch (NumberFormatException e) {
            throw token.span().error("script.unexpected", Names.quote(token.text()));
        }
    }

    /** What follows the expression in a hole, such as a format, is skipped. */
    public final Expression string(Lexeme token) {
        if (token.parts().size() == 1) {
            return new Expression.Literal(token.span(), token.parts().get(0));
        }
        var parts = new ArrayList<Expression>();
        for (Object part : token.parts()) {
            parts.add(
                    part instanceof Span hole
                            ? inside(hole, () -> nested(this::expression))
                            : new Expression.Literal(token.span().point(), part));
        }
        return new Expression.Template(token.span(), parts);
    }

    /** A variable that no script can name. */
    public final Expression.Name temporary(Span span) {
        return new Expression.Name(span.point(), " " + ++temporaries);
    }

    public final Stmt nestedStatement() {
        return nested(this::statement);
    }

    /** Statements up to one of some closing words or symbols, which is not taken; or up to the end of the file. */
    public final Stmt.Block statementsUntil(String... closings) {
        Span start = peek().span();
        var statements = new ArrayList<Stmt>();
        while (!atEnd() && Arrays.stream(closings).noneMatch(this::at)) {
            statements.add(nestedStatement());
        }
        return new Stmt.Block(since(start), statements, true);
    }

    public final Stmt.Block bracedBlock() {
        Span start = expect("{").span();
        List<Stmt> statements = statementsUntil("}").statements();
        expect("}");
        return new Stmt.Block(since(start), statements, true);
    }

    /** The statements after a colon: those on the same line, or the lines that are indented more than {@code indent}. */
    public final Stmt.Block indentedBlock(int indent) {
        Span start = peek().span();
        List<Stmt> statements = indented(indent, this::statement);
        return new Stmt.Block(since(start), statements, true);
    }

    /** As {@link #indentedBlock}, for lines of any kind. While an item is read, a line break outside its brackets ends it. */
    public final <T> List<T> indented(int indent, Supplier<T> item) {
        int outer = lineDepth;
        lineDepth = peek().depth();
        boolean sameLine = !peek().startsLine();
        var items = new ArrayList<T>();
        try {
            while (!atEnd() && !atClosing() && (!peek().startsLine() || (!sameLine && peek().indent() > indent))) {
                items.add(nested(item));
                if (!accept(";") && !peek().startsLine() && !atClosing()) {
                    throw unexpected();
                }
            }
        } finally {
            lineDepth = outer;
        }
        return items;
    }

    /** A lambda's block inside brackets ends with them, or with its argument. */
    private boolean atClosing() {
        return lineDepth > 0 && (at(")") || at("]") || at("}") || at(","));
    }

    /** Whether a line break has ended the statement. It never does outside {@link #indented}. */
    public final boolean atLineEnd() {
        return peek().startsLine() && peek().depth() <= lineDepth;
    }
}
