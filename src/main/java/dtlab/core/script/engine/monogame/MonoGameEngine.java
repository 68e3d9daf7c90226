package dtlab.core.script.engine.monogame;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.EngineModel;
import java.util.ArrayList;
import java.util.List;

/** MonoGame and XNA, for scripts in C#. */
public final class MonoGameEngine implements ScriptEngine {
    @Override
    public String name() {
        return "monogame";
    }

    @Override
    public String title() {
        return "MonoGame";
    }

    @Override
    public String language() {
        return "csharp";
    }

    @Override
    public int signs(String source) {
        return SourceLanguage.count(
                source,
                "Microsoft.Xna",
                "(GameTime ",
                "ElapsedGameTime",
                "SpriteBatch",
                "Keyboard.GetState",
                "MonoGame");
    }

    @Override
    public EngineModel model() {
        return new MonoGameModel();
    }

    @Override
    public List<FrameTimeCode> frameTime(FixPlace place) {
        var ways = new ArrayList<FrameTimeCode>();
        for (String name : place.frameTimeNames()) {
            ways.add(FrameTimeCode.of(name));
        }
        for (Expression.Parameter parameter : place.function().parameters()) {
            if (parameter.type().equals("GameTime")) {
                ways.add(FrameTimeCode.of("(float)" + parameter.name() + ".ElapsedGameTime.TotalSeconds"));
            }
        }
        return ways;
    }
}
