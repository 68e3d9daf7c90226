package dtlab.core.script.syntax;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A parser's place among the tokens. */
public abstract class LexemeCursor {
    /** Deeper nesting, or a longer chain of operators, is refused, so that nothing that walks a tree runs out of stack. */
    private static final int MOST_DEPTH = 250;

    /** Steps allowed for each token. A parser that keeps going back would otherwise take exponential time. */
    private static final int STEPS_PER_TOKEN = 60;

    private final Tokenizer tokenizer;
    private List<Lexeme> tokens;
    private int place;
    private int depth;
    private long steps;

    protected LexemeCursor(Tokenizer tokenizer) {
        this.tokenizer = tokenizer;
        tokens = code(tokenizer.tokens());
        steps = 1000 + (long) STEPS_PER_TOKEN * tokenizer.source.length();
    }

    private static List<Lexeme> code(List<Lexeme> all) {
        var code = new ArrayList<Lexeme>(all.size());
        for (Lexeme token : all) {
            if (token.kind() != Lexeme.Kind.COMMENT) {
                code.add(token);
            }
        }
        return code;
    }

    public final Lexeme peek() {
        return tokens.get(place);
    }

    /** So many tokens on, or back. */
    public final Lexeme peek(int ahead) {
        if (--steps < 0) {
            throw peek().span().error("script.deep");
        }
        return tokens.get(Math.max(0, Math.min(tokens.size() - 1, place + ahead)));
    }

    public final Lexeme next() {
        Lexeme token = peek(0);
        if (atEnd()) {
            throw token.span().error("script.ends");
        }
        place++;
        return token;
    }

    public final boolean atEnd() {
        return peek().kind() == Lexeme.Kind.END;
    }

    public final boolean at(String spelling) {
        return peek().is(spelling);
    }

    public final boolean at(Lexeme.Kind kind) {
        return peek().kind() == kind;
    }

    public final boolean accept(String spelling) {
        boolean found = at(spelling);
        if (found) {
            next();
        }
        return found;
    }

    public final Lexeme expect(String spelling) {
        if (!at(spelling)) {
            throw peek().span()
                    .error(atEnd() ? "script.expected.end" : "script.expected", spelling, Names.quote(peek().text()));
        }
        return next();
    }

    public final String word() {
        if (!at(Lexeme.Kind.WORD)) {
            throw unexpected();
        }
        return next().text();
    }

    public final InputError unexpected() {
        return peek().span().error(atEnd() ? "script.ends" : "script.unexpected", Names.quote(peek().text()));
    }

    /** For syntax that the language has and dtlab does not. {@code what} is its keyword or symbol. */
    public final InputError unsupported(String what) {
        return peek().span().error("script.unsupported", what);
    }

    /** From a token or node to the latest token taken. */
    public final Span since(Span start) {
        return start.to(peek(-1).span());
    }

    /** Skips from an opening bracket past the one that closes it. */
    public final void skipBrackets() {
        int outside = next().depth();
        while (peek().depth() > outside) {
            next();
        }
    }

    /** Tries one reading of what follows. If it gives null or fails, the cursor is back where it was. */
    public final <T> @Nullable T attempt(Supplier<@Nullable T> reading) {
        int start = place;
        int level = depth;
        T result;
        try {
            result = reading.get();
        } catch (InputError otherReading) {
            result = null;
        }
        if (result == null) {
            place = start;
            depth = level;
        }
        return result;
    }

    /** Reads the code in a string's hole. */
    public final <T> T inside(Span hole, Supplier<T> reading) {
        List<Lexeme> outer = tokens;
        int outerPlace = place;
        steps -= hole.end() - hole.start();
        tokens = code(tokenizer.tokens(hole.start(), hole.end()));
        place = 0;
        try {
            return reading.get();
        } finally {
            tokens = outer;
            place = outerPlace;
        }
    }

    /** Every reading that can lead back to itself goes through here. */
    public final <T> T nested(Supplier<T> reading) {
        int level = depth;
        deepen();
        T result = reading.get();
        depth = level;
        return result;
    }

    /** Counts one more level of the tree, until the enclosing {@link #nested} ends. For loops that wrap what they have read. */
    public final void deepen() {
        if (++depth > MOST_DEPTH) {
            throw peek().span().error("script.deep");
        }
    }
}
