package dtlab.core.script.engine.cocos;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.engine.browser.FrameTimeParameter;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.language.javascript.JavaScript;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.EngineModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Cocos Creator 2 and 3. */
public final class CocosEngine implements ScriptEngine {
    @Override
    public String name() {
        return "cocos";
    }

    @Override
    public String title() {
        return "Cocos Creator";
    }

    @Override
    public String language() {
        return JavaScript.NAME;
    }

    @Override
    public int signs(String source) {
        return 10 * SourceLanguage.count(source, "'cc'", "\"cc\"", "cc.Class", "cc.Component", "@ccclass")
                + 2 * SourceLanguage.count(source, "this.node.", " cc.");
    }

    @Override
    public EngineModel model() {
        return new CocosModel();
    }

    @Override
    public Optional<String> vectorTimes(String vector, String factor) {
        return Optional.of(vector + ".clone().multiplyScalar(" + factor + ")");
    }

    @Override
    public List<FrameTimeCode> frameTime(FixPlace place) {
        var parameters = new FrameTimeParameter(place);
        var ways = new ArrayList<>(parameters.existing(1));
        if (isUpdate(place.function()) && !place.function().parameters().isEmpty()) {
            ways.add(FrameTimeCode.of(place.function().parameters().get(0).name()));
        }
        ways.addAll(parameters.passedDown(
                1,
                function ->
                        isUpdate(function) && function.parameters().isEmpty() ? parameters.declaration("dt") : null));
        if (place.source().contains("cc.Component")) {
            ways.add(FrameTimeCode.of("cc.director.getDeltaTime()"));
        }
        return ways;
    }

    private static boolean isUpdate(Expression.Function function) {
        return function.name().equals("update") || function.name().equals("lateUpdate");
    }
}
