package dtlab.core.lesson.handin;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.format.Overrides;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.format.yaml.YamlTree;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.StepControl;
import dtlab.core.lesson.StepSetup;
import dtlab.core.scene.Param;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.core.time.FrameList;
import dtlab.core.time.Pacing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What a student has set in a task's experiment: top-level keys, as {@code --set} takes them. They never name a file.
 *
 * @param json an object on one line
 */
public record Changes(String json) {
    private static final String EXAMPLE = "{\"rule\": \"x += 210 * dt\"}";

    static Changes of(YamlNode node) {
        return new Changes(JsonText.of(new YamlNode.Mapping(node.asEntries("set", EXAMPLE), 0)));
    }

    /** Empty if the text is damaged. */
    public static Optional<Changes> parse(String json) {
        try {
            return json.isBlank() ? Optional.empty() : Optional.of(of(YamlTree.document(json)));
        } catch (InputError damaged) {
            return Optional.empty();
        }
    }

    /** The changes in an attempt that a step's controls could have made. Any others are left out. */
    public static Changes in(Experiment attempt, Lesson lesson, StepSetup setup) {
        Experiment start = lesson.experiment(setup);
        Experiment reached = withDefaultsSpelledOut(setup.reached(start, attempt), start);
        List<YamlNode.Entry> changed = differing(entries(written(reached)), written(start)).stream()
                .map(entry -> ScriptAnswer.isOne(entry) ? ScriptAnswer.brief(entry) : entry)
                .toList();
        return of(new YamlNode.Mapping(changed, 0));
    }

    /** An assignment cannot remove a key, so a key that was removed is given its default. */
    private static Experiment withDefaultsSpelledOut(Experiment edited, Experiment start) {
        Settings top = edited.top();
        for (Param param : edited.scene().params()) {
            if (start.top().get(Keys.PARAMS).containsKey(param.name())) {
                top = top.withEntry(Keys.PARAMS, param.name(), param.in(top.get(Keys.PARAMS)));
            }
        }
        for (Key<?> key : start.top().values().keySet()) {
            top = key.equals(Keys.RULE) || key.equals(Keys.SCRIPT) ? top : spelledOut(key, top);
        }
        return edited.withTop(top);
    }

    private static <T> Settings spelledOut(Key<T> key, Settings settings) {
        return settings.with(key, settings.get(key));
    }

    private static YamlNode written(Experiment experiment) {
        return YamlTree.document(ExperimentWriter.yaml(experiment));
    }

    private static List<YamlNode.Entry> entries(YamlNode node) {
        return node instanceof YamlNode.Mapping map ? map.entries() : List.of();
    }

    /** Of a map whose entries are set one by one, such as {@code params}, only those that differ are kept. */
    private static List<YamlNode.Entry> differing(List<YamlNode.Entry> entries, YamlNode before) {
        var changed = new ArrayList<YamlNode.Entry>();
        for (YamlNode.Entry entry : entries) {
            Optional<YamlNode> was = entries(before).stream()
                    .filter(old -> old.key().equals(entry.key()))
                    .map(YamlNode.Entry::value)
                    .findFirst();
            if (!was.map(JsonText::of).equals(Optional.of(JsonText.of(entry.value())))) {
                boolean merges = Keys.ALL.stream()
                        .anyMatch(key -> key.merges() && key.name().equals(entry.key()));
                changed.add(
                        merges && was.isPresent()
                                ? new YamlNode.Entry(
                                        entry.key(),
                                        0,
                                        new YamlNode.Mapping(differing(entries(entry.value()), was.get()), 0))
                                : entry);
            }
        }
        return changed;
    }

    public boolean isEmpty() {
        return json.equals("{}");
    }

    /** The engine whose language the script among these changes is written in. */
    public Optional<CourseEngine> engine() {
        return entries(YamlTree.document(json)).stream()
                .filter(ScriptAnswer::isOne)
                .flatMap(entry -> entries(entry.value()).stream())
                .filter(entry -> Names.fold(entry.key()).equals("language"))
                .map(entry -> entry.value().as("language", ScriptCatalog::language))
                .flatMap(language -> Arrays.stream(CourseEngine.values())
                        .filter(engine -> engine.language().equals(language)))
                .findFirst();
    }

    /** A step's experiment with these changes. An {@link InputError} says which of them is not understood. */
    public Experiment appliedTo(Lesson lesson, StepSetup setup) {
        Experiment start = lesson.experiment(setup);
        List<String> assignments = entries(YamlTree.document(json)).stream()
                .map(entry -> assignment(ScriptAnswer.isOne(entry) ? ScriptAnswer.unstaged(entry) : entry))
                .toList();
        Experiment changed = ScriptAnswer.staged(start, Overrides.applyWithoutFiles(start, assignments, "set"));
        Pacing frames = changed.top().get(Keys.PACING);
        boolean measured = frames instanceof FrameList
                && !frames.equals(start.top().get(Keys.PACING))
                && (setup.has(StepControl.CAPTURE) || setup.has(StepControl.SCREEN));
        return measured ? changed.pacedBy(frames) : changed;
    }

    /** In a typed value, full-width commas and colons count as ordinary ones. Inside a script's source they must stay. */
    private static String assignment(YamlNode.Entry entry) {
        return entry.key() + "="
                + (entry.value() instanceof YamlNode.Scalar scalar
                        ? scalar.text()
                        : JsonText.of(entry.value()).replace("，", "\\uff0c").replace("：", "\\uff1a"));
    }
}
