package dtlab.core.format;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.scenery.Thing;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.yaml.SizeLimitedReader;
import dtlab.core.loop.LoopKind;
import dtlab.core.scene.Scene;
import dtlab.core.text.InputError;
import dtlab.core.text.Strings;
import dtlab.core.time.FrameList;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Writes an experiment as a person would. Reading the text back gives an equal experiment. */
public final class ExperimentWriter {
    /** A lane or a list that is longer than this goes on several lines. */
    private static final int WIDTH = 100;

    private ExperimentWriter() {}

    /** The text that replaces an experiment's file, with the comments of the old text carried over. */
    public static String withComments(String yaml, String oldYaml) {
        try {
            return oldYaml.indexOf('#') < 0 ? yaml : YamlComments.carry(oldYaml, yaml);
        } catch (InputError | YamlEngineException unreadable) {
            // What is no longer an experiment has no comments to keep.
            return yaml;
        }
    }

    /**
     * Whether the text is within the reader's limit outside its lists of frames and inputs. Aliases are written out in
     * full, so an experiment that was read can be too large to read again.
     */
    public static boolean fitsSizeLimit(Experiment experiment) {
        return yaml(withShortLists(experiment)).getBytes(StandardCharsets.UTF_8).length <= SizeLimitedReader.LIMIT;
    }

    /** With one entry in each list that does not count towards the size of a file. */
    private static Experiment withShortLists(Experiment experiment) {
        UnaryOperator<Settings> shorten = settings -> settings.get(Keys.PACING) instanceof FrameList frames
                ? settings.with(Keys.PACING, frames.slice(0, 1))
                : settings;
        return experiment
                .withInputs(experiment.inputs().stream().limit(1).toList())
                .withTop(shorten.apply(experiment.top()))
                .withLanes(experiment.lanes().stream()
                        .map(lane -> lane.withOwn(shorten.apply(lane.own())))
                        .toList());
    }

    public static String yaml(Experiment experiment) {
        // Joined once at the end: a growing buffer would hold several copies of a list of millions.
        var out = new ArrayList<>(List.of("format: " + ExperimentReader.FORMAT + "\n"));
        for (ExperimentFields.Field<?> field : ExperimentFields.ALL) {
            if (!field.equals(ExperimentFields.INPUTS) && !field.equals(ExperimentFields.SCENERY)) {
                field.write(experiment).ifPresent(text -> entry(out, "", field.name(), text));
            }
        }
        settings(experiment.top(), experiment.scene(), "").forEach((name, text) -> entry(out, "", name, text));
        out.add("lanes:\n");
        for (Lane lane : experiment.lanes()) {
            LoopKind loop = lane.own().over(experiment.top()).get(Keys.LOOP);
            lane(out, lane.withOwn(EngineCodec.withoutStrays(lane.own(), loop)), experiment.scene());
        }
        List<Thing> scenery = experiment.presentation().scenery();
        if (!scenery.isEmpty()) {
            out.add(ExperimentFields.SCENERY.name() + ":\n");
            scenery.forEach(thing -> out.add("  - " + new ThingCodec().write(thing) + "\n"));
        }
        // Last, because a played game has thousands.
        ExperimentFields.INPUTS
                .write(experiment)
                .ifPresent(text -> entry(out, "", ExperimentFields.INPUTS.name(), text));
        return String.join("", out);
    }

    /** A script is written as a map with a key on each line. */
    private static Map<String, String> settings(Settings settings, Scene scene, String indent) {
        var texts = new LinkedHashMap<>(SettingFields.write(settings, scene));
        block(settings.get(Keys.RULE).source(), indent, false).ifPresent(text -> texts.put(Keys.RULE.name(), text));
        settings.get(Keys.SCRIPT).ifPresent(script -> {
            Map<String, String> entries = ScriptCodec.entries(script);
            block(script.source(), indent + "  ", true).ifPresent(text -> entries.put("source", text));
            var lines = new ArrayList<>(List.of("\n"));
            entries.forEach((name, text) -> lines.add(indent + "  " + name + ": " + text + "\n"));
            String map = String.join("", lines);
            texts.put(Keys.SCRIPT.name(), map.substring(0, map.length() - 1));
        });
        return texts;
    }

