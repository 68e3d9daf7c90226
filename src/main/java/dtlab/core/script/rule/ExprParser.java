package dtlab.core.script.rule;

import dtlab.core.script.Builtin;
import dtlab.core.script.Expr;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.List;

/** Parses expressions, with the precedence of C. */
record ExprParser(TokenCursor tokens) {
    Expr expression() {
        Expr condition = chain(0);
        if (!tokens.accept("?")) {
            return condition;
        }
        Expr then = tokens.nested(this::expression);
        tokens.expect(":");
        return new Expr.Conditional(condition, then, tokens.nested(this::expression));
    }

    /** Operators of this precedence or tighter. */
    private Expr chain(int loosest) {
        Expr left = unary();
        for (int level = nextLevel(); level >= loosest; level = nextLevel()) {
            var operands = new ArrayList<>(List.of(left));
            var operators = new ArrayList<String>();
            while (nextLevel() == level) {
                operators.add(tokens.take().text());
                operands.add(chain(level + 1));
            }
            left = new Expr.Chain(List.copyOf(operands), List.copyOf(operators));
        }
        return left;
    }

    private int nextLevel() {
        return tokens.peek().kind() == Token.Kind.SYMBOL
                ? Vocabulary.level(tokens.peek().text())
                : -1;
    }

    private Expr unary() {
        Token token = tokens.peek();
        if (token.is("-") || token.is("+") || token.is("!") || token.is("~")) {
            tokens.take();
            return new Expr.Unary(token.text(), tokens.nested(this::unary));
        }
        Token type = tokens.peek(1);
        if (token.is("(") && tokens.peek(2).is(")") && (type.is("int") || type.is("float") || type.is("double"))) {
            List.of("(", type.text(), ")").forEach(tokens::expect);
            return cast(type, tokens.nested(this::unary));
        }
        Expr base = primary();
        return tokens.accept("**") ? new Expr.Call(Builtin.POW, List.of(base, tokens.nested(this::unary))) : base;
    }

    private static Expr cast(Token type, Expr value) {
        return type.is("int") ? new Expr.Call(Builtin.TRUNC, List.of(value)) : value;
    }

    private Expr primary() {
        Token token = tokens.peek();
        if (token.is("(")) {
            return bracketed();
        }
        if (token.kind() == Token.Kind.NUMBER) {
            double value = Double.parseDouble(tokens.take().text());
            if (Double.isInfinite(value)) {
                throw token.position().error("rule.error.huge", Names.quote(token.text()));
            }
            return new Expr.Constant(value);
        }
        if (token.is("true") || token.is("false")) {
            return new Expr.Constant(tokens.take().is("true") ? 1 : 0);
        }
        if ((token.is("int") || token.is("float")) && tokens.peek(1).is("(")) {
            return cast(tokens.take(), bracketed());
        }
        if (token.kind() != Token.Kind.NAME || Vocabulary.isKeyword(token.text())) {
            throw tokens.unexpected(Message.of("rule.wanted.value"));
        }
        tokens.take();
        if (Vocabulary.DT_GETTERS.contains(token.text())) {
            tokens.expect("(");
            tokens.expect(")");
            return new Expr.Variable(token.position(), "dt");
        }
        return tokens.peek().is("(") && !tokens.startsLine()
                ? call(token)
                : new Expr.Variable(token.position(), Vocabulary.canonical(token.text()));
    }

    Expr bracketed() {
        tokens.expect("(");
        Expr inner = tokens.nested(this::expression);
        tokens.expect(")");
        return inner;
    }

    static Builtin function(Token name) {
        return Builtin.named(name.text())
                .orElseThrow(() -> name.position()
                        .error(
                                "rule.error.function",
                                Names.quote(name.text()),
                                Names.nearest(Builtin.withoutLibrary(name.text()), Builtin.spellings()),
                                String.join(" ", Builtin.spellings())));
    }

    private Expr call(Token name) {
        Builtin function = function(name);
        tokens.expect("(");
        var arguments = new ArrayList<Expr>();
        if (!tokens.peek().is(")")) {
            do {
                arguments.add(tokens.nested(this::expression));
            } while (tokens.accept(","));
        }
        tokens.expect(")");
        if (arguments.size() < function.least || arguments.size() > function.most) {
            throw name.position().error("rule.error.arguments", name.text(), function.least, arguments.size());
        }
        return new Expr.Call(function, List.copyOf(arguments));
    }
}
