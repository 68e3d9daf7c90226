package dtlab.core.script.language.python;

import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.Tokenizer;
import dtlab.core.script.value.Semantics;
import java.util.List;
import java.util.Set;

/** The front end for Python 3. */
public final class Python implements SourceLanguage {
    static final Set<String> KEYWORDS = Set.of(
            ("False None True and as assert async await break class continue def del elif else except finally for from"
                            + " global if import in is lambda nonlocal not or pass raise return try while with yield")
                    .split(" ", -1));

    @Override
    public String name() {
        return "python";
    }

    @Override
    public String title() {
        return "Python";
    }

    @Override
    public List<String> extensions() {
        return List.of("py", "pyw");
    }

    @Override
    public int signs(String source) {
        return SourceLanguage.count(
                source, "pygame", "import pygame", "def ", "(self):", "(self, ", "__init__", "__name__", "while True:");
    }

    @Override
    public Tokenizer tokenizer(String source) {
        return new PythonTokenizer(source);
    }

    @Override
    public Set<String> keywords() {
        return KEYWORDS;
    }

    @Override
    public Stmt.Block parse(String source) {
        return new StatementParser(source).file();
    }

    @Override
    public boolean isShared(String source, Stmt.Block tree, String name) {
        return false;
    }

    @Override
    public Semantics semantics() {
        return new PythonSemantics();
    }

    @Override
    public String power(String base, String exponent) {
        return "pow(" + base + ", " + exponent + ")";
    }
}
