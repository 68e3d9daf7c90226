package dtlab.core.script.language.csharp;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the expressions that C# adds to those of C. */
abstract class ExpressionParser extends CreationParser {
    ExpressionParser(String source) {
        super(source);
    }

    /** A block, or {@code =>} and an expression. */
    abstract Stmt body(boolean returnsValue);

    @Override
    public final Expression expression() {
        Span start = peek().span();
        if ((at("async") || at("static")) && (peek(1).is("delegate") || isLambda(1))) {
            next();
        }
        if (!at("delegate") && !isLambda(0)) {
            return super.expression();
        }
        boolean isDelegate = accept("delegate");
        List<Expression.Parameter> parameters = at("(") ? parameters() : isDelegate ? List.of() : List.of(parameter());
        Stmt body = body(true);
        return new Expression.Function(since(start), "", parameters, body, Expression.Binding.LEXICAL, "");
    }

    private boolean isLambda(int ahead) {
        if (!peek(ahead).is("(")) {
            return isName(ahead) && peek(ahead + 1).is("=>");
        }
        int end = ahead + 1;
        while (peek(end).depth() > peek(ahead).depth()) {
            if (peek(end++).is("(") && end == ahead + 2) {
                return false;
            }
        }
        return peek(end).is("=>");
    }

    @Override
    protected final @Nullable Expression infix(Expression left, int least) {
        if (at(">") && peek(1).span().start() == peek().span().end() && (peek(1).is(">") || peek(1).is(">="))) {
            return least > (peek(1).is(">") ? SHIFT : 1) ? null : shiftRight(left);
        } else if (at("switch") && peek(1).is("{")) {
            return switchExpression(left);
        } else if (at("with") && peek(1).is("{")) {
            next();
            return initialized(left);
        } else if (least <= RELATION && at("is")) {
            return isTest(left);
        } else if (least <= RELATION && accept("as")) {
            int end = typeEnd(0);
            String type = typeOf(end > 1 && peek(end - 1).is("?") && isName(end) ? end - 1 : end);
            return new Expression.Cast(since(left.span()), type, left);
        }
        return super.infix(left, least);
    }

    private Expression shiftRight(Expression left) {
        next();
        boolean assigns = next().is(">=");
        Expression right = assigns ? nested(this::expression) : binary(SHIFT + 1);
        return assigns
                ? new Expression.Assign(since(left.span()), left, Operator.SHIFT_RIGHT, right)
                : new Expression.Binary(since(left.span()), Operator.SHIFT_RIGHT, left, right);
    }

    @Override
    protected final Expression prefix() {
        Span start = peek().span();
        if (atCast()) {
            next();
            String type = type();
            next();
            Expression value = nested(this::prefix);
            return new Expression.Cast(since(start), type, value);
        } else if (accept("await")) {
            Expression value = nested(this::prefix);
            return new Expression.Await(since(start), value);
        } else if (accept("throw")) {
            Expression value = nested(this::expression);
            return new Expression.Sequence(since(start), List.of(new Stmt.Throw(since(start), value)), nothing(start));
        } else if (accept("ref")) {
            return nested(this::prefix);
        }
        // An index from the end is a negative one.
        return at("^") ? unary("-", signLevel()) : super.prefix();
    }

    private boolean atCast() {
        int end = at("(") ? typeEnd(1) : -1;
        if (end < 0 || !peek(end).is(")")) {
            return false;
        }
        Lexeme after = peek(end + 1);
        return switch (after.kind()) {
            case NUMBER, STRING -> true;
            case WORD -> !Keywords.JOINING.contains(after.text());
            default -> after.is("(") || after.is("~") || (end == 2 && Keywords.TYPES.contains(peek(1).text()));
        };
    }

