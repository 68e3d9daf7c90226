package dtlab.core.format;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.format.yaml.YamlTree;
import dtlab.core.loop.engine.Engine;
import dtlab.core.loop.engine.EngineOption;
import dtlab.core.scene.Param;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Changes an experiment by assignments such as {@code fps=30} or {@code params.speed=180}, to its top-level keys. */
public final class Overrides {

    /** @param entry the name after the dot in {@code params.speed}, or empty */
    private record Assignment(String key, String entry, String value, String typed) {}

    /** What the path in {@code frames=game.csv} is relative to; null on a platform without files. */
    private static volatile @Nullable CaptureFolder workingFolder;

    private Overrides() {}

    public static void useWorkingFolder(CaptureFolder folder) {
        workingFolder = folder;
    }

    static @Nullable CaptureFolder workingFolder() {
        return workingFolder;
    }

    /**
     * For assignments in someone else's file that will be applied later: reads the files that they name from {@code here}
     * now, which may refuse them. A key that is not known is left for then.
     */
    public static void admitFiles(
            Experiment start, List<String> assignments, String option, @Nullable CaptureFolder here) {
        assignments.stream()
                .filter(Overrides::mayNameFile)
                .forEach(typed -> apply(start, List.of(typed), option, here, unused -> {}));
    }

    private static boolean mayNameFile(String typed) {
        try {
            Assignment assignment = split(typed, "");
            return assignment.key().equals(Keys.SCRIPT.name())
                    ? assignment.entry().isEmpty()
                    : List.of("frames", "lanes", "sweep").contains(assignment.key());
        } catch (InputError unknown) {
            return false;
        }
    }

    /**
     * Applies assignments in order, except that the scene goes first, as params depend on it.
     *
     * @param option what errors call the source of the assignments
     * @param warn hears of each assignment that changes nothing, and of each param that a new scene lacks
     */
    public static Experiment apply(Experiment start, List<String> assignments, String option, Consumer<Text> warn) {
        return apply(start, assignments, option, workingFolder, warn);
    }

    /** For assignments that someone else has written: one that names a file is refused. */
    public static Experiment applyWithoutFiles(Experiment start, List<String> assignments, String option) {
        return apply(start, assignments, option, null, unused -> {});
    }

    static Experiment apply(
            Experiment start,
            List<String> assignments,
            String option,
            @Nullable CaptureFolder here,
            Consumer<Text> warn) {
        List<Assignment> ordered = assignments.stream()
                .map(typed -> split(typed, option))
                .sorted(Comparator.comparing(assignment -> !assignment.key().equals("scene")))
                .toList();
        Experiment experiment = start;
        for (Assignment assignment : ordered) {
            try {
                experiment = assign(experiment, assignment, here, warn);
            } catch (InputError e) {
                throw e.inFile(option + " " + Names.quote(assignment.typed()));
            }
        }
        for (Assignment assignment : ordered) {
            if (!reaches(experiment, assignment)) {
                warn.accept(
                        Message.of("error.unused", option + " " + Names.quote(assignment.typed()), assignment.key()));
            }
        }
        return withoutStrayParams(experiment, warn);
    }

    private static Assignment split(String typed, String option) {
        int equals = typed.indexOf('=');
        if (equals < 1) {
            throw new InputError("error.assignment", option, Names.quote(typed));
        }
        String[] path = typed.substring(0, equals).split("\\.", 2);
        try {
            String key = Names.pick(path[0], ExperimentReader.TOP_KEYS, "noun.key");
            return new Assignment(key, path.length > 1 ? path[1] : "", typed.substring(equals + 1), typed);
        } catch (InputError e) {
            boolean param = Scenes.ALL.stream()
                    .flatMap(scene -> scene.params().stream())
                    .anyMatch(known -> Names.fold(known.name()).equals(Names.fold(path[0])));
            throw (param ? new InputError("error.assignment.param", Names.quote(typed)) : e)
                    .inFile(option + " " + Names.quote(typed));
        }
    }

