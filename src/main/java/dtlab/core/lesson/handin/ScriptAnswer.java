package dtlab.core.lesson.handin;

import dtlab.core.check.lane.ScriptStager;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.lesson.InEngine;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Staging;
import dtlab.core.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An answer that is an engine script. The student gives its text and fields; how it is played is the lesson's to say. */
final class ScriptAnswer {
    /** A {@code file} is kept only so that it is refused in words. */
    private static final List<String> OWN_KEYS = List.of("language", "engine", "source", "fields", "file");

    private static final String AS_RULE = "asRule";

    private ScriptAnswer() {}

    static boolean isOne(YamlNode.Entry entry) {
        return Names.fold(entry.key()).equals(Keys.SCRIPT.name()) && entry.value() instanceof YamlNode.Mapping;
    }

    /** A {@code script} key with only the student's part. The fields of one that stands for a rule come from the scene. */
    static YamlNode.Entry brief(YamlNode.Entry script) {
        List<YamlNode.Entry> all = ((YamlNode.Mapping) script.value()).entries();
        boolean asRule = all.stream().anyMatch(entry -> entry.key().equals(AS_RULE));
        return with(
                script,
                all.stream()
                        .filter(entry -> OWN_KEYS.contains(Names.fold(entry.key())))
                        .filter(entry -> !(asRule && entry.key().equals("fields"))));
    }

    /** The same key, such that reading it does not search for a way to play the script. {@link #staged} gives it one. */
    static YamlNode.Entry unstaged(YamlNode.Entry script) {
        return with(
                script,
                Stream.concat(
                        ((YamlNode.Mapping) brief(script).value()).entries().stream(),
                        Stream.of(new YamlNode.Entry(AS_RULE, 0, new YamlNode.Scalar("true", 0)))));
    }

    private static YamlNode.Entry with(YamlNode.Entry script, Stream<YamlNode.Entry> entries) {
        return new YamlNode.Entry(script.key(), 0, new YamlNode.Mapping(entries.toList(), 0));
    }

    /** The attempt with its script played as the step's own code is. */
    static Experiment staged(Experiment start, Experiment attempt) {
        Optional<LaneScript> given = attempt.top().get(Keys.SCRIPT);
        if (given.equals(start.top().get(Keys.SCRIPT))) {
            return attempt;
        }
        return start.top()
                .standaloneScript()
                .flatMap(old -> given.map(script -> inPlaceOf(old, script)))
                .map(script -> attempt.with(Keys.SCRIPT, Optional.of(script)))
                .orElseGet(() -> InEngine.answer(start, attempt));
    }

    private static LaneScript inPlaceOf(LaneScript old, LaneScript given) {
        ScriptFile file = given.file().language().equals(old.file().language())
                ? old.file().withSource(given.source())
                : given.file();
        Staging staging = (given.fields().isEmpty() ? old : old.withFields(given.fields())).staging();
        LaneScript rehearsed = staging.situation().equals(Situation.PLAIN)
                ? ScriptStager.stageAsWritten(file)
                : ScriptStager.stage(old.name(), file, staging, Progress.NONE);
        return new LaneScript(old.name(), file, staging, rehearsed.shows());
    }
}
