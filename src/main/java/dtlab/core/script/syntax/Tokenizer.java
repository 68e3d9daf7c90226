package dtlab.core.script.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Cuts source text into words, numbers, strings, symbols and comments. A language says how its comments and strings
 * look. Line breaks are no tokens: each token knows whether it starts a line, and that line's indent.
 */
public abstract class Tokenizer {
    private static final int TAB_WIDTH = 4;

    protected final String source;

    /** The next character to read. */
    protected int at;

    private final String[] symbols;
    private final int[] lineStarts;
    private List<Lexeme> read = new ArrayList<>();
    private int limit;

    /** {@code symbols} are those of several characters, with spaces between, and each before any that begins it. */
    protected Tokenizer(String source, String symbols) {
        this.source = source;
        this.symbols = symbols.split(" ", -1);
        int[] starts = new int[source.length() + 1];
        int count = 1;
        for (int i = 0; i < source.length(); i++) {
            char c = source.charAt(i);
            if (c == '\n' || (c == '\r' && !source.startsWith("\n", i + 1))) {
                starts[count++] = i + 1;
            }
        }
        lineStarts = Arrays.copyOf(starts, count);
    }

    /** If a comment starts here, moves past it and returns true. */
    protected abstract boolean comment();

    /** If a string starts here, moves past it and returns its {@linkplain Lexeme#parts parts}. */
    protected abstract @Nullable List<Object> string();

    protected boolean isWordStart(char c) {
        return Character.isLetter(c) || c == '_';
    }

    /** All tokens, comments too, and then one of the kind END. */
    public final List<Lexeme> tokens() {
        return tokens(0, source.length());
    }

    /** The tokens that {@link #tokens} had read when it failed. */
    public final List<Lexeme> partial() {
        return read;
    }

    final List<Lexeme> tokens(int from, int to) {
        read = new ArrayList<>();
        at = from;
        limit = to;
        boolean startsLine = true;
        int indent = 0;
        int depth = 0;
        while (true) {
            startsLine |= skipSpace();
            if (at >= limit) {
                read.add(new Lexeme(Lexeme.Kind.END, "", span(limit, limit), List.of(), true, -1, 0));
                return read;
            }
            int start = at;
            List<Object> parts = null;
            Lexeme.Kind kind =
                    comment() ? Lexeme.Kind.COMMENT : (parts = string()) != null ? Lexeme.Kind.STRING : plain();
            Span span = span(start, Math.min(at, limit));
            // Names are looked up in every frame, and interned ones compare at once.
            String text = kind == Lexeme.Kind.WORD ? span.in(source).intern() : span.in(source);
            int nesting = kind != Lexeme.Kind.SYMBOL || text.length() > 1 ? 0 : nesting(text.charAt(0));
            indent = startsLine ? indentOf(span) : indent;
            read.add(new Lexeme(kind, text, span, parts == null ? List.of() : parts, startsLine, indent, depth));
            depth = Math.max(0, depth + nesting);
            startsLine &= kind == Lexeme.Kind.COMMENT;
        }
    }

    private static int nesting(char c) {
        return "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
    }

    /** Says whether a line has ended. A backslash at a line's end joins it to the next. */
    private boolean skipSpace() {
        boolean broken = false;
        while (at < limit) {
            char c = peek(0);
            if (c == '\\' && (peek(1) == '\n' || peek(1) == '\r')) {
                at += source.startsWith("\r\n", at + 1) ? 2 : 1;
            } else if (c == '\n' || c == '\r') {
                broken = true;
            } else if (c > ' ' && c != 0xA0 && c != 0x3000 && c != 0xFEFF && c != 0x200B) {
                break;
            }
            at++;
        }
        return broken;
    }

    private int indentOf(Span span) {
        int width = 0;
        for (int i = lineStarts[span.line() - 1]; i < span.start(); i++) {
            width += source.charAt(i) == '\t' ? TAB_WIDTH - width % TAB_WIDTH : 1;
        }
        return width;
    }

