package dtlab.core.script.language.javascript;

import dtlab.core.script.syntax.BraceParser;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** JavaScript's expressions. A pattern that unpacks a value is read as the array or object that it looks like. */
abstract class JsExpressionParser extends BraceParser {
    private static final Map<String, Infix> OPERATORS = levels(
            "??:COALESCE",
            "||:OR",
            "&&:AND",
            "|:BIT_OR",
            "^:BIT_XOR",
            "&:BIT_AND",
            "==:EQUAL ===:EQUAL !=:NOT_EQUAL !==:NOT_EQUAL",
            "<:LESS <=:AT_MOST >:GREATER >=:AT_LEAST in:IN instanceof:INSTANCE_OF",
            "<<:SHIFT_LEFT >>:SHIFT_RIGHT >>>:SHIFT_RIGHT",
            "+:ADD -:SUBTRACT",
            "*:MULTIPLY /:DIVIDE %:REMAINDER",
            "**:POWER");

    final TypeSyntax types = new TypeSyntax(this);
    final FunctionSyntax functions = new FunctionSyntax(this);
    final boolean isTyped;

    JsExpressionParser(String source, boolean isTyped) {
        super(new JsTokenizer(source), OPERATORS);
        this.isTyped = isTyped;
    }

    @Override
    protected final boolean hasIntegers() {
        return false;
    }

    @Override
    protected final boolean lineBreaksMatter() {
        return true;
    }

    @Override
    public final Expression expression() {
        Expression arrow = functions.arrow();
        if (arrow != null) {
            return arrow;
        } else if (at("yield")) {
            return yielded(next().span());
        }
        Expression whole = super.expression();
        if (whole instanceof Expression.Assign assign && assign.operator() == null) {
            return new Expression.Assign(
                    assign.span(),
                    assign.target(),
                    null,
                    named(assign.value(), assign.target().lastName()));
        }
        return whole;
    }

    private Expression yielded(Span start) {
        boolean delegates = accept("*");
        boolean isBare = peek().startsLine() || at(";") || at(")") || at("}");
        Expression value = isBare ? nothing(start) : nested(this::expression);
        if (!delegates) {
            return new Expression.Yield(since(start), value);
        }
        Span point = start.point();
        Expression item = temporary(start);
        Stmt each = new Stmt.Evaluate(point, new Expression.Yield(point, item));
        return new Expression.Sequence(
                since(start), List.of(new Stmt.ForEach(point, item, value, each)), nothing(start));
    }

    static Expression nothing(Span place) {
        return new Expression.Literal(place.point(), null);
    }

    /** A function or a class without a name takes that of the place where it is stored. */
    static Expression named(Expression value, String name) {
        if (value instanceof Expression.Function code && code.name().isEmpty()) {
            return new Expression.Function(code.span(), name, code.parameters(), code.body(), code.binding(), "");
        } else if (value instanceof Expression.ClassOf type && type.name().isEmpty()) {
            return new Expression.ClassOf(type.span(), name, type.base(), type.members(), false);
        }
        return value;
    }

    @Override
    protected final @Nullable Expression infix(Expression left, int least) {
        if ((at("as") || at("satisfies")) && !peek().startsLine()) {
            next();
            types.type();
            return bracketed(since(left.span()), left);
        }
        return super.infix(left, least);
    }

    @Override
    protected final Expression prefix() {
        Span start = peek().span();
        if (at("typeof") || at("void")) {
            return unary(peek().text(), Integer.MAX_VALUE);
        } else if (accept("await")) {
            Expression value = nested(this::prefix);
            return new Expression.Await(since(start), value);
        } else if (accept("delete")) {
            Expression target = nested(this::prefix);
            List<Expression> place = target instanceof Expression.Member member
                    ? List.of(member.target(), new Expression.Literal(start.point(), member.name()))
                    : target instanceof Expression.Index index ? List.of(index.target(), index.index()) : List.of();
            return new Expression.Unary(
                    since(start), JsSemantics.DELETE, new Expression.ListOf(start.point(), place, false));
        } else if (at("<")) {
            if (!isTyped || !types.angles()) {
                throw unsupported("JSX");
            }
            Expression arrow = functions.arrow();
            Expression value = arrow != null ? arrow : nested(this::prefix);
            return bracketed(since(start), value);
        }
        return super.prefix();
    }

