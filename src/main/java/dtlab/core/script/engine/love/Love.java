package dtlab.core.script.engine.love;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.value.EngineModel;
import java.util.List;
import java.util.stream.Stream;

/** The LÖVE engine. */
public final class Love implements ScriptEngine {
    @Override
    public String name() {
        return "love";
    }

    @Override
    public String title() {
        return "LÖVE";
    }

    @Override
    public String language() {
        return "lua";
    }

    @Override
    public int signs(String source) {
        return SourceLanguage.count(source, "love.");
    }

    @Override
    public EngineModel model() {
        return new LoveModel();
    }

    /** The function's own dt; and else the timer's, which any line can read. */
    @Override
    public List<FrameTimeCode> frameTime(FixPlace place) {
        return Stream.concat(
                        place.frameTimeNames().stream().filter(name -> !name.endsWith("getDelta")),
                        Stream.of("love.timer.getDelta()"))
                .map(FrameTimeCode::of)
                .toList();
    }
}
