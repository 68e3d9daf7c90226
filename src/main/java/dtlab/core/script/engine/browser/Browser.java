package dtlab.core.script.engine.browser;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.engine.UpdateDriver;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.language.javascript.JavaScript;
import dtlab.core.script.value.EngineModel;
import java.util.ArrayList;
import java.util.List;

/** A page without an engine. It is also the choice for a script that shows no sign of any. */
public final class Browser implements ScriptEngine {
    @Override
    public String name() {
        return "browser";
    }

    @Override
    public String title() {
        return "requestAnimationFrame";
    }

    @Override
    public String language() {
        return JavaScript.NAME;
    }

    @Override
    public int signs(String source) {
        return 3 * SourceLanguage.count(source, "requestAnimationFrame", ".getContext(", "ctx.");
    }

    @Override
    public EngineModel model() {
        return new BrowserModel();
    }

    @Override
    public List<FrameTimeCode> frameTime(FixPlace place) {
        var facts = new LoopFacts(place.tree());
        var parameters = new FrameTimeParameter(place);
        var ways = new ArrayList<>(parameters.existing(facts.unitsPerSecond()));
        ways.addAll(parameters.passedDown(facts.unitsPerSecond(), function -> null));
        facts.frameCallbacks().forEach(callback -> ways.add(LoopClock.addedTo(callback, place)));
        if (facts.frameCallbacks().isEmpty()) {
            // The game's loop is in another file, and must be made to pass it.
            ways.addAll(parameters.passedDown(
                    1,
                    function -> UpdateDriver.drives(function.name())
                            ? parameters.declaration("dt") + " /* seconds, from the game loop */"
                            : null));
        }
        return ways;
    }
}