    private static Experiment assign(
            Experiment experiment, Assignment assignment, @Nullable CaptureFolder here, Consumer<Text> warn) {
        for (ExperimentFields.Field<?> field : ExperimentFields.ALL) {
            if (field.name().equals(assignment.key())) {
                // A title is taken as typed, colons and all.
                boolean verbatim =
                        field.codec().equals(Codecs.TEXT) && !assignment.value().startsWith("{");
                YamlNode value =
                        verbatim ? new YamlNode.Scalar(assignment.value(), 0) : YamlTree.typed(assignment.value());
                return field.read(under(assignment.entry(), value), here, experiment);
            }
        }
        boolean code = assignment.key().equals(Keys.RULE.name());
        YamlNode value = under(
                assignment.entry(),
                code ? new YamlNode.Scalar(assignment.value(), 0) : YamlTree.typed(assignment.value()));
        var context = new Codec.Context(experiment.scene(), here, warn);
        if (assignment.key().equals(Keys.SCRIPT.name()) && !assignment.entry().isEmpty()) {
            return experiment.with(
                    Keys.SCRIPT,
                    Optional.of(ScriptCodec.changed(
                            experiment.top().get(Keys.SCRIPT).orElseThrow(() -> new InputError("lanescript.none")),
                            assignment.entry(),
                            assignment.value())));
        }
        if (assignment.key().equals("format")) {
            ExperimentReader.checkFormat(value);
            return experiment;
        }
        if (assignment.key().equals("lanes")) {
            return experiment.withLanes(ExperimentReader.lanes(value, experiment.top(), context));
        }
        return experiment.withTop(SettingFields.named(assignment.key())
                .read(value, context, Settings.NONE)
                .over(experiment.top()));
    }

    private static YamlNode under(String entry, YamlNode value) {
        return entry.isEmpty() ? value : new YamlNode.Mapping(List.of(new YamlNode.Entry(entry, 0, value)), 0);
    }

    private static boolean reaches(Experiment experiment, Assignment assignment) {
        if (SettingFields.ALL.stream().noneMatch(field -> field.name().equals(assignment.key()))) {
            return true;
        }
        Key<?> key = SettingFields.named(assignment.key()).key();
        String entry = Names.fold(assignment.entry());
        if (key.equals(Keys.ENGINE) && !entry.isEmpty()) {
            return IntStream.range(0, experiment.lanes().size())
                    .anyMatch(i -> experiment.setup(i).loop() instanceof Engine engine
                            && engine.options().stream()
                                    .map(EngineOption::name)
                                    .anyMatch(name -> Names.fold(name).equals(entry)
                                            && !experiment
                                                    .lanes()
                                                    .get(i)
                                                    .own()
                                                    .get(Keys.ENGINE)
                                                    .containsKey(name)));
        }
        boolean shadowed = experiment.lanes().stream()
                .allMatch(lane -> lane.own().get(key) instanceof Map<?, ?> own
                        && own.keySet().stream()
                                .anyMatch(name -> Names.fold(name.toString()).equals(entry)));
        return experiment.reaches(key) && !shadowed;
    }

    /** Another scene may have had a number under the name of this one's choice. */
    private static boolean isAllowedEverywhere(Param param, Experiment experiment) {
        return param.allows(param.in(experiment.top().get(Keys.PARAMS)))
                && experiment.lanes().stream()
                        .allMatch(lane -> param.allows(param.in(lane.own().get(Keys.PARAMS))));
    }

    private static Experiment withoutStrayParams(Experiment experiment, Consumer<Text> warn) {
        var stray = new TreeSet<>(experiment.top().get(Keys.PARAMS).keySet());
        experiment
                .lanes()
                .forEach(lane -> stray.addAll(lane.own().get(Keys.PARAMS).keySet()));
        experiment.scene().params().stream()
                .filter(param -> !param.isChoice() || isAllowedEverywhere(param, experiment))
                .forEach(param -> stray.remove(param.name()));
        Experiment cleaned = experiment;
        for (String name : stray) {
            warn.accept(Message.of("error.unused.param", experiment.scene().name(), name));
            cleaned = cleaned.withTop(cleaned.top().withEntry(Keys.PARAMS, name, null))
                    .withLanes(cleaned.lanes().stream()
                            .map(lane -> lane.withOwn(lane.own().withEntry(Keys.PARAMS, name, null)))
                            .toList());
        }
        return cleaned;
    }
}
