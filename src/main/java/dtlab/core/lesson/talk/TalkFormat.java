package dtlab.core.lesson.talk;

import dtlab.core.format.ExperimentReader;
import dtlab.core.format.TextCodec;
import dtlab.core.format.value.NumberRange;
import dtlab.core.format.yaml.PastedText;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.format.yaml.YamlTree;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Strings;
import dtlab.core.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.OptionalInt;

/** A talk's file, in and out. It is YAML, and its key {@code talk} tells it from an experiment. */
public final class TalkFormat {
    private static final String TALK = "talk";
    private static final String STEP_EXAMPLE = "{lesson: 01-pixels-per-frame, step: Four players}";
    private static final NumberRange MINUTES =
            new NumberRange(NumberRange.Kind.WHOLE, 1, Talk.MOST_MINUTES, List.of("min", "minutes", "分钟"), false);

    private TalkFormat() {}

    /** Text with a mistake in its YAML is known by a line that starts with the key. */
    public static boolean isTalk(String yaml) {
        try {
            return Names.fold(yaml).contains(TALK) && entries(yaml).stream().anyMatch(it -> is(it, TALK));
        } catch (InputError notYaml) {
            return Strings.lines(yaml).anyMatch(line -> Names.fold(line).startsWith(TALK + ":"));
        }
    }

    /** {@code file} is what errors call it. */
    public static Talk read(String yaml, String file) {
        try {
            return talk(entries(yaml));
        } catch (InputError e) {
            throw e.inFile(file);
        }
    }

    private static List<YamlNode.Entry> entries(String yaml) {
        return YamlTree.document(PastedText.document(yaml)).asEntries("YAML", "talk: [" + STEP_EXAMPLE + "]");
    }

    private static boolean is(YamlNode.Entry entry, String key) {
        return Names.fold(entry.key()).equals(key);
    }

    private static Talk talk(List<YamlNode.Entry> entries) {
        // The version comes first: a newer file's unknown keys are not the user's mistake.
        entries.stream().filter(it -> is(it, "format")).forEach(it -> ExperimentReader.checkFormat(it.value()));
        Text title = Text.EMPTY;
        OptionalInt minutes = OptionalInt.empty();
        List<StepName> steps = List.of();
        int line = 0;
        for (YamlNode.Entry entry : entries) {
            YamlNode value = entry.value();
            switch (entry.pick(List.of("format", "title", "minutes", TALK), key -> key, "noun.key")) {
                case "title" -> title = TextCodec.read(value, "title");
                case "minutes" -> minutes = value.isBlank() ? minutes : value.as("minutes", TalkFormat::minutes);
                case TALK -> {
                    steps = value.asList().stream().map(TalkFormat::step).toList();
                    line = entry.line();
                }
                default -> {}
            }
        }
        if (steps.isEmpty()) {
            throw new InputError("talk.error.empty", STEP_EXAMPLE).atLine(line);
        } else if (steps.size() > Talk.MOST_STEPS) {
            throw new InputError("talk.error.long", Talk.MOST_STEPS).atLine(line);
        }
        return new Talk(title.isEmpty() ? Message.of("talk.untitled") : title, minutes, steps);
    }

    /** A planned length as it is typed; blank is none. */
    public static OptionalInt minutes(String typed) {
        return typed.isBlank() ? OptionalInt.empty() : OptionalInt.of((int) MINUTES.parse("minutes", typed));
    }

    private static StepName step(YamlNode node) {
        var values = new HashMap<String, String>();
        for (YamlNode.Entry entry : node.asEntries(TALK, STEP_EXAMPLE)) {
            String key = entry.pick(List.of("lesson", "step", "experiment"), name -> name, "noun.key");
            values.put(key, entry.value().as(key, String::strip));
        }
        String lesson = values.get("lesson");
        String heading = values.get("step");
        if (lesson == null || heading == null) {
            throw node.error("error.missing", TALK, lesson == null ? "lesson" : "step", STEP_EXAMPLE);
        }
        String path = lesson.replace('\\', '/');
        // A shared talk must not be able to name a network drive.
        if (path.matches("(?s)(/|[A-Za-z]:).*")) {
            throw node.error("talk.error.absolute", Names.quote(lesson));
        }
        return new StepName(path, heading, values.getOrDefault("experiment", ""), node.line());
    }

    public static String write(Talk talk) {
        var yaml = new StringBuilder("format: 1\ntitle: " + TextCodec.write(talk.title()) + "\n");
        talk.minutes().ifPresent(minutes -> yaml.append("minutes: " + minutes + "\n"));
        yaml.append(TALK + ":\n");
        for (StepName name : talk.steps()) {
            yaml.append("  - {lesson: " + plain(name.lesson()) + ", step: " + TextCodec.quote(name.heading()))
                    .append(name.experiment().isEmpty() ? "" : ", experiment: " + TextCodec.quote(name.experiment()))
                    .append("}\n");
        }
        return yaml.toString();
    }

    /** A lesson's name or path needs no quotes, though it starts like a number. */
    private static String plain(String name) {
        return name.matches("(\\d+-[a-z]|\\.\\.?/)[\\w./-]*") ? name : TextCodec.quote(name);
    }
}
