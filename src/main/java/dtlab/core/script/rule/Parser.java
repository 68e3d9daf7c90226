package dtlab.core.script.rule;

import dtlab.core.script.Expr;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Parses statements and the start and update blocks. A statement ends at a semicolon, a brace or the end of its line. */
final class Parser {
    private static final Set<String> ASSIGNMENTS =
            Set.of("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=");

    final List<Statement> start = new ArrayList<>();
    final List<Statement> update = new ArrayList<>();

    private final TokenCursor tokens;
    private final ExprParser expressions;
    private final Set<Statement> topDeclarations = Collections.newSetFromMap(new IdentityHashMap<>());
    private boolean pastedFunction;

    Parser(String source) {
        tokens = new TokenCursor(source);
        expressions = new ExprParser(tokens);
        while (tokens.peek().kind() != Token.Kind.END) {
            if (!section()) {
                boolean declares = Vocabulary.DECLARERS.contains(tokens.peek().text());
                int from = update.size();
                statement(update);
                topDeclarations.addAll(declares ? update.subList(from, update.size()) : List.of());
            }
        }
        if (pastedFunction) {
            // Beside a pasted update function, a declaration is a field: it is set once.
            start.addAll(0, update.stream().filter(topDeclarations::contains).toList());
            update.removeIf(topDeclarations::contains);
        }
    }

    /** Parses {@code start { }} or {@code update { }}, also with a function's header, if that is what comes next. */
    private boolean section() {
        int words = 0;
        while (words < 4
                && (Vocabulary.DECLARERS.contains(tokens.peek(words).text())
                        || Vocabulary.FUNCTION_WORDS.contains(tokens.peek(words).text()))) {
            words++;
        }
        String name = tokens.peek(words).text().toLowerCase(Locale.ROOT);
        Token after = tokens.peek(words + 1);
        if (!List.of("start", "update", "fixedupdate").contains(name) || !(after.is("{") || after.is("("))) {
            return false;
        }
        IntStream.rangeClosed(0, words).forEach(word -> tokens.take());
        if (tokens.accept("(")) {
            pastedFunction = true;
            while (tokens.peek().kind() == Token.Kind.NAME
                    || tokens.peek().is(",")
                    || tokens.peek().is(":")) {
                tokens.take();
            }
            tokens.expect(")");
            skipType();
        }
        block(name.equals("start") ? start : update);
        return true;
    }

    private void block(List<Statement> into) {
        tokens.expect("{");
        while (!tokens.accept("}")) {
            if (tokens.peek().kind() == Token.Kind.END) {
                tokens.expect("}");
            }
            statement(into);
        }
    }

    private List<Statement> body() {
        return tokens.nested(() -> {
            var body = new ArrayList<Statement>();
            if (tokens.peek().is("{")) {
                block(body);
            } else {
                statement(body);
            }
            return List.copyOf(body);
        });
    }

    private void statement(List<Statement> into) {
        if (tokens.accept(";")) {
            return;
        }
        if (tokens.peek().is("{")) {
            into.addAll(body());
            return;
        }
        if (tokens.peek().is("if")) {
            into.add(conditional());
            return;
        }
        boolean declares = false;
        while (tokens.peek().kind() == Token.Kind.NAME
                && Vocabulary.DECLARERS.contains(tokens.peek().text())) {
            tokens.take();
            declares = true;
        }
        do {
            simple(into, declares);
        } while (tokens.accept(","));
        Token next = tokens.peek();
        if (!tokens.accept(";")
                && !tokens.startsLine()
                && !next.is("}")
                && !next.is("else")
                && next.kind() != Token.Kind.END) {
            throw tokens.unexpected(Message.of("rule.wanted.operator"));
        }
    }

    private Statement conditional() {
        SourcePosition position = tokens.peek().position();
        var branches = new ArrayList<Statement.Branch>();
        do {
            branches.add(new Statement.Branch(tokens.take().position(), expressions.bracketed(), body()));
            if (!tokens.accept("else")) {
                return new Statement.If(position, List.copyOf(branches), List.of());
            }
        } while (tokens.peek().is("if"));
        return new Statement.If(position, List.copyOf(branches), body());
    }

    private void simple(List<Statement> into, boolean declares) {
        Token first = tokens.peek();
        Token sign = first.is("++") || first.is("--") ? tokens.take() : null;
        Token target = tokens.peek();
        if (target.kind() != Token.Kind.NAME || Vocabulary.isKeyword(target.text())) {
            throw tokens.unexpected(Message.of("rule.wanted.statement"));
        }
        String name = Vocabulary.canonical(tokens.take().text());
        if (declares) {
            skipType();
        }
        Token next = tokens.peek();
        if (sign == null && !declares && (next.is("++") || next.is("--"))) {
            sign = tokens.take();
        }
        if (sign != null) {
            into.add(new Statement.Assign(first.position(), name, sign.is("++") ? "+=" : "-=", new Expr.Constant(1)));
        } else if (next.kind() == Token.Kind.SYMBOL && ASSIGNMENTS.contains(next.text())) {
            tokens.take();
            into.add(new Statement.Assign(first.position(), name, next.text(), assigned(into)));
        } else if (declares) {
            into.add(new Statement.Declare(first.position(), name));
        } else {
            if (next.is("(")) {
                ExprParser.function(target);
            }
            throw tokens.unexpected(Message.of("rule.wanted.assignment", Names.quote(name)));
        }
    }

    /** The right-hand side. In {@code x = y = 0} the inner assignment becomes a statement of its own. */
    private Expr assigned(List<Statement> into) {
        Token inner = tokens.peek();
        if (inner.kind() != Token.Kind.NAME || !tokens.peek(1).is("=")) {
            return expressions.expression();
        }
        return tokens.nested(() -> {
            simple(into, false);
            return new Expr.Variable(inner.position(), Vocabulary.canonical(inner.text()));
        });
    }

    /** TypeScript's and GDScript's {@code : number}. */
    private void skipType() {
        if (tokens.peek().is(":") && tokens.peek(1).kind() == Token.Kind.NAME) {
            tokens.take();
            tokens.take();
        }
    }
}
