package dtlab.core.format;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.yaml.SizeLimitedReader;
import dtlab.core.loop.LoopKind;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.time.FrameList;
import dtlab.io.AtomicFile;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Writes an experiment as a person would. Reading the text back gives an equal experiment. */
public final class ExperimentWriter {
    /** A lane or a list that is longer than this goes on several lines. */
    private static final int WIDTH = 100;

    /** Finding the comments means parsing both texts, which for larger ones would hold the window up. */
    private static final long MOST_COMMENTED_BYTES = 2 << 20;

    private ExperimentWriter() {}

    public static void write(Experiment experiment, Path file) {
        write(experiment, yaml(experiment), file);
    }

    /** Writes over the experiment's own file, and keeps the comments in it. */
    public static void replace(Experiment experiment, Path file) {
        String text = yaml(experiment);
        try {
            String old = TextFiles.read(file, MOST_COMMENTED_BYTES);
            text = old.indexOf('#') < 0 || text.length() > MOST_COMMENTED_BYTES ? text : YamlComments.carry(old, text);
        } catch (InputError | YamlEngineException unreadable) {
            // What is no longer an experiment has no comments to keep.
        }
        write(experiment, text, file);
    }

    private static void write(Experiment experiment, String text, Path file) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > ExperimentReader.MAX_BYTES) {
            throw new InputError("error.write", TextFiles.tooLarge(ExperimentReader.MAX_BYTES))
                    .inFile(FileNames.show(file));
        }
        // Aliases are written out in full, so a file that was read can have become too large to read again.
        if (bytes.length > SizeLimitedReader.LIMIT
                && yaml(withShortLists(experiment)).getBytes(StandardCharsets.UTF_8).length > SizeLimitedReader.LIMIT) {
            throw new InputError("error.write", Message.of("error.limit.file")).inFile(FileNames.show(file));
        }
        AtomicFile.write(file, out -> out.write(bytes));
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
        var out = new StringJoiner("").add("format: " + ExperimentReader.FORMAT + "\n");
        for (TopFields.Field<?> field : TopFields.ALL) {
            if (!field.equals(TopFields.INPUTS)) {
                field.write(experiment).ifPresent(text -> entry(out, "", field.name(), text));
            }
        }
        settings(experiment.top(), "").forEach((name, text) -> entry(out, "", name, text));
        out.add("lanes:\n");
        for (Lane lane : experiment.lanes()) {
            LoopKind loop = lane.own().over(experiment.top()).get(Keys.LOOP);
            lane(out, lane.withOwn(EngineCodec.withoutStrays(lane.own(), loop)));
        }
        // Last, because a played game has thousands.
        TopFields.INPUTS.write(experiment).ifPresent(text -> entry(out, "", TopFields.INPUTS.name(), text));
        return out.toString();
    }

    /** A rule of several lines is written as a block, where that reads back exactly. */
    private static Map<String, String> settings(Settings settings, String indent) {
        var texts = new LinkedHashMap<>(LaneFields.write(settings));
        String code = settings.get(Keys.RULE).source();
        boolean plain = code.lines()
                        .allMatch(line -> line.equals(line.stripTrailing())
                                && !TextCodec.quote(line).contains("\\u"))
                && code.indexOf('\r') < 0;
        if (plain && code.strip().contains("\n") && code.equals(code.stripLeading()) && !code.endsWith("\n\n")) {
            String lines = code.lines()
                    .map(line -> line.isEmpty() ? "" : indent + "  " + line)
                    .collect(Collectors.joining("\n"));
            texts.put(Keys.RULE.name(), (code.endsWith("\n") ? "|\n" : "|-\n") + lines);
        }
        return texts;
    }

    private static void lane(StringJoiner out, Lane lane) {
        var texts = new LinkedHashMap<String, String>();
        texts.put("id", TextCodec.quote(lane.id()));
        if (!lane.label().isEmpty()) {
            texts.put("label", TextCodec.write(lane.label()));
        }
        if (!lane.note().isEmpty()) {
            texts.put("note", TextCodec.write(lane.note()));
        }
        texts.putAll(settings(lane.own(), "    "));
        boolean brief = texts.values().stream().allMatch(text -> text.length() <= WIDTH);
        String line = texts.entrySet().stream()
                .filter(entry -> brief)
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .collect(Collectors.joining(", ", "  - {", "}\n"));
        if (brief && line.length() <= WIDTH && line.lines().count() == 1) {
            out.add(line);
        } else {
            texts.forEach((name, text) -> entry(out, name.equals("id") ? "  - " : "    ", name, text));
        }
    }

    /** Lists hold no free text, so a long one can be broken at its punctuation. */
    private static void entry(StringJoiner whole, String lead, String name, String text) {
        var out = new StringBuilder(WIDTH + text.length() + text.length() / 12);
        out.append(lead).append(name).append(':');
        String indent = "\n" + " ".repeat(lead.length() + 2);
        if (text.length() <= WIDTH || !text.startsWith("[")) {
            out.append(' ').append(text);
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
        whole.add(out.append('\n'));
    }
}
