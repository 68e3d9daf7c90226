package dtlab.core.script.language.lua;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.SourceParser;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lua's expressions: tables, functions, calls with a colon or without brackets, and lists of values. */
abstract class LuaExpressionParser extends SourceParser {
    private static final Map<String, Infix> OPERATORS = levels(
            "or:OR",
            "and:AND",
            "<:LESS >:GREATER <=:AT_MOST >=:AT_LEAST ~=:NOT_EQUAL ==:EQUAL",
            "|:BIT_OR",
            "~:BIT_XOR",
            "&:BIT_AND",
            "<<:SHIFT_LEFT >>:SHIFT_RIGHT",
            "..:JOIN",
            "+:ADD -:SUBTRACT",
            "*:MULTIPLY /:DIVIDE //:FLOOR_DIVIDE %:MODULO",
            "^:POWER");

    /** The parameter that holds {@code ...}. No script can name it. */
    private static final String VARARGS = " varargs";

    private boolean hasVarargs;

    LuaExpressionParser(String source) {
        super(new LuaTokenizer(source), OPERATORS);
    }

    /** A function's statements, up to its {@code end}. */
    abstract Stmt.Block functionBody();

    @Override
    protected final boolean hasIntegers() {
        return false;
    }

    @Override
    protected final Expression prefix() {
        return at("not") || at("#") ? unary(at("#") ? "#" : "!", signLevel()) : super.prefix();
    }

    @Override
    protected final Expression primary() {
        Span start = peek().span();
        if (accept("nil")) {
            return new Expression.Literal(start, null);
        } else if (at("true") || at("false")) {
            return new Expression.Literal(start, next().is("true"));
        } else if (accept("...")) {
            // At a file's top level it is the module's name.
            return hasVarargs
                    ? new Expression.Index(
                            start,
                            new Expression.Name(start.point(), VARARGS),
                            new Expression.Literal(start.point(), 0.0))
                    : new Expression.Literal(start, "");
        } else if (accept("function")) {
            return function(start, "", false);
        } else if (at("{")) {
            return table();
        }
        return at(Lexeme.Kind.WORD) ? name() : super.primary();
    }

    final Expression.Name name() {
        if (Lua.KEYWORDS.contains(peek().text()) && !at("goto")) {
            throw unexpected();
        }
        return new Expression.Name(peek().span(), word());
    }

    @Override
    protected final @Nullable Expression postfix(Expression operand) {
        if (operand instanceof Expression.Literal
                || operand instanceof Expression.MapOf
                || operand instanceof Expression.Function) {
            return null;
        } else if (accept(":")) {
            String method = word();
            return arguments(
                    new Expression.Member(since(operand.span()), operand, method, false), Expression.CallKind.COLON);
        }
        return at("(") || at("{") || at(Lexeme.Kind.STRING)
                ? arguments(operand, Expression.CallKind.PLAIN)
                : super.postfix(operand);
    }

    private Expression arguments(Expression callee, Expression.CallKind kind) {
        List<Expression> arguments;
        if (at("{") || at(Lexeme.Kind.STRING)) {
            arguments = List.of(nested(this::primary));
        } else {
            expect("(");
            arguments = spreadingLast(separated(")", this::expression));
        }
        return new Expression.Call(since(callee.span()), callee, arguments, List.of(), kind);
    }

    private Expression table() {
        Span start = expect("{").span();
        var entries = new ArrayList<Expression.Entry>();
        while (!at("}")) {
            entries.add(nested(this::entry));
            if (!accept(",") && !accept(";")) {
                break;
            }
        }
        expect("}");
        int last = entries.size() - 1;
        if (last >= 0 && entries.get(last).key() == null) {
            entries.set(
                    last,
                    new Expression.Entry(
                            entries.get(last).span(),
                            null,
                            spreading(entries.get(last).value())));
        }
        return new Expression.MapOf(since(start), entries);
    }

    private Expression.Entry entry() {
        Span start = peek().span();
        Expression key = null;
        String name = "";
        if (accept("[")) {
            key = expression();
            expect("]");
            expect("=");
        } else if (at(Lexeme.Kind.WORD) && peek(1).is("=")) {
            name = word();
            key = new Expression.Literal(start, name);
            next();
        }
        Expression value = named(name, expression());
        return new Expression.Entry(since(start), key, value);
    }

    /** Expressions with commas between. */
    final List<Expression> expressions() {
        var values = new ArrayList<Expression>();
        do {
            values.add(expression());
        } while (accept(","));
        return values;
    }

    /** In a list of values, a call or {@code ...} gives all its values if it comes last, and else its first. */
    static List<Expression> spreadingLast(List<Expression> values) {
        var spread = new ArrayList<>(values);
        if (!spread.isEmpty()) {
            spread.add(spreading(spread.remove(spread.size() - 1)));
        }
        return spread;
    }

    static Expression spreading(Expression value) {
        if (value instanceof Expression.Index index && index.target().lastName().equals(VARARGS)) {
            return new Expression.Spread(
                    value.span(),
                    new Expression.Unary(value.span().point(), LuaSemantics.VARARGS, index.target()),
                    true);
        }
        return value instanceof Expression.Call ? new Expression.Spread(value.span(), value, true) : value;
    }

    /** Gives a nameless function the name that it is stored under. */
    static Expression named(String name, Expression value) {
        return value instanceof Expression.Function function
                ? new Expression.Function(
                        function.span(), name, function.parameters(), function.body(), function.binding(), "")
                : value;
    }

    /** From the parameters to the {@code end}. A method has {@code self} before those that are written. */
    final Expression.Function function(Span start, String name, boolean isMethod) {
        var parameters = new ArrayList<Expression.Parameter>();
        Span opening = expect("(").span();
        if (isMethod) {
            parameters.add(new Expression.Parameter(opening.point(), "self", "", null, false));
        }
        parameters.addAll(separated(")", this::parameter));
        boolean outer = hasVarargs;
        hasVarargs = parameters.stream().anyMatch(Expression.Parameter::rest);
        Stmt.Block body = functionBody();
        hasVarargs = outer;
        expect("end");
        Set<String> optional = namesWithDefaults(body);
        parameters.replaceAll(parameter -> optional.contains(parameter.name())
                ? new Expression.Parameter(
                        parameter.span(),
                        parameter.name(),
                        "",
                        new Expression.Literal(parameter.span().point(), null),
                        false)
                : parameter);
        return new Expression.Function(since(start), name, parameters, body, Expression.Binding.NONE, "");
    }

    private Expression.Parameter parameter() {
        Span span = peek().span();
        boolean rest = accept("...");
        return new Expression.Parameter(span, rest ? VARARGS : name().name(), "", null, rest);
    }

    /**
     * The names in {@code speed or 200}, which is how Lua gives a parameter a default. A caller that makes up arguments leaves
     * those out. A default of 0 does not count, since it would leave the object standing still.
     */
    private static Set<String> namesWithDefaults(Stmt.Block body) {
        var names = new HashSet<String>();
        body.walkOwn(node -> {
            if (node instanceof Expression.Binary choice
                    && choice.operator() == Operator.OR
                    && choice.left() instanceof Expression.Name name
                    && (choice.right() instanceof Expression.MapOf
                            || (choice.right() instanceof Expression.Literal literal
                                    && literal.value() != null
                                    && !literal.value().equals(0.0)))) {
                names.add(name.name());
            }
        });
        return names;
    }
}
