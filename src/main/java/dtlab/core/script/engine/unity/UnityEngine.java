package dtlab.core.script.engine.unity;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.value.EngineModel;
import java.util.List;

/** Unity, for scripts in C#. */
public final class UnityEngine implements ScriptEngine {
    @Override
    public String name() {
        return "unity";
    }

    @Override
    public String title() {
        return "Unity";
    }

    @Override
    public String language() {
        return "csharp";
    }

    @Override
    public double tickSeconds() {
        return 0.02;
    }

    @Override
    public int signs(String source) {
        return SourceLanguage.count(source, "UnityEngine", "MonoBehaviour", "Time.deltaTime", "GetComponent", "Mathf.");
    }

    @Override
    public String power(SourceLanguage language, String base, String exponent) {
        return "Mathf.Pow(" + base + ", " + exponent + ")";
    }

    @Override
    public EngineModel model() {
        return new UnityModel();
    }

    @Override
    public List<FrameTimeCode> frameTime(FixPlace place) {
        return List.of(FrameTimeCode.of("Time.deltaTime"));
    }
}
