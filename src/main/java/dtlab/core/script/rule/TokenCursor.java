package dtlab.core.script.rule;

import dtlab.core.script.SourcePosition;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.core.text.Strings;
import dtlab.core.text.Text;
import java.util.List;
import java.util.function.Supplier;

/** The parser's place in the tokens, and its errors. */
final class TokenCursor {
    private final List<Token> tokens;
    private int at;
    private int depth;

    /** The tokens have no comments among them. */
    TokenCursor(List<Token> tokens) {
        this.tokens = tokens;
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return tokens.get(Math.min(at + ahead, tokens.size() - 1));
    }

    Token take() {
        Token token = peek();
        at++;
        return token;
    }

    boolean accept(String word) {
        boolean found = peek().is(word);
        at += found ? 1 : 0;
        return found;
    }

    void expect(String symbol) {
        if (!accept(symbol)) {
            throw unexpected(Text.of('"' + symbol + '"'));
        }
    }

    /** From an offset to the end of the last token taken. */
    SourceMap.Span since(int start) {
        return new SourceMap.Span(start, peek(-1).end());
    }

    boolean startsLine() {
        return at == 0 || peek(-1).position().line() < peek().position().line();
    }

    /** Parses something one level deeper. */
    <T> T nested(Supplier<T> part) {
        if (++depth > Rule.DEEPEST) {
            throw peek().position().error("rule.error.deep", Rule.DEEPEST);
        }
        T parsed = part.get();
        depth--;
        return parsed;
    }

    InputError unexpected(Text wanted) {
        Token token = peek();
        if (token.kind() == Token.Kind.STRING) {
            return token.position()
                    .error(
                            "rule.error.quote",
                            token.text().substring(0, 1),
                            Strings.codePointNumber(token.text().charAt(0)));
        }
        if (token.kind() == Token.Kind.BAD && Lexer.QUOTES.contains(token.text())) {
            return token.position().error("rule.error.string", token.text());
        }
        if (token.kind() == Token.Kind.BAD) {
            String key = token.text().equals("/*")
                    ? "rule.error.comment"
                    : "“”‘’".contains(token.text()) ? "rule.error.quote" : "rule.error.character";
            return token.position()
                    .error(
                            key,
                            Names.oneLine(token.text()),
                            Strings.codePointNumber(token.text().codePointAt(0)));
        }
        if (Vocabulary.UNSUPPORTED.contains(token.text())) {
            return token.position().error("rule.error.unsupported", token.text());
        }
        if (token.kind() == Token.Kind.END && at > 0) {
            Token last = peek(-1);
            return new SourcePosition(last.position().line(), last.position().column() + last.end() - last.start())
                    .error("rule.error.ended", wanted);
        }
        return token.position().error("rule.error.expected", wanted, Names.quote(token.text()));
    }
}