    private Lexeme.Kind plain() {
        if (isWordStart(peek(0))) {
            do {
                at++;
            } while (isWordStart(peek(0)) || isDigit(peek(0)));
            return Lexeme.Kind.WORD;
        } else if (isDigit(peek(0)) || (peek(0) == '.' && isDigit(peek(1)))) {
            number();
            return Lexeme.Kind.NUMBER;
        }
        for (String symbol : symbols) {
            if (!symbol.isEmpty() && skip(symbol)) {
                return Lexeme.Kind.SYMBOL;
            }
        }
        at += Character.charCount(source.codePointAt(at));
        return Lexeme.Kind.SYMBOL;
    }

    private void number() {
        boolean hex = peek(1) == 'x' || peek(1) == 'X';
        boolean point = false;
        while (true) {
            char c = peek(0);
            if (c == '.' && !point && peek(1) != '.' && !isWordStart(peek(1))) {
                point = true;
            } else if (!hex && (c == 'e' || c == 'E') && (peek(1) == '-' || peek(1) == '+')) {
                at++;
            } else if (!isDigit(c) && c != '_' && !(c < 128 && Character.isLetter(c))) {
                return;
            }
            at++;
        }
    }

    protected static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** The character so many places on; 0 past the end. */
    protected final char peek(int ahead) {
        return at + ahead < limit ? source.charAt(at + ahead) : 0;
    }

    /** Moves past this text if it comes next. */
    protected final boolean skip(String text) {
        boolean found = at + text.length() <= limit && source.startsWith(text, at);
        at += found ? text.length() : 0;
        return found;
    }

    protected final boolean lineComment(String opening) {
        boolean found = skip(opening);
        while (found && at < limit && peek(0) != '\n' && peek(0) != '\r') {
            at++;
        }
        return found;
    }

    protected final boolean blockComment(String opening, String closing) {
        int start = at;
        boolean found = skip(opening);
        while (found && !skip(closing)) {
            if (at++ >= limit) {
                throw span(start, start).error("script.unclosed", opening);
            }
        }
        return found;
    }

    /** The latest token that is no comment. */
    protected final Optional<Lexeme> previous() {
        for (int i = read.size() - 1; i >= 0; i--) {
            if (read.get(i).kind() != Lexeme.Kind.COMMENT) {
                return Optional.of(read.get(i));
            }
        }
        return Optional.empty();
    }

    /**
     * Reads the rest of a string whose opening has been skipped.
     *
     * @param hole what opens code inside it, up to a closing brace; empty if nothing does
     */
    protected final List<Object> quoted(String closing, boolean escapes, boolean manyLines, String hole) {
        int start = at - 1;
        var parts = new ArrayList<Object>();
        var text = new StringBuilder();
        while (!skip(closing)) {
            if (at >= limit || (!manyLines && (peek(0) == '\n' || peek(0) == '\r'))) {
                throw span(start, at).error("script.unclosed", closing);
            } else if (escapes && skip("\\")) {
                char c = skip("\r\n") ? '\n' : peek(0);
                at += source.startsWith("\r\n", at - 2) ? 0 : 1;
                text.append(c == 'n' ? '\n' : c == 't' ? '\t' : c);
            } else if (hole.equals("{") && skip("{{")) {
                text.append('{');
            } else if (!hole.isEmpty() && skip(hole)) {
                parts.add(text.toString());
                text.setLength(0);
                parts.add(hole(start));
            } else {
                text.append(source.charAt(at++));
            }
        }
        parts.add(text.toString());
        return parts;
    }

    private Span hole(int opening) {
        int start = at;
        for (int open = 1; open > 0; at++) {
            if (at >= limit) {
                throw span(opening, opening).error("script.unclosed", "{");
            }
            open += peek(0) == '{' ? 1 : peek(0) == '}' ? -1 : 0;
        }
        return span(start, at - 1);
    }

    public final Span span(int start, int end) {
        int found = Arrays.binarySearch(lineStarts, start);
        int line = found >= 0 ? found : -found - 2;
        return new Span(start, end, line + 1, start - lineStarts[line] + 1);
    }
}
