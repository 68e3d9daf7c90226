package dtlab.core.script.language.csharp;

import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.Tokenizer;
import dtlab.core.script.value.Semantics;
import java.util.List;
import java.util.Set;

/** C#, as Unity and MonoGame scripts use it. */
public final class CSharpLanguage implements SourceLanguage {
    private static final Semantics SEMANTICS = new CSharpSemantics();

    @Override
    public String name() {
        return "csharp";
    }

    @Override
    public String title() {
        return "C#";
    }

    @Override
    public List<String> extensions() {
        return List.of("cs");
    }

    @Override
    public int signs(String source) {
        return SourceLanguage.count(
                source,
                "using Unity",
                "using System",
                "using Microsoft",
                "MonoBehaviour",
                "[SerializeField]",
                "void Start",
                "void Update",
                "void FixedUpdate",
                "void LateUpdate",
                "IEnumerator ",
                "GameTime ",
                "Time.deltaTime",
                "GetComponent<",
                "Mathf.",
                "Input.Get",
                "transform.Translate",
                "transform.Rotate",
                "public float ",
                "private float ");
    }

    @Override
    public Tokenizer tokenizer(String source) {
        return new CSharpTokenizer(source);
    }

    @Override
    public Set<String> keywords() {
        return Keywords.ALL;
    }

    @Override
    public Stmt.Block parse(String source) {
        return new CSharpParser(source).file();
    }

    @Override
    public Semantics semantics() {
        return SEMANTICS;
    }

    @Override
    public String power(String base, String exponent) {
        return "(float)System.Math.Pow(" + base + ", " + exponent + ")";
    }

    @Override
    public String floatSuffix() {
        return "f";
    }
}
