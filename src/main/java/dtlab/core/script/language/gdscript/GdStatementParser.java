package dtlab.core.script.language.gdscript;

import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Span;
import dtlab.core.script.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;

/** GDScript's statements and functions. */
abstract class GdStatementParser extends GdExpressionParser {
    private int loops;

    GdStatementParser(String source) {
        super(source);
    }

    @Override
    protected final Stmt statement() {
        while (at("@")) {
            annotation();
        }
        Lexeme first = peek();
        Span start = first.span();
        if (accept("var") || accept("const")) {
            var name = new Expression.Name(peek().span(), word());
            Typed typed = typed();
            return new Stmt.Declare(since(start), name, typed.type(), typed.value(), false);
        } else if (at("if")) {
            return choice();
        } else if (accept("while")) {
            Expression test = expression();
            Stmt body = loopBody(first);
            return new Stmt.While(since(start), test, body, null, true);
        } else if (accept("for")) {
            var name = new Expression.Name(peek().span(), word());
            typed();
            expect("in");
            Expression items = expression();
            Stmt body = loopBody(first);
            return new Stmt.ForEach(since(start), name, items, body);
        } else if (at("match") && !peek(1).is("=") && !peek(1).is(".")) {
            return match();
        } else if (accept("return")) {
            boolean isBare = atLineEnd() || at(";") || at(")") || at(",");
            Expression value = isBare ? null : expression();
            return new Stmt.Return(since(start), value);
        } else if (accept("break")) {
            return new Stmt.Break(start);
        } else if (loops > 0 && accept("continue")) {
            return new Stmt.Continue(start);
        } else if (accept("pass") || accept("breakpoint") || accept("continue")) {
            // Outside a loop, version 3's `continue` tries the later patterns of a match. Here the match just ends.
            return new Stmt.Block(start, List.of(), false);
        }
        Expression whole = assignment(expression(), this::expression);
        return new Stmt.Evaluate(whole.span(), whole);
    }

    /** Reads the like of {@code @export_range(0, 1)}, and gives its name. */
    final String annotation() {
        expect("@");
        String name = word();
        if (at("(") && !atLineEnd()) {
            skipBrackets();
        }
        return name;
    }

    /** The colon and the block of the line that has this token. */
    final Stmt.Block body(Lexeme header) {
        expect(":");
        return indentedBlock(header.indent());
    }

    private Stmt loopBody(Lexeme header) {
        loops++;
        Stmt body = body(header);
        loops--;
        return body;
    }

    private Stmt choice() {
        Lexeme first = next();
        Expression test = expression();
        Stmt then = body(first);
        Stmt otherwise = null;
        if (peek().indent() >= first.indent()) {
            otherwise = at("elif") ? nested(this::choice) : at("else") ? body(next()) : null;
        }
        return new Stmt.If(since(first.span()), test, then, otherwise);
    }

    private Stmt match() {
        Lexeme first = next();
        Expression subject = expression();
        expect(":");
        List<Stmt.Case> cases = indented(first.indent(), () -> branch(subject));
        return new Stmt.Switch(since(first.span()), subject, cases, false);
    }

    private Stmt.Case branch(Expression subject) {
        Lexeme first = peek();
        var values = new ArrayList<Expression>();
        var steps = new ArrayList<Stmt>();
        if (accept("var")) {
            var name = new Expression.Name(peek().span(), word());
            steps.add(new Stmt.Declare(name.span().point(), name, "", subject, false));
        } else if (!accept("_")) {
            do {
                values.add(expression());
            } while (accept(",") && !at(":"));
        }
        if (accept("when")) {
            // Where the guard fails, each pattern becomes a text that no script can hold.
            Span none = first.span().point();
            var guard = new Expression.Sequence(none, List.copyOf(steps), expression());
            if (values.isEmpty()) {
                values.add(subject);
            }
            values.replaceAll(
                    value -> new Expression.Conditional(none, guard, value, new Expression.Literal(none, "\0")));
        }
        steps.add(body(first));
        return new Stmt.Case(since(first.span()), values, new Stmt.Block(since(first.span()), steps, true));
    }

    @Override
    final Expression.Function function(Lexeme first, String name, Expression.Binding binding) {
        List<Expression.Parameter> parameters = accept("(") ? separated(")", this::parameter) : List.of();
        if (accept(".")) {
            // Version 3 passes arguments to the base class's constructor here.
            skipBrackets();
        }
        String returned = accept("->") ? type() : "";
        int outerLoops = loops;
        loops = 0;
        Stmt body = atLineEnd() ? new Stmt.Block(first.span().point(), List.of(), false) : body(first);
        loops = outerLoops;
        return new Expression.Function(since(first.span()), name, parameters, body, binding, returned);
    }

    private Expression.Parameter parameter() {
        Span start = peek().span();
        boolean rest = accept("...");
        accept("var");
        String name = word();
        Typed typed = typed();
        return new Expression.Parameter(since(start), name, typed.type(), typed.value(), rest);
    }
}
