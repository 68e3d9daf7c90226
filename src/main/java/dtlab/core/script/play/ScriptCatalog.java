package dtlab.core.script.play;

import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.engine.browser.Browser;
import dtlab.core.script.engine.cocos.CocosEngine;
import dtlab.core.script.engine.godot.Godot;
import dtlab.core.script.engine.love.Love;
import dtlab.core.script.engine.monogame.MonoGameEngine;
import dtlab.core.script.engine.p5.P5Engine;
import dtlab.core.script.engine.phaser.PhaserEngine;
import dtlab.core.script.engine.pygame.PygameEngine;
import dtlab.core.script.engine.unity.UnityEngine;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.language.csharp.CSharpLanguage;
import dtlab.core.script.language.gdscript.GdScript;
import dtlab.core.script.language.javascript.JavaScript;
import dtlab.core.script.language.lua.Lua;
import dtlab.core.script.language.python.Python;
import dtlab.core.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Every language and engine of scripts, and telling which a file is in. */
public final class ScriptCatalog {
    public static final List<SourceLanguage> LANGUAGES = List.of(
            new CSharpLanguage(), new GdScript(), JavaScript.plain(), JavaScript.typed(), new Python(), new Lua());

    public static final List<ScriptEngine> ENGINES = List.of(
            new UnityEngine(),
            new MonoGameEngine(),
            new Godot(),
            new Browser(),
            new CocosEngine(),
            new PhaserEngine(),
            new P5Engine(),
            new PygameEngine(),
            new Love());

    private ScriptCatalog() {}

    public static SourceLanguage language(String name) {
        return Names.pick(name, LANGUAGES, SourceLanguage::name, "script.noun.language");
    }

    public static ScriptEngine engine(String name) {
        return Names.pick(name, ENGINES, ScriptEngine::name, "script.noun.engine");
    }

    /** By a file's extension. */
    public static Optional<SourceLanguage> languageOfFile(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return LANGUAGES.stream()
                .filter(language ->
                        language.extensions().stream().anyMatch(extension -> name.endsWith("." + extension)))
                .findFirst();
    }

    /** By what a text holds; empty if it shows no sign of any. */
    public static Optional<SourceLanguage> languageOfText(String source) {
        return best(LANGUAGES, language -> language.signs(source)).filter(language -> language.signs(source) > 0);
    }

    public static List<ScriptEngine> enginesOf(SourceLanguage language) {
        return ENGINES.stream()
                .filter(engine -> engine.language().equals(language.family()))
                .toList();
    }

    public static ScriptEngine engineOfText(SourceLanguage language, String source) {
        return best(enginesOf(language), engine -> engine.signs(source)).orElseThrow();
    }

    private static <T> Optional<T> best(List<T> choices, ToIntFunction<T> signs) {
        return choices.stream()
                .reduce((first, second) -> signs.applyAsInt(second) > signs.applyAsInt(first) ? second : first);
    }
}
