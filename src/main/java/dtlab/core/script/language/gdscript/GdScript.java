package dtlab.core.script.language.gdscript;

import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.Tokenizer;
import dtlab.core.script.value.Semantics;
import java.util.List;
import java.util.Set;

/** Godot's language. One parser reads versions 3 and 4, which differ only in words that the other does not use. */
public final class GdScript implements SourceLanguage {
    /** The base class of a file that names none. */
    public static final String ANY_NODE = " node";

    private static final Semantics SEMANTICS = new GdSemantics();
    private static final String KEYWORDS =
            "and as await break class class_name const continue elif else enum export extends false for func if in is match not null onready or pass return self setget signal static super tool true var void while yield";

    @Override
    public String name() {
        return "gdscript";
    }

    @Override
    public String title() {
        return "GDScript";
    }

    @Override
    public List<String> extensions() {
        return List.of("gd");
    }

    @Override
    public int signs(String source) {
        int signs = SourceLanguage.count(source, "func _", "@export ", "onready var ", "class_name ", "export var ");
        String text = "\n" + source;
        return 2 * signs + SourceLanguage.count(text, "\nextends ", "\nfunc ", "\tfunc ", "  func ");
    }

    @Override
    public Tokenizer tokenizer(String source) {
        return new GdTokenizer(source);
    }

    @Override
    public Set<String> keywords() {
        return Set.of(KEYWORDS.split(" ", -1));
    }

    @Override
    public Stmt.Block parse(String source) {
        return new GdClassParser(source).file();
    }

    @Override
    public Semantics semantics() {
        return SEMANTICS;
    }

    @Override
    public String power(String base, String exponent) {
        return "pow(" + base + ", " + exponent + ")";
    }
}