    @Override
    protected final @Nullable Expression postfix(Expression operand) {
        if (at("!") && !peek().startsLine()) {
            next();
            return operand;
        } else if (at("?.") && (peek(1).is("(") || peek(1).is("["))) {
            next();
            Expression rest = Objects.requireNonNull(super.postfix(operand));
            // Only a name or a member can be tested without doing its work twice.
            return operand.dotted().isEmpty()
                    ? rest
                    : new Expression.Conditional(rest.span(), operand, rest, nothing(rest.span()));
        } else if (isTyped && at("<")) {
            attempt(() -> (types.angles() && at("(")) ? true : null);
        } else if (at(Lexeme.Kind.STRING) && peek().text().startsWith("`") && !peek().startsLine()) {
            Expression text = string(next());
            return new Expression.Call(
                    since(operand.span()), operand, List.of(text), List.of(), Expression.CallKind.PLAIN);
        } else if (accept("[")) {
            // After a comma operator, the last value is the index.
            List<Expression> values = separated("]", this::expression);
            if (values.isEmpty()) {
                throw unexpected();
            }
            return new Expression.Index(since(operand.span()), operand, values.get(values.size() - 1));
        }
        return super.postfix(operand);
    }

    @Override
    protected final Expression argument() {
        Span start = peek().span();
        if (!accept("...")) {
            return expression();
        }
        Expression value = expression();
        return new Expression.Spread(since(start), value, false);
    }

    @Override
    protected final Expression primary() {
        Span start = peek().span();
        return switch (at(Lexeme.Kind.STRING) ? "" : peek().text()) {
            case "true", "false" -> new Expression.Literal(start, next().is("true"));
            case "null", "undefined" -> new Expression.Literal(next().span(), null);
            case "this" -> {
                next();
                yield functions.hasReceiver() ? new Expression.Self(start) : new Expression.Name(start, "window");
            }
            case "super" -> new Expression.Super(next().span());
            case "function" -> functions.value();
            case "async" ->
                peek(1).is("function")
                        ? functions.value()
                        : isTyped && peek(1).is("<") && accept("async") ? nested(this::prefix) : super.primary();
            case "class" -> new ClassSyntax(this).read();
            case "new" -> peek(1).is(".") ? super.primary() : construction(next().span());
            case "(" -> {
                Expression inner = condition();
                yield bracketed(since(start), inner);
            }
            case "[" -> {
                next();
                List<Expression> items = separated("]", () -> at(",") ? temporary(start) : argument());
                yield new Expression.ListOf(since(start), items, false);
            }
            case "{" -> object(next().span());
            default -> super.primary();
        };
    }

    private Expression construction(Span start) {
        Expression type = nested(this::primary);
        while (at(".") || at("[")) {
            type = Objects.requireNonNull(super.postfix(type));
            deepen();
        }
        types.angles();
        List<Expression> arguments = accept("(") ? separated(")", this::argument) : List.of();
        return new Expression.Call(since(start), type, arguments, List.of(), Expression.CallKind.NEW);
    }

    private Expression object(Span start) {
        var accessors = new HashMap<String, List<Expression>>();
        List<Expression.Entry> entries = separated("}", () -> entry(accessors));
        return new Expression.MapOf(since(start), entries);
    }

    /** {@code accessors} has the getter and the setter that each name has so far. */
    private Expression.Entry entry(Map<String, List<Expression>> accessors) {
        Span start = peek().span();
        if (at("...")) {
            Expression rest = argument();
            return new Expression.Entry(rest.span(), null, rest);
        }
        String modifier = (at("get") || at("set") || at("async")) && isKeyAt(1) ? next().text() : "";
        accept("*");
        Expression key = key();
        String name = key instanceof Expression.Literal literal && literal.value() instanceof String text ? text : "";
        Expression value;
        if (at("(") || at("<")) {
            value = functions.method(start, name);
        } else if (accept(":")) {
            value = named(expression(), name);
        } else {
            value = assignment(new Expression.Name(key.span(), name), this::expression);
        }
        if (modifier.equals("get") || modifier.equals("set")) {
            List<Expression> earlier = accessors.getOrDefault(name, List.of(nothing(start), nothing(start)));
            accessors.put(
                    name, modifier.equals("get") ? List.of(value, earlier.get(1)) : List.of(earlier.get(0), value));
            value = new Expression.Unary(
                    start.point(),
                    JsSemantics.ACCESSOR,
                    new Expression.ListOf(start.point(), accessors.get(name), false));
        }
        return new Expression.Entry(since(start), key, value);
    }

    /** Whether a member's name starts so many tokens on. */
    final boolean isKeyAt(int ahead) {
        return peek(ahead).kind() != Lexeme.Kind.SYMBOL
                || peek(ahead).is("[")
                || peek(ahead).is("*");
    }

    /** A member's name, or the expression in square brackets that gives it. */
    final Expression key() {
        if (accept("[")) {
            Expression key = nested(this::expression);
            expect("]");
            return key;
        }
        return at(Lexeme.Kind.WORD) ? new Expression.Literal(peek().span(), word()) : super.primary();
    }

    /** What a declaration or a parameter declares. */
    final Expression pattern() {
        return at("[") || at("{") ? nested(this::primary) : new Expression.Name(peek().span(), word());
    }
}
