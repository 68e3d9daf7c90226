package dtlab.core.script.language.python;

import dtlab.core.script.syntax.Tokenizer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's comments, and its strings with their prefixes. */
final class PythonTokenizer extends Tokenizer {
    PythonTokenizer(String source) {
        super(source, "**= //= >>= <<= ... -> := == != <= >= += -= *= /= %= &= |= ^= ** // << >>");
    }

    @Override
    protected boolean comment() {
        return lineComment("#");
    }

    @Override
    protected @Nullable List<Object> string() {
        int prefix = 0;
        boolean hasHoles = false;
        while (prefix < 2 && "rRbBuUfF".indexOf(peek(prefix)) >= 0) {
            hasHoles |= Character.toLowerCase(peek(prefix++)) == 'f';
        }
        char mark = peek(prefix);
        if (mark != '"' && mark != '\'') {
            return null;
        }
        boolean isTriple = peek(prefix + 1) == mark && peek(prefix + 2) == mark;
        String quote = String.valueOf(mark).repeat(isTriple ? 3 : 1);
        at += prefix + quote.length();
        return quoted(quote, true, isTriple, hasHoles ? "{" : "");
    }
}