    @Override
    protected final Expression primary() {
        Lexeme token = peek();
        Span start = token.span();
        return switch (at(Lexeme.Kind.STRING) ? "" : token.text()) {
            case "true", "false" -> new Expression.Literal(next().span(), token.is("true"));
            case "null" -> new Expression.Literal(next().span(), null);
            case "this" -> new Expression.Self(next().span());
            case "base" -> new Expression.Super(next().span());
            case "new" -> creation();
            case "default", "typeof", "sizeof", "nameof" -> aboutType(next());
            case "checked", "unchecked" -> {
                next();
                yield nested(this::primary);
            }
            case "(" -> tuple(next().span());
            case "[" -> {
                next();
                List<Expression> items = separated("]", this::expression);
                yield new Expression.ListOf(since(start), items, false);
            }
            case "stackalloc" -> throw unsupported(token.text());
            default -> {
                if (token.is("from") && isName(1)) {
                    throw unsupported("from");
                } else if (at(Lexeme.Kind.WORD) && !isName(0)) {
                    throw unexpected();
                }
                yield super.primary();
            }
        };
    }

    /** {@code typeof} gives the type's name. */
    private Expression aboutType(Lexeme keyword) {
        if (keyword.is("default")) {
            String type = "";
            if (accept("(")) {
                type = type();
                expect(")");
            }
            return new Expression.Cast(since(keyword.span()), type, nothing(keyword.span()));
        } else if (!at("(")) {
            throw unexpected();
        }
        skipBrackets();
        return new Expression.Literal(since(keyword.span()), keyword.is("sizeof") ? (Object) 4L : peek(-2).text());
    }

    private Expression tuple(Span start) {
        List<Expression> items = separated(")", () -> {
            if (isName(0) && peek(1).is(":")) {
                next();
                next();
            }
            int end = typeEnd(0);
            boolean declares = end > 0
                    && isName(end)
                    && (peek(end + 1).is(",") || peek(end + 1).is(")"));
            return declares ? introduce(type()) : expression();
        });
        return items.size() == 1
                ? bracketed(since(start), items.get(0))
                : new Expression.ListOf(since(start), items, false);
    }

    @Override
    protected final @Nullable Expression postfix(Expression operand) {
        int generic = operand.lastName().isEmpty() ? -1 : typeListEnd(0, 0);
        if (generic > 0
                && peek(generic).kind() == Lexeme.Kind.SYMBOL
                && "(.);,".contains(peek(generic).text())) {
            next();
            List<String> types = separated(">", this::type);
            return at("(") ? invocation(operand, types) : operand;
        } else if (at("(")) {
            return invocation(operand, List.of());
        } else if (accept("!")) {
            return bracketed(since(operand.span()), operand);
        } else if (accept("::")) {
            return new Expression.Name(operand.span().to(peek().span()), word());
        } else if (at("?")
                && peek(1).is("[")
                && peek(1).span().start() == peek().span().end()) {
            next();
        }
        if (!accept("[")) {
            return super.postfix(operand);
        }
        // An array of several dimensions is an array of arrays.
        Expression element = operand;
        for (Expression index : separated("]", this::expression)) {
            deepen();
            element = new Expression.Index(since(operand.span()), element, index);
        }
        return element;
    }

    private Expression invocation(Expression callee, List<String> types) {
        List<Expression> arguments = argumentsOf(callee);
        return new Expression.Call(since(callee.span()), callee, arguments, types, Expression.CallKind.PLAIN);
    }

    @Override
    protected final Expression argument() {
        Span start = peek().span();
        if (at(Lexeme.Kind.WORD) && peek(1).is(":")) {
            String name = word();
            next();
            Expression value = nested(this::argument);
            return value instanceof Expression.Reference ? value : new Expression.Named(since(start), name, value);
        } else if (accept("ref") || accept("out")) {
            Expression target = atTypedName() ? introduce(type()) : at("_") ? introduce("") : expression();
            return new Expression.Reference(since(start), target);
        }
        accept("in");
        return expression();
    }
}
