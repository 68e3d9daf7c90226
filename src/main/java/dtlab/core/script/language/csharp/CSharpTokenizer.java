package dtlab.core.script.language.csharp;

import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.syntax.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of C#. A directive is a comment, and so is the code that an {@code #if} leaves out of a desktop build.
 * {@code >>} is two tokens, since it may close two lists of types.
 */
final class CSharpTokenizer extends Tokenizer {
    CSharpTokenizer(String source) {
        super(source, "??= <<= ?? ?. :: => == != <= >= && || ++ -- += -= *= /= %= &= |= ^= <<");
    }

    @Override
    protected boolean isWordStart(char c) {
        return c == '@' || super.isWordStart(c);
    }

    @Override
    protected boolean comment() {
        return peek(0) == '#' ? directive() : lineComment("//") || blockComment("/*", "*/");
    }

    private boolean directive() {
        String line = directiveLine();
        boolean seeksBranch = line.startsWith("if");
        if (seeksBranch ? holds(line.substring(2)) : !line.startsWith("el")) {
            return true;
        }
        for (int open = 1; open > 0 && peek(0) != 0; ) {
            while (Character.isWhitespace(peek(0))) {
                at++;
            }
            if (peek(0) != '#') {
                lineComment("");
                continue;
            }
            line = directiveLine();
            boolean isChosen = line.startsWith("else") || (line.startsWith("elif") && holds(line.substring(4)));
            if (line.startsWith("if")) {
                open++;
            } else if (line.startsWith("endif") || (open == 1 && seeksBranch && isChosen)) {
                open--;
            }
        }
        return true;
    }

    private String directiveLine() {
        int start = at + 1;
        lineComment("#");
        return source.substring(start, at).trim();
    }

    /** Brackets are ignored, which is right for nearly all conditions that scripts have. */
    private static boolean holds(String condition) {
        int comment = condition.indexOf("//");
        String code = comment < 0 ? condition : condition.substring(0, comment);
        for (String choice : code.split("\\|", -1)) {
            boolean all = !choice.isBlank();
            for (String term : choice.split("&", -1)) {
                boolean isDefined = SourceLanguage.count(term, "STANDALONE", "_OR_NEWER", "ENABLE_", "true") > 0;
                all &= term.isBlank() || isDefined != term.contains("!");
            }
            if (all) {
                return true;
            }
        }
        return false;
    }

    @Override
    protected @Nullable List<Object> string() {
        if (skip("'")) {
            return quoted("'", true, false, "");
        } else if (skip("\"\"\"") || skip("$\"\"\"")) {
            return quoted("\"\"\"", false, true, "");
        } else if (skip("\"")) {
            return quoted("\"", true, false, "");
        } else if (skip("$\"")) {
            return quoted("\"", true, false, "{");
        } else if (skip("@\"")) {
            return verbatim("");
        }
        return skip("$@\"") || skip("@$\"") ? verbatim("{") : null;
    }

    /** Two quotation marks stand for one. */
    private List<Object> verbatim(String hole) {
        var parts = new ArrayList<>(quoted("\"", false, true, hole));
        while (skip("\"")) {
            parts.add("\"");
            parts.addAll(quoted("\"", false, true, hole));
        }
        return parts;
    }
}
