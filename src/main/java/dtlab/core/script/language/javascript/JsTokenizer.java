package dtlab.core.script.language.javascript;

import dtlab.core.script.syntax.Lexeme;
import dtlab.core.script.syntax.Tokenizer;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tokens of JavaScript. A regular expression is read as a string of its own text, and is never matched. */
final class JsTokenizer extends Tokenizer {
    private static final Set<String> BEFORE_A_VALUE = Set.of("return", "typeof", "case", "in", "of", "else", "void");

    JsTokenizer(String source) {
        super(
                source,
                ">>>= === !== **= <<= >>= >>> ... &&= ||= ??= => == != <= >= && || ?? ?. ++ -- += -= *= /= %= &= |= ^="
                        + " << >> **");
    }

    @Override
    protected boolean isWordStart(char c) {
        return super.isWordStart(c) || c == '$' || c == '#';
    }

    @Override
    protected boolean comment() {
        return lineComment("//") || blockComment("/*", "*/") || (at == 0 && lineComment("#!"));
    }

    @Override
    protected @Nullable List<Object> string() {
        char opening = peek(0);
        if (opening == '"' || opening == '\'' || opening == '`') {
            at++;
            return quoted(String.valueOf(opening), true, opening == '`', opening == '`' ? "${" : "");
        }
        return opening == '/' && expectsValue() ? regularExpression() : null;
    }

    /** After a value, a slash divides. */
    private boolean expectsValue() {
        Lexeme before = previous().orElse(null);
        if (before == null) {
            return true;
        } else if (before.kind() != Lexeme.Kind.SYMBOL) {
            return BEFORE_A_VALUE.contains(before.text());
        }
        return switch (before.text()) {
            case ")", "]", "}", "++", "--", "<" -> false;
            // TypeScript's `width! / 2`.
            case "!" -> peek(1) != ' ';
            default -> true;
        };
    }

    private List<Object> regularExpression() {
        int start = at++;
        for (boolean inSet = false; inSet || peek(0) != '/'; at++) {
            char c = peek(0);
            if (c == 0 || c == '\n' || c == '\r') {
                throw span(start, start).error("script.unclosed", "/");
            }
            inSet = c == '[' || (inSet && c != ']');
            at += c == '\\' ? 1 : 0;
        }
        do {
            at++;
        } while (Character.isLetter(peek(0)));
        return List.of(source.substring(start, at));
    }
}
