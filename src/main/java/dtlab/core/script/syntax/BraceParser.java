package dtlab.core.script.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The statements and operators that C# and JavaScript take from C. A language overrides {@link #statement} for the
 * statements that only it has, and gives its {@link #declaration}s.
 */
public abstract class BraceParser extends SourceParser {
    protected BraceParser(Tokenizer tokenizer, Map<String, Infix> operators) {
        super(tokenizer, operators);
    }

    /** Variables being declared, without the semicolon; null, with nothing taken, if none start here. */
    protected abstract @Nullable Stmt declaration();

    /** Reads what stands between {@code catch} and its block, and returns the variable's name, which may be empty. */
    protected abstract String catchHeader();

    /** After {@code for (}: the rest of a loop over items, with its body; null, with nothing taken, if it is C's loop. */
    protected @Nullable Stmt forEach(Span start) {
        return null;
    }

    /** What stands between {@code case} and its colon. */
    protected Expression caseValue() {
        return expression();
    }

    /** Whether a line break ends a {@code return} and comes before a {@code ++}, as in JavaScript. */
    protected boolean lineBreaksMatter() {
        return false;
    }

    /** Takes a semicolon, which may be left out at the end of a line or a block. */
    public final void endStatement() {
        if (!accept(";") && !at("}") && !peek().startsLine()) {
            expect(";");
        }
    }

    @Override
    protected Stmt statement() {
        Span start = peek().span();
        return switch (at(Lexeme.Kind.STRING) ? "" : peek().text()) {
            case "{" -> bracedBlock();
            case ";" -> new Stmt.Block(next().span(), List.of(), false);
            case "if" -> choice(next().span());
            case "while" -> {
                next();
                Expression test = condition();
                Stmt body = nestedStatement();
                yield new Stmt.While(start.to(body.span()), test, body, null, true);
            }
            case "do" -> doWhile(next().span());
            case "for" -> forLoop(next().span());
            case "switch" -> switchStatement(next().span());
            case "try" -> tryStatement(next().span());
            default -> {
                Stmt simple = simple(start);
                endStatement();
                yield simple;
            }
        };
    }

    private Stmt simple(Span start) {
        if (accept("return")) {
            Expression value = atStatementEnd() ? null : expressions();
            return new Stmt.Return(since(start), value);
        } else if (accept("throw")) {
            Expression value = atStatementEnd() ? new Expression.Literal(start.point(), null) : expressions();
            return new Stmt.Throw(since(start), value);
        } else if (at("break") || at("continue")) {
            String keyword = next().text();
            if (at(Lexeme.Kind.WORD) && !peek().startsLine()) {
                throw unsupported(keyword + " " + peek().text());
            }
            return keyword.equals("break") ? new Stmt.Break(start) : new Stmt.Continue(start);
        }
        return declarationOrExpression();
    }

    private boolean atStatementEnd() {
        return at(";") || at("}") || atEnd() || (lineBreaksMatter() && peek().startsLine());
    }

    public final Stmt declarationOrExpression() {
        Stmt declared = declaration();
        if (declared != null) {
            return declared;
        }
        Expression value = expressions();
        return new Stmt.Evaluate(value.span(), value);
    }

    /** One expression, or several with commas between, whose value is the last. */
    public final Expression expressions() {
        Expression last = nested(this::expression);
        Span start = last.span();
        var steps = new ArrayList<Stmt>();
        while (accept(",")) {
            steps.add(new Stmt.Evaluate(last.span(), last));
            last = nested(this::expression);
        }
        return steps.isEmpty() ? last : new Expression.Sequence(since(start), steps, last);
    }

    /** An expression in the round brackets of a statement. */
    public final Expression condition() {
        expect("(");
        Expression test = expressions();
        expect(")");
        return test;
    }

    private Stmt choice(Span start) {
        Expression test = condition();
        Stmt then = nestedStatement();
        Stmt otherwise = accept("else") ? nestedStatement() : null;
        return new Stmt.If(start.to((otherwise == null ? then : otherwise).span()), test, then, otherwise);
    }

    private Stmt doWhile(Span start) {
        Stmt body = nestedStatement();
        expect("while");
        Expression test = condition();
        Span span = since(start);
        accept(";");
        return new Stmt.While(span, test, body, null, false);
    }

    private Stmt forLoop(Span start) {
        accept("await");
        expect("(");
        Stmt overItems = forEach(start);
        if (overItems != null) {
            return overItems;
        }
        Stmt first = at(";") ? null : declarationOrExpression();
        expect(";");
        Expression test = at(";") ? new Expression.Literal(peek().span().point(), true) : expressions();
        expect(";");
        Expression step = at(")") ? null : expressions();
        expect(")");
        Stmt body = nestedStatement();
        Span span = start.to(body.span());
        Stmt loop = new Stmt.While(span, test, body, step, true);
        return first == null ? loop : new Stmt.Block(span, List.of(first, loop), true);
    }

    private Stmt switchStatement(Span start) {
        Expression subject = condition();
        expect("{");
        var cases = new ArrayList<Stmt.Case>();
        while (!accept("}")) {
            Span label = peek().span();
            List<Expression> values = List.of();
            if (!accept("default")) {
                expect("case");
                values = List.of(nested(this::caseValue));
            }
            expect(":");
            // The cases share one scope.
            Stmt.Block body = statementsUntil("case", "default", "}");
            Span span = body.statements().isEmpty() ? label.point() : body.span();
            cases.add(new Stmt.Case(since(label), values, new Stmt.Block(span, body.statements(), false)));
        }
        return new Stmt.Block(since(start), List.of(new Stmt.Switch(since(start), subject, cases, true)), true);
    }

    /** Of several handlers, the first takes whatever is thrown. */
    private Stmt tryStatement(Span start) {
        Stmt body = bracedBlock();
        String name = "";
        Stmt handler = null;
        while (accept("catch")) {
            String caught = catchHeader();
            Stmt block = bracedBlock();
            if (handler == null) {
                name = caught;
                handler = block;
            }
        }
        Stmt last = accept("finally") ? bracedBlock() : null;
        return new Stmt.Try(
                since(start), body, name.isEmpty() ? temporary(start).name() : name, handler, last);
    }

    /** A conditional or an assignment. A language looks for its lambdas first. */
    @Override
    public Expression expression() {
        Expression test = binary(1);
        if (!accept("?")) {
            return assignment(test, this::expression);
        }
        Expression then = nested(this::expression);
        expect(":");
        Expression otherwise = nested(this::expression);
        return new Expression.Conditional(since(test.span()), test, then, otherwise);
    }

    @Override
    protected Expression prefix() {
        if (!at("++") && !at("--")) {
            return super.prefix();
        }
        Lexeme sign = next();
        Expression target = nested(this::prefix);
        return new Expression.Increment(since(sign.span()), target, sign.is("++") ? 1 : -1, true);
    }

    @Override
    protected @Nullable Expression postfix(Expression operand) {
        if ((at("++") || at("--")) && !(lineBreaksMatter() && peek().startsLine())) {
            int by = next().is("++") ? 1 : -1;
            return new Expression.Increment(since(operand.span()), operand, by, false);
        }
        return super.postfix(operand);
    }
}
