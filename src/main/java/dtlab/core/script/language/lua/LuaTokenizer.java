package dtlab.core.script.language.lua;

import dtlab.core.script.syntax.Tokenizer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lua's comments and strings, the long ones in double square brackets too. */
final class LuaTokenizer extends Tokenizer {
    LuaTokenizer(String source) {
        super(source, "... .. == ~= <= >= :: // << >>");
    }

    @Override
    protected boolean comment() {
        String level = peek(0) == '-' && peek(1) == '-' ? longBracket(2) : null;
        return level != null
                ? blockComment("--[" + level + "[", "]" + level + "]")
                : lineComment("--") || (at == 0 && lineComment("#!"));
    }

    @Override
    protected @Nullable List<Object> string() {
        String level = longBracket(0);
        if (level != null) {
            at += level.length() + 2;
            return quoted("]" + level + "]", false, true, "");
        }
        return skip("\"") ? quoted("\"", true, false, "") : skip("'") ? quoted("'", true, false, "") : null;
    }

    /** The equals signs of a bracket such as {@code [==[} so many characters on; null if there is no such bracket. */
    private @Nullable String longBracket(int ahead) {
        if (peek(ahead) != '[') {
            return null;
        }
        int signs = 0;
        while (peek(ahead + 1 + signs) == '=') {
            signs++;
        }
        return peek(ahead + 1 + signs) == '[' ? "=".repeat(signs) : null;
    }
}
