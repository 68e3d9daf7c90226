package dtlab.core.script.rule;

import dtlab.core.script.Builtin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds what an editor should colour, in any text. */
public final class Highlighter {
    /** What a piece of text is. */
    public enum Kind {
        KEYWORD,
        NUMBER,
        STRING,
        COMMENT,
        FUNCTION,
        /** dt, step and their other names. */
        TIME
    }

    /** From {@code start} up to but not including {@code end}. */
    public record Span(int start, int end, Kind kind) {}

    private Highlighter() {}

    /** The spans in order. Plain text has none. */
    public static List<Span> of(String source) {
        List<Token> tokens = Lexer.of(source);
        var spans = new ArrayList<Span>();
        for (int i = 0; i < tokens.size() - 1; i++) {
            Token token = tokens.get(i);
            kind(token, tokens.get(i + 1)).ifPresent(kind -> spans.add(new Span(token.start(), token.end(), kind)));
        }
        return spans;
    }

    private static Optional<Kind> kind(Token token, Token next) {
        if (token.kind() != Token.Kind.NAME) {
            return Optional.ofNullable(
                    token.kind() == Token.Kind.NUMBER
                            ? Kind.NUMBER
                            : token.kind() == Token.Kind.COMMENT ? Kind.COMMENT : null);
        }
        if (Vocabulary.isKeyword(token.text()) || Header.names(token, next) || Vocabulary.declares(token, next)) {
            return Optional.of(Kind.KEYWORD);
        }
        if (Vocabulary.DT.contains(Vocabulary.canonical(token.text()))
                || Vocabulary.DT_GETTERS.contains(token.text())
                || token.is("step")) {
            return Optional.of(Kind.TIME);
        }
        boolean called = next.is("(")
                && (Builtin.named(token.text()).isPresent()
                        || KeyParser.isCall(token.text())
                        || LogParser.isCall(token, next));
        return called ? Optional.of(Kind.FUNCTION) : Optional.empty();
    }
}
