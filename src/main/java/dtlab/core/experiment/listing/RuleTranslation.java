package dtlab.core.experiment.listing;

import dtlab.core.experiment.script.SceneValues;
import dtlab.core.loop.Callback;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;

/** A rule as a whole script for Cocos, Unity, Godot or a plain page. */
public final class RuleTranslation {
    private RuleTranslation() {}

    /** The rule must fit the scene. Fails with an {@link InputError} if the engine's language cannot say the same. */
    public static String of(Rule rule, SceneValues scene, ScriptEngine engine) {
        if (rule.script().handlers().size() != 1 || !rule.script().handles(Callback.UPDATE)) {
            throw new InputError("lanescript.untranslatable.callbacks", engine.title());
        }
        RuleTranslator translator = switch (engine.name()) {
            case "cocos" -> new CocosTranslator(rule, scene);
            case "unity" -> new UnityTranslator(rule, scene);
            case "godot" -> new GodotTranslator(rule, scene);
            case "browser" -> new BrowserTranslator(rule, scene);
            default -> throw new IllegalArgumentException(engine.name());
        };
        return translator.file();
    }
}
