package dtlab.core.script.language.python;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.SourceParser;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Python's expressions. {@code await} is dropped, since a program under asyncio pauses at its frames like any other. */
abstract class ExpressionParser extends SourceParser {
    private static final int NOT = 3;
    private static final int COMPARISON = 4;

    /** The level of a loop's target and of a pattern, which end before {@code in} and {@code if}. */
    static final int OPERAND = 5;

    private static final Map<String, Infix> OPERATORS = levels(
            "or:OR",
            "and:AND",
            "",
            "==:EQUAL !=:NOT_EQUAL <:LESS <=:AT_MOST >:GREATER >=:AT_LEAST in:IN is:EQUAL",
            "|:BIT_OR",
            "^:BIT_XOR",
            "&:BIT_AND",
            "<<:SHIFT_LEFT >>:SHIFT_RIGHT",
            "+:ADD -:SUBTRACT",
            "*:MULTIPLY @:MULTIPLY /:DIVIDE //:FLOOR_DIVIDE %:MODULO",
            "**:POWER");

    /** The latest comparison and its right side, which {@code a < b < c} goes on from. */
    private @Nullable Expression chain;

    private @Nullable Expression chainEnd;

    ExpressionParser(String source) {
        super(new PythonTokenizer(source), OPERATORS);
    }

    /** The parameters up to a closing symbol, which is taken. */
    abstract List<Expression.Parameter> parameters(String closing);

    @Override
    protected final boolean hasIntegers() {
        return true;
    }

    /** Takes a word or symbol, unless it starts the next statement. */
    final boolean acceptOnLine(String spelling) {
        return !atLineEnd() && accept(spelling);
    }

    final boolean atStatementEnd() {
        return atLineEnd() || atEnd() || at(";");
    }

    @Override
    public final Expression expression() {
        Span start = peek().span();
        if (accept("lambda")) {
            List<Expression.Parameter> parameters = parameters(":");
            Expression value = nested(this::expression);
            return new Expression.Function(
                    since(start), "", parameters, new Stmt.Return(value.span(), value), Expression.Binding.NONE, "");
        } else if (accept("yield")) {
            return yielded(start);
        }
        Expression value = binary(1);
        if (acceptOnLine("if")) {
            Expression test = binary(1);
            expect("else");
            Expression otherwise = nested(this::expression);
            return new Expression.Conditional(since(start), test, value, otherwise);
        } else if (acceptOnLine(":=")) {
            Expression assigned = nested(this::expression);
            return new Expression.Assign(since(start), value, null, assigned);
        }
        return value;
    }

    private Expression yielded(Span start) {
        if (acceptOnLine("from")) {
            Expression.Name item = temporary(start);
            Stmt pass = new Stmt.Evaluate(start.point(), new Expression.Yield(start.point(), item));
            Stmt loop = new Stmt.ForEach(start.point(), item, nested(this::expression), pass);
            return new Expression.Sequence(since(start), List.of(loop), Lowered.literal(start, null));
        }
        Expression value = atStatementEnd() || at(")") ? Lowered.literal(start, null) : values();
        return new Expression.Yield(since(start), value);
    }

    /** An expression, or a tuple without brackets. */
    final Expression values() {
        return tuple(this::expression);
    }

    final Expression tuple(Supplier<Expression> item) {
        Expression first = starred(item);
        if (atLineEnd() || !at(",")) {
            return first;
        }
        var items = new ArrayList<>(List.of(first));
        while (acceptOnLine(",") && !atStatementEnd() && !at("=") && !at("in") && !at(":") && !at("]")) {
            items.add(starred(item));
        }
        return new Expression.ListOf(since(first.span()), items, false);
    }

