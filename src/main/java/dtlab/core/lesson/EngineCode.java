package dtlab.core.lesson;

import dtlab.core.check.lane.ScriptStager;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.vm.Siblings;
import dtlab.core.text.InputError;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A whole script that a lesson gives for one engine. */
public final class EngineCode {
    private final CourseEngine engine;
    private final String source;
    private final int line;
    private @Nullable LaneScript staged;

    /** {@code line} is that of the code block's fence. */
    EngineCode(CourseEngine engine, String source, int line) {
        this.engine = engine;
        this.source = source;
        this.line = line;
    }

    public CourseEngine engine() {
        return engine;
    }

    public String source() {
        return source;
    }

    public int line() {
        return line;
    }

    /** Fails with the page's line if the script cannot be parsed. */
    ScriptFile file() {
        return onPage(() -> new ScriptFile(source, engine.language(), engine.scriptEngine(), Siblings.NONE));
    }

    /** The conditions' lanes running this script. The script is played once to find what to show, when it is first asked for. */
    synchronized Experiment under(Experiment conditions) {
        if (staged == null) {
            ScriptFile file = file();
            staged = onPage(() -> ScriptStager.stageAsWritten(file));
        }
        return conditions.withTop(conditions.top().without(Keys.RULE).with(Keys.SCRIPT, Optional.of(staged)));
    }

    private <T> T onPage(Supplier<T> work) {
        try {
            return work.get();
        } catch (InputError e) {
            throw new InputError(e.reason(), "", line + e.line(), 0);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EngineCode code && engine == code.engine && source.equals(code.source);
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }
}
