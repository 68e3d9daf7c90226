package dtlab.core.script.rule;

import dtlab.core.script.Expr;
import dtlab.core.script.Script;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import dtlab.core.text.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses a logging call. Nothing is printed: all that counts is which variables it shows. See {@link Script#LOG}. */
record LogParser(TokenCursor tokens, Symbols symbols) {
    private static final Set<String> CALLS = Set.of(
            "print",
            "println",
            "printf",
            "prints",
            "print_debug",
            "console.log",
            "console.info",
            "console.debug",
            "console.warn",
            "console.error",
            "cc.log",
            "Debug.Log",
            "Debug.LogFormat",
            "Debug.LogWarning",
            "Debug.LogError",
            "Console.WriteLine",
            "GD.Print",
            "Gdx.app.log",
            "System.out.print",
            "System.out.println",
            "System.out.printf");

    /** An expression inside a string, as JavaScript and C# write it. */
    private static final Pattern INSERTED = Pattern.compile("\\{([^{}]*+)\\}");

    static boolean isCall(Token name, Token next) {
        return name.kind() == Token.Kind.NAME && next.is("(") && CALLS.contains(name.text());
    }

    Statement call() {
        SourcePosition position = tokens.take().position();
        var shown = new LinkedHashMap<String, Expr>();
        int open = 0;
        do {
            Token token = tokens.peek();
            if (token.kind() == Token.Kind.END || token.kind() == Token.Kind.BAD || changesState(token)) {
                throw tokens.unexpected(Text.of("\")\""));
            }
            tokens.take();
            open += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            if (token.kind() == Token.Kind.STRING) {
                for (Matcher inserted = INSERTED.matcher(token.text()); inserted.find(); ) {
                    List<Token> inner = Lexer.of(inserted.group(1));
                    for (int i = 0; i < inner.size() - 1; i++) {
                        collect(inner.get(i), inner.get(i + 1), token.position(), shown);
                    }
                }
            } else {
                collect(token, tokens.peek(), token.position(), shown);
            }
        } while (open > 0);
        return new Statement.Assign(position, Script.LOG, "=", sum(List.copyOf(shown.values())));
    }

    private static boolean changesState(Token token) {
        return token.is("++") || token.is("--") || Vocabulary.isAssignment(token);
    }

    /** In {@code fps.toFixed(1)} the variable is fps. Names that the rule knows nothing of are left out. */
    private void collect(Token name, Token next, SourcePosition position, Map<String, Expr> shown) {
        if (name.kind() != Token.Kind.NAME) {
            return;
        }
        String text = name.text();
        String written = next.is("(") ? text.substring(0, Math.max(0, text.lastIndexOf('.'))) : text;
        symbols.read(written, position).walk(expr -> {
            if (expr instanceof Expr.Variable variable && symbols.isKnown(variable.name())) {
                shown.putIfAbsent(variable.name(), variable);
            }
        });
    }

    private static Expr sum(List<Expr> terms) {
        if (terms.size() < 2) {
            return terms.isEmpty() ? new Expr.Constant(0) : terms.get(0);
        }
        return new Expr.Chain(terms, Collections.nCopies(terms.size() - 1, "+"));
    }
}