    private Expression starred(Supplier<Expression> item) {
        Span start = peek().span();
        boolean spreads = accept("*");
        Expression value = nested(item);
        return spreads ? new Expression.Spread(since(start), value, false) : value;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    protected final @Nullable Expression infix(Expression left, int least) {
        boolean isNotIn = at("not") && peek(1).is("in");
        Infix infix = OPERATORS.get(isNotIn ? "in" : peek().text());
        if (infix == null || infix.level() != COMPARISON || least > COMPARISON) {
            return super.infix(left, least);
        }
        Expression from = left == chain ? Objects.requireNonNull(chainEnd) : left;
        boolean isNegated = accept("not");
        Operator operator = next().is("is") && accept("not") ? Operator.NOT_EQUAL : infix.operator();
        Expression right = binary(OPERAND);
        Expression test = new Expression.Binary(since(from.span()), operator, from, right);
        test = isNegated ? new Expression.Unary(test.span(), "!", test) : test;
        chain = from == left ? test : new Expression.Binary(since(left.span()), Operator.AND, left, test);
        chainEnd = right;
        return chain;
    }

    @Override
    protected final Expression prefix() {
        if (at("not")) {
            return unary("!", NOT);
        } else if (at("!")) {
            throw unexpected();
        }
        accept("await");
        return super.prefix();
    }

    @Override
    protected final Expression primary() {
        Lexeme token = peek();
        if (at("(") || at("[")) {
            return sequence(next().is("(") ? ")" : "]", token.span());
        } else if (at("{")) {
            return braces(next().span());
        } else if (at("True") || at("False") || at("None") || at("...")) {
            return new Expression.Literal(
                    next().span(), (token.is("None") || token.is("...")) ? null : token.is("True"));
        } else if (at("super") && peek(1).is("(")) {
            next();
            skipBrackets();
            return new Expression.Super(since(token.span()));
        } else if (at(Lexeme.Kind.STRING)) {
            return strings();
        } else if (at(Lexeme.Kind.NUMBER) && token.text().endsWith("j")) {
            throw unsupported(token.text());
        } else if (Python.KEYWORDS.contains(token.text())) {
            throw unexpected();
        }
        return super.primary();
    }

    /** Strings that stand side by side are one. */
    private Expression strings() {
        var parts = new ArrayList<Expression>();
        do {
            parts.add(string(next()));
        } while (at(Lexeme.Kind.STRING) && !atLineEnd());
        return parts.size() == 1
                ? parts.get(0)
                : new Expression.Template(since(parts.get(0).span()), parts);
    }

    private Expression sequence(String closing, Span start) {
        List<Expression> items = separated(closing, this::item);
        boolean isLone = items.size() == 1 && !peek(-2).is(",");
        if (isLone && (closing.equals(")") || isComprehension(items.get(0)))) {
            return bracketed(since(start), items.get(0));
        }
        return new Expression.ListOf(since(start), items, false);
    }

    private static boolean isComprehension(Expression item) {
        return item instanceof Expression.Sequence;
    }

    /** An item of a list or a call, or a whole comprehension. A generator expression is worked out at once. */
    private Expression item() {
        Expression value = starred(this::expression);
        if (!atFor()) {
            return value;
        }
        Span place = value.span().point();
        Expression.Name list = temporary(place);
        return comprehension(
                value.span(),
                list,
                new Expression.ListOf(place, List.of(), false),
                new Stmt.Evaluate(place, Lowered.method(place, list, "append", List.of(value))));
    }

    private boolean atFor() {
        return at("for") || at("async");
    }

    private Expression comprehension(Span start, Expression.Name result, Expression empty, Stmt add) {
        Stmt loop = clauses(add);
        return new Expression.Sequence(
                since(start), List.of(new Stmt.Declare(start.point(), result, "", empty, false), loop), result);
    }

    private Stmt clauses(Stmt innermost) {
        Span place = peek().span().point();
        if (accept("if")) {
            return new Stmt.If(place, binary(1), nested(() -> clauses(innermost)), null);
        } else if (!atFor()) {
            return innermost;
        }
        accept("async");
        Expression target = loopTarget();
        return new Stmt.ForEach(place, target, binary(1), nested(() -> clauses(innermost)));
    }

    /** Reads {@code for target in}. */
    final Expression loopTarget() {
        expect("for");
        Expression target = tuple(() -> binary(OPERAND));
        expect("in");
        return target;
    }

    /** A dictionary or a set, or a comprehension of either. */
    private Expression braces(Span start) {
        var members = new ArrayList<Expression>();
        var entries = new ArrayList<Expression.Entry>();
        while (!at("}")) {
            Span from = peek().span();
            Expression first = accept("**") ? new Expression.Spread(from.point(), binary(OPERAND), false) : item();
            if (first.span().isEmpty()) {
                entries.add(new Expression.Entry(since(from), null, first));
            } else if (accept(":")) {
                Expression value = nested(this::expression);
                if (atFor()) {
                    return dictionaryComprehension(start, first, value);
                }
                entries.add(new Expression.Entry(since(from), first, value));
            } else {
                members.add(first);
            }
            if (!accept(",")) {
                break;
            }
        }
        expect("}");
        if (members.isEmpty()) {
            return new Expression.MapOf(since(start), entries);
        }
        Expression first = members.get(0);
        return Lowered.function(
                since(start),
                Lowered.SET,
                isComprehension(first) ? first : new Expression.ListOf(start.point(), members, false));
    }

    private Expression dictionaryComprehension(Span start, Expression key, Expression value) {
        Span place = start.point();
        Expression.Name map = temporary(start);
        Expression made = comprehension(
                key.span(),
                map,
                new Expression.MapOf(place, List.of()),
                Lowered.assign(place, new Expression.Index(place, map, key), value));
        expect("}");
        return bracketed(since(start), made);
    }

    @Override
    protected final Expression argument() {
        Span start = peek().span();
        if (at("**") || (at(Lexeme.Kind.WORD) && peek(1).is("="))) {
            String name = accept("**") ? Expression.Named.OTHERS : word();
            accept("=");
            Expression value = expression();
            return new Expression.Named(since(start), name, value);
        }
        return item();
    }

    @Override
    protected final @Nullable Expression postfix(Expression operand) {
        if (at(".") && peek(1).is("__init__")) {
            next();
            next();
            return new Expression.Member(since(operand.span()), operand, Expression.Function.CONSTRUCTOR, false);
        } else if (!accept("[")) {
            return super.postfix(operand);
        }
        List<List<Expression>> axes = separated("]", this::bounds);
        Span span = since(operand.span());
        if (axes.isEmpty()) {
            throw span.error("script.unexpected", Names.quote("]"));
        } else if (axes.size() > 1) {
            List<Expression> key = axes.stream().map(axis -> axis.get(0)).toList();
            return new Expression.Index(span, operand, new Expression.ListOf(span.point(), key, false));
        }
        return axes.get(0).size() == 1
                ? new Expression.Index(span, operand, axes.get(0).get(0))
                : Lowered.method(span, operand, Lowered.SLICE, axes.get(0));
    }

    /** An index, or the three parts of a slice. */
    private List<Expression> bounds() {
        var parts = new ArrayList<Expression>();
        do {
            parts.add(at(":") || at("]") || at(",") ? Lowered.literal(peek().span(), null) : expression());
        } while (parts.size() < 3 && accept(":"));
        if (parts.size() == 2) {
            parts.add(Lowered.literal(peek().span(), null));
        }
        return parts;
    }
}
