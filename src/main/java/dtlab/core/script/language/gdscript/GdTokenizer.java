package dtlab.core.script.language.gdscript;

import dtlab.core.script.syntax.Tokenizer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Any string may run over several lines, and may be marked as a name, a node path or raw text. */
final class GdTokenizer extends Tokenizer {
    GdTokenizer(String source) {
        super(source, "**= <<= >>= ... ** << >> <= >= == != && || += -= *= /= %= &= |= ^= -> ..");
    }

    @Override
    protected boolean comment() {
        return lineComment("#");
    }

    @Override
    protected @Nullable List<Object> string() {
        char mark = peek(0);
        int marks = "&^@r".indexOf(mark) >= 0 ? 1 : 0;
        char quote = peek(marks);
        if (quote != '"' && quote != '\'') {
            return null;
        }
        at += marks;
        String closing = String.valueOf(quote).repeat(peek(1) == quote && peek(2) == quote ? 3 : 1);
        skip(closing);
        return quoted(closing, mark != 'r', true, "");
    }
}
