package dtlab.core.script.syntax;

import java.util.List;

/**
 * One token of an engine script.
 *
 * @param parts a string's pieces: each is a String, or the {@link Span} of code whose value stands there
 * @param indent the width of the space before its line's first token
 * @param depth how many brackets are open around it
 */
public record Lexeme(Kind kind, String text, Span span, List<Object> parts, boolean startsLine, int indent, int depth) {
    public enum Kind {
        WORD,
        NUMBER,
        STRING,
        SYMBOL,
        COMMENT,
        END
    }

    /** Whether it is this word or symbol. */
    public boolean is(String spelling) {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.equals(spelling);
    }
}