    /**
     * Code of several lines as a block, where that reads back exactly.
     *
     * @param loose whether it may have tabs, and space at its ends and those of its lines, as most scripts do
     */
    private static Optional<String> block(String code, String indent, boolean loose) {
        boolean plain = Strings.lines(code)
                        .allMatch(line -> (loose || line.equals(line.stripTrailing()))
                                && !TextCodec.quote(loose ? line.replace('\t', ' ') : line)
                                        .contains("\\u"))
                && code.indexOf('\r') < 0;
        boolean isPadded = !code.equals(code.stripLeading()) || code.endsWith("\n\n");
        if (!plain || !code.strip().contains("\n") || (isPadded && !loose)) {
            return Optional.empty();
        }
        String lines = Strings.lines(code)
                .map(line -> line.isEmpty() ? "" : indent + "  " + line)
                .collect(Collectors.joining("\n"));
        // The header tells the indent where the first line does not, and which of the last line breaks to keep.
        String header = (code.equals(code.stripLeading()) ? "|" : "|2")
                + (code.endsWith("\n\n") ? "+" : code.endsWith("\n") ? "" : "-");
        return Optional.of(header + "\n" + lines);
    }

    /** The value of {@code lanes} as flow text. */
    static String lanesInOneLine(Experiment experiment) {
        return experiment.lanes().stream()
                .map(lane -> {
                    Map<String, String> texts = names(lane);
                    texts.putAll(SettingFields.write(lane.own(), experiment.scene()));
                    return flowMap(texts);
                })
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static String flowMap(Map<String, String> texts) {
        return texts.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static Map<String, String> names(Lane lane) {
        var texts = new LinkedHashMap<String, String>();
        texts.put("id", TextCodec.quote(lane.id()));
        if (!lane.label().isEmpty()) {
            texts.put("label", TextCodec.write(lane.label()));
        }
        if (!lane.note().isEmpty()) {
            texts.put("note", TextCodec.write(lane.note()));
        }
        return texts;
    }

    private static void lane(List<String> out, Lane lane, Scene scene) {
        Map<String, String> texts = names(lane);
        texts.putAll(settings(lane.own(), scene, "    "));
        boolean brief = texts.values().stream().allMatch(text -> text.length() <= WIDTH);
        String line = brief ? "  - " + flowMap(texts) + "\n" : "";
        if (brief && line.length() <= WIDTH && Strings.lines(line).count() == 1) {
            out.add(line);
        } else {
            texts.forEach((name, text) -> entry(out, name.equals("id") ? "  - " : "    ", name, text));
        }
    }

    /** Lists hold no free text, so a long one can be broken at its punctuation. */
    private static void entry(List<String> whole, String lead, String name, String text) {
        var out = new StringBuilder(WIDTH + text.length() + text.length() / 12);
        out.append(lead).append(name).append(':');
        String indent = "\n" + " ".repeat(lead.length() + 2);
        if (text.length() <= WIDTH || !text.startsWith("[")) {
            out.append(text.startsWith("\n") ? "" : " ").append(text);
        } else if (text.startsWith("[{")) {
            out.append(indent)
                    .append("- ")
                    .append(text.substring(1, text.length() - 1).replace("}, {", "}" + indent + "- {"));
        } else {
            out.append(" [");
            for (int from = 1; from < text.length(); ) {
                int space = text.indexOf(' ', from + WIDTH - 20);
                int to = space < 0 ? text.length() : space;
                out.append(indent).append(text, from, to);
                from = to + 1;
            }
        }
        whole.add(out.append('\n').toString());
    }
}
