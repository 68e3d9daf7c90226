package dtlab.core.script.language.gdscript;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.SourceParser;
import dtlab.core.script.syntax.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** GDScript's expressions and types. A node path such as {@code $Hud/Label} becomes a name, which a node answers. */
abstract class GdExpressionParser extends SourceParser {
    private static final int NOT_LEVEL = 3;
    private static final int IN_LEVEL = 4;
    private static final Map<String, Infix> OPERATORS = operators();

    /** The variables with a {@code setget}, whose functions run only when they are reached through {@code self}. */
    final Set<String> guarded = new HashSet<>();
    /** The method being read, which a bare {@code super()} calls in the base class. */
    String method = "";

    GdExpressionParser(String source) {
        super(new GdTokenizer(source), OPERATORS);
    }

    private static Map<String, Infix> operators() {
        var table = new HashMap<>(levels(
                "or:OR ||:OR",
                "and:AND &&:AND",
                "",
                "in:IN",
                "==:EQUAL !=:NOT_EQUAL <:LESS <=:AT_MOST >:GREATER >=:AT_LEAST",
                "|:BIT_OR",
                "^:BIT_XOR",
                "&:BIT_AND",
                "<<:SHIFT_LEFT >>:SHIFT_RIGHT",
                "+:ADD -:SUBTRACT",
                "*:MULTIPLY /:DIVIDE %:REMAINDER",
                "**:POWER"));
        // Unlike in other languages, powers group to the left.
        table.computeIfPresent("**", (spelling, power) -> new Infix(power.operator(), power.level(), false));
        return table;
    }

    /** The hidden property that runs a variable's {@code setget} functions. */
    static String guardOf(String variable) {
        return "self." + variable;
    }

    /** Reads a function from its parameters on. */
    abstract Expression.Function function(Lexeme first, String name, Expression.Binding binding);

    @Override
    protected final boolean hasIntegers() {
        return true;
    }

    @Override
    public final Expression expression() {
        Expression value = binary(1);
        if (atLineEnd() || !accept("if")) {
            return value;
        }
        Expression test = binary(1);
        expect("else");
        Expression otherwise = nested(this::expression);
        return new Expression.Conditional(since(value.span()), test, value, otherwise);
    }

    @Override
    protected final @Nullable Expression infix(Expression left, int least) {
        if (least == 1 && accept("as")) {
            String type = type();
            return new Expression.Cast(since(left.span()), type, left);
        } else if (accept("is")) {
            boolean negated = accept("not");
            Span start = peek().span();
            String type = type();
            return test(Operator.INSTANCE_OF, left, new Expression.Name(since(start), type), negated);
        } else if (least <= IN_LEVEL && at("not") && peek(1).is("in")) {
            next();
            next();
            return test(Operator.IN, left, binary(IN_LEVEL + 1), true);
        }
        return super.infix(left, least);
    }

    private Expression test(Operator operator, Expression left, Expression right, boolean negated) {
        Span span = since(left.span());
        return negated
                ? new Expression.Unary(span, "!", new Expression.Binary(span.point(), operator, left, right))
                : new Expression.Binary(span, operator, left, right);
    }

    @Override
    protected final Expression prefix() {
        Span start = peek().span();
        if (at("not") || at("!")) {
            return unary("!", NOT_LEVEL);
        } else if (accept("await")) {
            Expression awaited = nested(this::prefix);
            return new Expression.Await(since(start), awaited);
        }
        return super.prefix();
    }

    @Override
    protected final Expression primary() {
        Lexeme first = peek();
        Span start = first.span();
        if (at("true") || at("false") || at("null")) {
            return new Expression.Literal(next().span(), first.is("null") ? null : (Object) first.is("true"));
        } else if (accept("self")) {
            boolean isGuarded = at(".") && guarded.contains(peek(1).text()) && accept(".");
            String variable = isGuarded ? word() : "";
            var self = new Expression.Self(start);
            return isGuarded ? new Expression.Member(since(start), self, guardOf(variable), false) : self;
        } else if (accept("super")) {
            return at("(") && !method.equals(Expression.Function.CONSTRUCTOR)
                    ? new Expression.Member(start, new Expression.Super(start.point()), method, false)
                    : new Expression.Super(start);
        } else if (accept(".")) {
            // Version 3 calls the base class's method as `.name()`.
            String name = word();
            return new Expression.Member(since(start), new Expression.Super(start.point()), name, false);
        } else if (at("$") || at("%")) {
            return nodePath();
        } else if (accept("[")) {
            List<Expression> items = separated("]", this::expression);
            return new Expression.ListOf(since(start), items, false);
        } else if (accept("{")) {
            List<Expression.Entry> entries = separated("}", this::entry);
            return new Expression.MapOf(since(start), entries);
        } else if (accept("func")) {
            return function(first, at("(") ? "" : word(), Expression.Binding.LEXICAL);
        } else if (accept("yield")) {
            Expression signal = call(new Expression.Name(start, "yield"), List.of(), Expression.CallKind.PLAIN);
            return new Expression.Await(since(start), signal);
        }
        return super.primary();
    }

    private Expression nodePath() {
        Lexeme first = next();
        var path = new StringBuilder(first.text());
        if (at(Lexeme.Kind.STRING)) {
            path.append(next().parts().get(0));
        } else {
            boolean needsName = true;
            while (peek().span().start() == peek(-1).span().end()
                    && (needsName
                            ? at(Lexeme.Kind.WORD) || at(Lexeme.Kind.NUMBER) || at("/") || at("%") || at("..")
                            : at("/"))) {
                needsName = at("/") || at("%");
                path.append(next().text());
            }
            if (path.length() == 1) {
                path.append(word());
            }
        }
        return new Expression.Name(since(first.span()), path.toString());
    }

    private Expression.Entry entry() {
        Lexeme first = peek();
        Expression key = first.kind() == Lexeme.Kind.WORD && peek(1).is("=")
                ? new Expression.Literal(next().span(), first.text())
                : expression();
        if (!accept("=")) {
            expect(":");
        }
        Expression value = expression();
        return new Expression.Entry(since(first.span()), key, value);
    }

    /** A type's last name, without the types of its items. */
    final String type() {
        String name = word();
        while (!atLineEnd() && at(".") && peek(1).kind() == Lexeme.Kind.WORD) {
            next();
            name = word();
        }
        if (!atLineEnd() && at("[")) {
            skipBrackets();
        }
        return name;
    }

    /** What follows a variable's name. The type may be empty. */
    record Typed(String type, @Nullable Expression value) {}

    /** With {@code :=} a variable takes the type of its value, so {@code var x := 0} can never hold a fraction. */
    final Typed typed() {
        boolean startsProperty = peek(1).startsLine() || peek(1).is("set") || peek(1).is("get");
        boolean hasColon = at(":") && (!startsProperty || peek().depth() > 0) && accept(":");
        String type = hasColon && !at("=") ? type() : "";
        Expression value = !atLineEnd() && accept("=") ? nested(this::expression) : null;
        if (hasColon && type.isEmpty()) {
            Expression unsigned = value instanceof Expression.Unary sign ? sign.operand() : value;
            Object literal = unsigned instanceof Expression.Literal known ? known.value() : null;
            type = literal instanceof Long ? "int" : literal instanceof Double ? "float" : "";
        }
        return new Typed(type, value);
    }
}
