package dtlab.core.script.language.javascript;

import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.Tokenizer;
import dtlab.core.script.value.Semantics;
import java.util.List;
import java.util.Set;

/** JavaScript, or TypeScript, which runs as the same code without its types. */
public final class JavaScript implements SourceLanguage {
    /** The family of both. */
    public static final String NAME = "javascript";

    private final boolean isTyped;

    private JavaScript(boolean isTyped) {
        this.isTyped = isTyped;
    }

    public static JavaScript plain() {
        return new JavaScript(false);
    }

    public static JavaScript typed() {
        return new JavaScript(true);
    }

    @Override
    public String name() {
        return isTyped ? "typescript" : NAME;
    }

    @Override
    public String family() {
        return NAME;
    }

    @Override
    public String title() {
        return isTyped ? "TypeScript" : "JavaScript";
    }

    @Override
    public List<String> extensions() {
        return isTyped ? List.of("ts") : List.of("js", "mjs");
    }

    @Override
    public int signs(String source) {
        int signs = SourceLanguage.count(
                source,
                "===",
                "!==",
                "constructor(",
                "export class",
                "export default",
                "export function",
                " from '",
                " from \"",
                "document.",
                "requestAnimationFrame",
                "addEventListener",
                "console.log",
                ".prototype.",
                "cc.Class",
                "cc.Component",
                "@ccclass",
                "this.node",
                "Phaser.",
                "createCanvas(",
                "function draw() {",
                "function setup() {",
                "Math.floor",
                "Math.random",
                "setInterval(");
        boolean hasBraces = source.contains(") {") || source.contains("){");
        signs += hasBraces && !source.contains("\nend") ? SourceLanguage.count(source, "function ", "let ") : 0;
        if (!isTyped) {
            return signs;
        }
        return hasTypes(source) ? signs + 1 : 0;
    }

    /** Whether a text of this family is TypeScript. */
    public static boolean hasTypes(String source) {
        return SourceLanguage.count(source, ": number", ":number", ": boolean", ": string", "): void", "@ccclass") > 0;
    }

    @Override
    public Tokenizer tokenizer(String source) {
        return new JsTokenizer(source);
    }

    @Override
    public Set<String> keywords() {
        String words = "async await break case catch class const continue default delete do else export extends false"
                + " finally for from function if import in instanceof let new null of return static super switch this"
                + " throw true try typeof undefined var void while yield";
        String typed = " abstract any as boolean declare enum implements interface namespace number private protected"
                + " public readonly string";
        return Set.of((isTyped ? words + typed : words).split(" ", -1));
    }

    @Override
    public Stmt.Block parse(String source) {
        return new JsParser(source, isTyped).file();
    }

    @Override
    public Semantics semantics() {
        return JsSemantics.INSTANCE;
    }

    /** A module shares nothing. */
    @Override
    public boolean isShared(String source, Stmt.Block tree, String name) {
        return SourceLanguage.count("\n" + source, "\nimport ", "\nexport ", "module.exports") == 0;
    }

    @Override
    public String power(String base, String exponent) {
        return "Math.pow(" + base + ", " + exponent + ")";
    }
}
