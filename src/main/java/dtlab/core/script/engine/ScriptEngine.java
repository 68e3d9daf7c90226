package dtlab.core.script.engine;

import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.value.EngineModel;
import java.util.List;
import java.util.Optional;

/** An engine whose scripts dtlab runs. To add one, implement this and add a line to {@code ScriptCatalog.ENGINES}. */
public interface ScriptEngine {
    /** The name for {@code --engine} and in JSON. */
    String name();

    /** As people write it. */
    String title();

    /** The name of its scripts' language. */
    String language();

    /** The name of the loop that its lanes use. */
    default String loop() {
        return name();
    }

    /** The size of its fixed step, if it has one. */
    default double tickSeconds() {
        return 1.0 / 60;
    }

    /** How many signs a text shows of being for this engine. Of a language's engines, the first wins a tie. */
    int signs(String source);

    /** A new model, for one run. */
    EngineModel model();

    /** The ways in which a line might read dt, the best first. A fix tries each, and keeps one that passes the check. */
    List<FrameTimeCode> frameTime(FixPlace place);

    /** Code for a power, where the engine has a function of its own that scripts prefer to the language's. */
    default String power(SourceLanguage language, String base, String exponent) {
        return language.power(base, exponent);
    }

    /** Code for a new vector that is a multiple of another, if the language's operators cannot give it. */
    default Optional<String> vectorTimes(String vector, String factor) {
        return Optional.empty();
    }

    /** The edits that let a line keep the fractions which the engine's types drop; none if there is no such way. */
    default List<TextEdit> keepFractions(FixPlace place) {
        return List.of();
    }
}
