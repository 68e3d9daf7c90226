package dtlab.core.script.play;

import dtlab.core.script.compile.CompiledScript;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.engine.TextEdit;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.vm.Siblings;
import dtlab.core.text.InputError;
import java.util.List;
import java.util.Optional;

/** A script that has been read and compiled, with the engine that it is for. It never changes, so runs can share it. */
public final class ScriptFile {
    /** In characters. A longer file is a library or generated. */
    public static final int MOST_CHARACTERS = 256 * 1024;

    private final String source;
    private final SourceLanguage language;
    private final ScriptEngine engine;
    private final Siblings siblings;
    private final CompiledScript compiled;

    /** Fails with an {@link InputError} that names the line. */
    public ScriptFile(String source, SourceLanguage language, ScriptEngine engine, Siblings siblings) {
        if (source.length() > MOST_CHARACTERS) {
            throw new InputError("script.long", MOST_CHARACTERS / 1024);
        }
        this.source = source;
        this.language = language;
        this.engine = engine;
        this.siblings = siblings;
        compiled = new CompiledScript(language.parse(source), language.semantics(), true);
    }

    /** For the engine that its text shows most signs of, and without siblings. */
    public static ScriptFile of(String source, SourceLanguage language) {
        return new ScriptFile(source, language, ScriptCatalog.engineOfText(language, source), Siblings.NONE);
    }

    /** Empty if the edits overlap, or the text no longer parses. */
    public Optional<ScriptFile> edited(List<TextEdit> edits) {
        try {
            return TextEdit.apply(source, edits).map(this::withSource);
        } catch (InputError broken) {
            return Optional.empty();
        }
    }

    /** The same file with other text. */
    public ScriptFile withSource(String text) {
        return new ScriptFile(text, language, engine, siblings);
    }

    public String source() {
        return source;
    }

    public SourceLanguage language() {
        return language;
    }

    public ScriptEngine engine() {
        return engine;
    }

    public Siblings siblings() {
        return siblings;
    }

    public CompiledScript compiled() {
        return compiled;
    }
}
