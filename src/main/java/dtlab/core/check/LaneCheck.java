package dtlab.core.check;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.script.SceneValues;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.script.play.Staging;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The check of one lane's code: from its scene's starting state, without the floor, the wall or the lane's loop.
 *
 * @param prefix sets the scene's values, ahead of the code on line 1. The result never shows it.
 */
public record LaneCheck(String prefix, String code, CheckOptions options, Optional<Scripted> scripted) {
    /** A script that stands for a rule, and how its scene starts it. */
    public record Scripted(LaneScript script, SceneValues scene) {}

    public LaneCheck(String prefix, String code, CheckOptions options) {
        this(prefix, code, options, Optional.empty());
    }

    /** The lane's code must be a valid rule in its scene. */
    public static LaneCheck of(LaneSetup setup) {
        if (setup.scriptedRule().isPresent()) {
            return new LaneCheck(
                    "",
                    setup.code(),
                    CheckOptions.DEFAULT,
                    Optional.of(new Scripted(setup.scriptedRule().get(), setup.sceneValues())));
        } else if (!setup.watches() || !setup.hasRule()) {
            return new LaneCheck(setup.standalonePrefix(), setup.code(), CheckOptions.DEFAULT);
        }
        String watch = setup.get(Keys.WATCH);
        return new LaneCheck(
                "",
                setup.code(),
                watch.isEmpty() ? CheckOptions.DEFAULT : CheckOptions.DEFAULT.withWatch(List.of(watch)));
    }

    /** The verdict of {@link #run}. For a rule it is found far sooner. */
    public Verdict verdict(Progress progress) {
        return scripted.isPresent() ? run(progress).verdict() : RuleCheck.verdict(prefix + code, options, progress);
    }

    /** A fix that changes the scene's values, or leaves no code, is no fix of the lane. */
    public CheckResult run(Progress progress) {
        if (scripted.isPresent()) {
            LaneScript script = scripted.get().script();
            return ScriptCheck.of(
                    script.file(), Staging.PLAIN.with(scripted.get().scene().situationOf(script)), options, progress);
        }
        CheckResult whole = RuleCheck.of(prefix + code, options, progress);
        return new CheckResult(
                whole.verdict(),
                whole.gap(),
                whole.explanation().stream().map(this::withoutPrefix).toList(),
                whole.guiltyLine(),
                whole.bugs().stream()
                        .map(bug -> new Bug(
                                bug.line(), bug.variable(), bug.kind(), withoutPrefix(bug.message()), bug.lesson()))
                        .toList(),
                whole.assumed(),
                whole.language(),
                whole.engine(),
                whole.fix().flatMap(this::afterPrefix).filter(rest -> !rest.isBlank()));
    }

    private Optional<String> afterPrefix(String source) {
        return Stream.of(prefix, prefix.stripTrailing())
                .filter(source::startsWith)
                .findFirst()
                .map(found -> source.substring(found.length()));
    }

    /** Messages quote whole lines of code. */
    private Text withoutPrefix(Text text) {
        return text instanceof Message message
                ? new Message(
                        message.key(),
                        message.arguments().stream().map(this::argument).toList())
                : text;
    }

    private Object argument(Object value) {
        if (value instanceof String quoted) {
            return afterPrefix(quoted).orElse(quoted);
        }
        return value instanceof Text inner ? withoutPrefix(inner) : value;
    }
}
