package dtlab.core.lesson;

import dtlab.core.format.TextCodec;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import java.util.Arrays;
import java.util.Optional;

/** An engine that lessons show code for. A student chooses one, once. */
public enum CourseEngine {
    COCOS("Cocos", "typescript", "cocos"),
    UNITY("Unity", "csharp", "unity"),
    GODOT("Godot", "gdscript", "godot"),
    JAVASCRIPT("JavaScript", "javascript", "browser");

    private final String title;
    private final String language;
    private final String scriptEngine;

    CourseEngine(String title, String language, String scriptEngine) {
        this.title = title;
        this.language = language;
        this.scriptEngine = scriptEngine;
    }

    /** The engine whose name a heading starts with, as in "Cocos Creator 3". */
    public static Optional<CourseEngine> named(String words) {
        return Arrays.stream(values())
                .filter(engine -> Names.fold(words).startsWith(Names.fold(engine.title)))
                .findFirst();
    }

    /** What is shown until a student has chosen. */
    public static CourseEngine usualFor(Lang lang) {
        return lang == Lang.ZH ? COCOS : UNITY;
    }

    /** The same in both languages. */
    public String title() {
        return title;
    }

    public SourceLanguage language() {
        return ScriptCatalog.language(language);
    }

    public ScriptEngine scriptEngine() {
        return ScriptCatalog.engine(scriptEngine);
    }

    /** As a code block names it. */
    public String languageName() {
        return language;
    }

    /** The assignment that gives an experiment this source, as {@link Task#solution} holds it. */
    public String assignment(String source) {
        return "script={language: " + language + ", engine: " + scriptEngine + ", source: " + TextCodec.quote(source)
                + "}";
    }
}
