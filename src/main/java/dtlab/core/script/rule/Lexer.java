package dtlab.core.script.rule;

import dtlab.core.script.SourcePosition;
import dtlab.core.text.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into tokens, and never fails. What a Chinese keyboard or a slide makes of punctuation is read as ASCII. */
final class Lexer {
    static final String QUOTES = "\"'`";

    private static final String LOOKALIKES = "−–—‐×∗÷。";
    private static final String MEANT = "----**/.";
    private static final Map<String, String> SIGNS =
            Map.of("≤", "<=", "≥", ">=", "≠", "!=", "===", "==", "!==", "!=", ":=", "=");

    /** Longest first. */
    private static final List<String> SYMBOLS = List.of(
            "===", "!==", "<<=", ">>=", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "==", "!=", "<=",
            ">=", "&&", "||", "<<", ">>", "**", ":=", "+", "-", "*", "/", "%", "=", "<", ">", "!", "&", "|", "^", "~",
            "?", ":", "(", ")", "{", "}", ",", ";", "≤", "≥", "≠");

    private static final Pattern NUMBER =
            Pattern.compile("((?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?)[fFdD]?(?![\\p{L}_])|\\d++\\.?+\\d*+");

    private final String text;
    private final Matcher number;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private int line = 1;
    private int lineStart;

    private Lexer(String source) {
        char[] chars = source.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            int lookalike = LOOKALIKES.indexOf(chars[i]);
            chars[i] = lookalike >= 0
                    ? MEANT.charAt(lookalike)
                    : chars[i] >= '！' && chars[i] <= '～' ? (char) (chars[i] - '！' + '!') : chars[i];
        }
        text = new String(chars);
        number = NUMBER.matcher(text);
    }

    static List<Token> of(String source) {
        var lexer = new Lexer(source);
        while (lexer.at < lexer.text.length()) {
            lexer.next();
        }
        lexer.add(Token.Kind.END, "", lexer.at);
        return lexer.tokens;
    }

    private void next() {
        int c = text.codePointAt(at);
        if (Character.isWhitespace(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT) {
            skipTo(at + Character.charCount(c));
        } else if (c == '#' || text.startsWith("//", at) || text.startsWith("```", at)) {
            int end = at;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            add(Token.Kind.COMMENT, "", end);
        } else if (text.startsWith("/*", at)) {
            int close = text.indexOf("*/", at + 2);
            add(close < 0 ? Token.Kind.BAD : Token.Kind.COMMENT, "/*", close < 0 ? text.length() : close + 2);
        } else if (QUOTES.indexOf(c) >= 0) {
            string((char) c);
        } else if (startsName(at)) {
            int end = at;
            while (end < text.length()
                    && (startsName(end)
                            || Character.isDigit(text.charAt(end))
                            || (text.charAt(end) == '.' && startsName(end + 1)))) {
                end++;
            }
            add(Token.Kind.NAME, text.substring(at, end), end);
        } else if (number.region(at, text.length()).lookingAt()) {
            add(Token.Kind.NUMBER, Objects.requireNonNullElse(number.group(1), number.group()), number.end());
        } else {
            symbol(c);
        }
    }

    /** A string ends on its line. One that does not is bad up to the line's end. */
    private void string(char quote) {
        boolean escaped = false;
        int end = at + 1;
        for (; end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r'; end++) {
            if (!escaped && text.charAt(end) == quote) {
                add(Token.Kind.STRING, text.substring(at, end + 1), end + 1);
                return;
            }
            escaped = !escaped && text.charAt(end) == '\\';
        }
        add(Token.Kind.BAD, String.valueOf(quote), end);
    }

    private void symbol(int c) {
        for (String symbol : SYMBOLS) {
            if (text.startsWith(symbol, at)) {
                add(Token.Kind.SYMBOL, SIGNS.getOrDefault(symbol, symbol), at + symbol.length());
                return;
            }
        }
        add(Token.Kind.BAD, Strings.ofCodePoint(c), at + Character.charCount(c));
    }

    private boolean startsName(int index) {
        return index < text.length()
                && (Character.isLetter(text.charAt(index)) || text.charAt(index) == '_' || text.charAt(index) == '$');
    }

    private void add(Token.Kind kind, String word, int end) {
        tokens.add(new Token(kind, word, at, end, new SourcePosition(line, at - lineStart + 1)));
        skipTo(end);
    }

    private void skipTo(int end) {
        for (; at < end; at++) {
            if (text.charAt(at) == '\n' || (text.charAt(at) == '\r' && !text.startsWith("\n", at + 1))) {
                line++;
                lineStart = at + 1;
            }
        }
    }
}
