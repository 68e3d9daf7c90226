package dtlab.core.script.language.lua;

import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.Tokenizer;
import dtlab.core.script.value.Semantics;
import java.util.List;
import java.util.Set;

/** The Lua language. */
public final class Lua implements SourceLanguage {
    static final Set<String> KEYWORDS = Set.of(
            "and",
            "break",
            "do",
            "else",
            "elseif",
            "end",
            "false",
            "for",
            "function",
            "goto",
            "if",
            "in",
            "local",
            "nil",
            "not",
            "or",
            "repeat",
            "return",
            "then",
            "true",
            "until",
            "while");

    private final Semantics semantics = new LuaSemantics();

    @Override
    public String name() {
        return "lua";
    }

    @Override
    public String title() {
        return "Lua";
    }

    @Override
    public List<String> extensions() {
        return List.of("lua");
    }

    @Override
    public int signs(String source) {
        String text = source.replace('\r', '\n').replace('\t', ' ') + "\n";
        int closings = SourceLanguage.count(text, "\nend\n", "\nend ", " end\n");
        return closings == 0 || !text.contains("function")
                ? 0
                : closings
                        + SourceLanguage.count(
                                text,
                                "function love.",
                                "love.graphics.",
                                "love.keyboard.",
                                "local ",
                                " then\n",
                                " do\n",
                                "elseif ",
                                " ~= ",
                                "pairs(",
                                "setmetatable(",
                                ":update(",
                                "table.insert(");
    }

    @Override
    public Tokenizer tokenizer(String source) {
        return new LuaTokenizer(source);
    }

    @Override
    public Set<String> keywords() {
        return KEYWORDS;
    }

    @Override
    public Stmt.Block parse(String source) {
        return new LuaParser(source).file();
    }

    @Override
    public Semantics semantics() {
        return semantics;
    }

    @Override
    public boolean isShared(String source, Stmt.Block tree, String name) {
        return tree.statements().stream()
                .noneMatch(statement -> statement instanceof Stmt.Declare local
                        && local.target()
                                .has(node -> node instanceof Expression.Name declared
                                        && declared.name().equals(name)));
    }

    @Override
    public String power(String base, String exponent) {
        return operand(base) + " ^ " + operand(exponent);
    }

    private static String operand(String code) {
        boolean isSimple = code.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '.' || c == '_');
        return isSimple ? code : "(" + code + ")";
    }
}
