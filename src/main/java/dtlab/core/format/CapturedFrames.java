package dtlab.core.format;

import dtlab.core.experiment.settings.Limits;
import dtlab.core.format.value.NumberRange;
import dtlab.core.format.value.Times;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.math.Instants;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.FrameList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Takes an experiment's {@code frames} from a capture: a path, or a map that also says what to read from it. */
public final class CapturedFrames {
    private static final List<String> KEYS = List.of("file", "process", "column", "unit", "from", "to");
    private static final String EXAMPLE = "{file: game.csv, from: 10s, to: 20s}";

    /** No time has an extension, or a slash after a letter. */
    private static final Pattern PATH = Pattern.compile("\\.\\p{L}\\w{1,4}$|[\\p{L}.:][/\\\\]|^[/\\\\]");

    /** A URL, or a share on another computer, which Windows would contact. */
    private static final Pattern REMOTE = Pattern.compile("[a-zA-Z][\\w+.-]+:/|//|/\\?\\?/");

    /** A first frame is no frame if it is this many seconds long, and this many times the mean of the others. */
    private static final double FALSE_START_SECONDS = 10;

    private static final double FALSE_START_RATIO = 100;

    /** A part of a list of frames: from one index up to, and not including, another. */
    public record Part(int from, int to) {}

    private CapturedFrames() {}

    /** Whether this value of {@code frames} names a capture, and is not a list of times. */
    static boolean isNamedBy(YamlNode node, Codec.Context context) {
        if (node instanceof YamlNode.Scalar scalar && !node.isBlank()) {
            String text = scalar.text().strip();
            return PATH.matcher(text).find()
                    || (context.folder() != null
                            && Character.isLetter(text.charAt(0))
                            && node.as("frames", name -> resolve(name, context)).exists());
        }
        return node instanceof YamlNode.Mapping;
    }

    static FrameList read(YamlNode node, String name, Codec.Context context) {
        var given = new HashMap<String, YamlNode>();
        if (node instanceof YamlNode.Mapping map) {
            map.entries().forEach(entry -> given.put(entry.pick(KEYS, key -> key, "noun.key"), entry.value()));
        } else {
            given.put("file", node);
        }
        YamlNode path = given.get("file");
        if (path == null) {
            throw node.error("error.missing", name, "file", EXAMPLE);
        }
        CaptureFolder.Entry file = path.as(name, text -> resolve(text, context));
        String shown = path.as(name, Names::quote);
        String process = text(given, "process");
        String column = text(given, "column");
        String unit = text(given, "unit");
        Consumer<Text> warn = warning -> context.warn().accept(new InputError(warning, shown, 0, 0));
        FrameList whole;
        try {
            whole = file.read(process, column, unit, warn);
        } catch (InputError e) {
            throw path.error("capture.in", new InputError(e.reason(), shown, e.line(), 0));
        }
        double from = time(given, "from", 0);
        double to = time(given, "to", Double.POSITIVE_INFINITY);
        return YamlNode.at(node.line(), () -> between(whole, from, to, warn));
    }

    /** The frames from the one in progress at {@code from} to the last that starts before {@code to}. */
    public static Part range(FrameList whole, double from, double to) {
        if (from >= to || from >= whole.total()) {
            throw new InputError("capture.range", Times.show(from), Numbers.span(whole.total()));
        }
        return new Part(whole.indexAt(from), to >= whole.total() ? whole.size() : whole.indexAt(to - 1e-9) + 1);
    }

    /** Some tools count the whole time before the recording as its first frame. */
    public static boolean hasFalseStart(FrameList frames) {
        double first = frames.get(0);
        return frames.size() > 1
                && first >= FALSE_START_SECONDS
                && first >= FALSE_START_RATIO * (frames.total() - first) / (frames.size() - 1);
    }

    public static FrameList withoutFalseStart(FrameList frames) {
        return hasFalseStart(frames) ? frames.slice(1, frames.size()) : frames;
    }

    /** If the part begins with a false start, says so, and how to leave it out. */
    public static Optional<Text> falseStart(FrameList whole, Part part) {
        return part.from() == 0 && hasFalseStart(whole)
                ? Optional.of(
                        Message.of("capture.first", Numbers.span(whole.get(0)), Numbers.exact(whole.get(0)) + "s"))
                : Optional.empty();
    }

    private static FrameList between(FrameList whole, double from, double to, Consumer<Text> warn) {
        Part asked = range(whole, from, to);
        falseStart(whole, asked).ifPresent(advice -> {
            if (whole.get(0) > Limits.DURATION_SECONDS) {
                throw new InputError(advice, "", 0, 0);
            }
            warn.accept(advice);
        });
        Part part = fit(whole, asked.from(), asked.to(), Limits.FRAMES);
        FrameList used = whole.slice(part.from(), part.to());
        if (part.to() < asked.to()) {
            warn.accept(Message.of("capture.long", used.size(), Numbers.span(used.total())));
        }
        return used;
    }

    /** As much of a range as a run may hold: an hour, and {@code most} frames. It has at least one frame. */
    public static Part fit(FrameList whole, int from, int to, long most) {
        int first = Math.min(from, whole.size() - 1);
        if (whole.get(first) > Limits.DURATION_SECONDS) {
            throw new InputError("capture.frame.long", Numbers.span(whole.get(first)));
        }
        double hourEnds = whole.startOf(first) + Limits.DURATION_SECONDS;
        int inHour = Instants.reached(hourEnds, whole.total()) ? whole.size() : whole.indexAt(hourEnds);
        return new Part(first, (int) Math.max(first + 1L, Math.min(Math.min(to, first + most), inHour)));
    }

    static boolean isRemote(String path) {
        return REMOTE.matcher(path).lookingAt();
    }

    private static CaptureFolder.Entry resolve(String typed, Codec.Context context) {
        String name = typed.strip().replace('\\', '/');
        if (isRemote(name)) {
            throw new InputError("capture.remote", Names.quote(typed));
        }
        CaptureFolder folder = context.folder();
        if (folder == null) {
            throw new InputError("capture.nowhere", Names.quote(typed));
        }
        return folder.resolve(name);
    }

    private static String text(Map<String, YamlNode> given, String key) {
        YamlNode node = given.get(key);
        return node == null ? "" : node.as(key, String::strip);
    }

    private static double time(Map<String, YamlNode> given, String key, double absent) {
        YamlNode node = given.get(key);
        return node == null ? absent : node.as(key, text -> NumberRange.UPTIME.parse(key, text));
    }
}
