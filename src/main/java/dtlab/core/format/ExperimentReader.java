package dtlab.core.format;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.settings.EngineChoice;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.value.Quantity;
import dtlab.core.format.yaml.PastedText;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.format.yaml.YamlTree;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an experiment file. Every mistake is an {@link InputError} with the file's name and the line. */
public final class ExperimentReader {
    /** The newest version of the format, which is the one that is written. */
    static final int FORMAT = 1;

    /** The largest file, with its lists: room for as many frames as a run may have, each with all the digits of a double. */
    public static final long MAX_BYTES = 128L << 20;

    private static final int LONGEST_ID = 64;
    static final List<String> TOP_KEYS =
            SettingFields.namesAfter(Stream.concat(Stream.of("format", "lanes"), ExperimentFields.names().stream())
                    .toList());
    private static final List<String> LANE_KEYS = SettingFields.namesAfter(List.of("id", "label", "note"));

    private ExperimentReader() {}

    /**
     * Reads the text of a file.
     *
     * @param name what errors call the file
     * @param folder what paths in the file are relative to; null if the text came from no file
     */
    public static Experiment parse(String yaml, String name, @Nullable CaptureFolder folder) {
        return parse(yaml, name, folder, warning -> {});
    }

    /** The same, telling {@code warn} of anything odd in its scenery, or in a capture that it names. */
    public static Experiment parse(String yaml, String name, @Nullable CaptureFolder folder, Consumer<Text> warn) {
        try {
            return experiment(YamlTree.document(PastedText.document(yaml)), folder, warn);
        } catch (InputError e) {
            throw e.inFile(name);
        }
    }

    /** Reads the user's own work as dtlab wrote it down. It may be past the limit on a file's size, and may name any file. */
    public static Experiment parseOwn(String yaml) {
        return experiment(YamlTree.ownDocument(yaml), Overrides.workingFolder(), warning -> {});
    }

    private static Experiment experiment(YamlNode root, @Nullable CaptureFolder folder, Consumer<Text> warn) {
        if (root.isBlank()) {
            throw new InputError("error.empty");
        }
        List<YamlNode.Entry> written = root.asEntries("YAML", "scene: jump");
        // The version comes first: a newer file's unknown keys are not the user's mistake.
        written.stream()
                .filter(entry -> Names.fold(entry.key()).equals("format"))
                .forEach(entry -> checkFormat(entry.value()));
        Map<String, YamlNode> entries = byName(written, TOP_KEYS, LANE_KEYS, "error.misplaced.lane");
        Experiment experiment = Experiment.of(Scenes.DEFAULT, Settings.NONE, List.of(Lane.of("lane1", Settings.NONE)));
        for (ExperimentFields.Field<?> field : ExperimentFields.ALL) {
            if (!field.equals(ExperimentFields.PLOTS)) {
                experiment = withField(experiment, field, entries, folder);
            }
        }
        var context = new Codec.Context(experiment.scene(), folder, warn);
        experiment = experiment.withTop(SettingFields.read(entries, context));
        YamlNode lanes = entries.get("lanes");
        Experiment whole = lanes == null ? experiment : experiment.withLanes(lanes(lanes, experiment.top(), context));
        YamlNode callback = entries.get(Keys.CALLBACK.name());
        for (int i = 0; i < whole.lanes().size(); i++) {
            checkCallback(callback, whole.setup(i).settings());
        }
        if (whole.isScripted() && !entries.containsKey("scene")) {
            whole = whole.withScene(Scenes.FREE);
        }
        ThingCodec.warnOfStrays(whole, warn);
        return withField(whole, ExperimentFields.PLOTS, entries, folder);
    }

    private static Experiment withField(
            Experiment experiment,
            ExperimentFields.Field<?> field,
            Map<String, YamlNode> entries,
            @Nullable CaptureFolder folder) {
        YamlNode node = entries.get(field.name());
        return node == null ? experiment : YamlNode.at(node.line(), () -> field.read(node, folder, experiment));
    }

    /** Refuses a {@code format} other than the one that this release reads. */
    public static void checkFormat(YamlNode node) {
        String typed = node.as("format", text -> text);
        double format = Quantity.parse(typed)
                .filter(number -> number.unit().isEmpty())
                .map(Quantity::value)
                .orElse(0.0);
        if (format != FORMAT) {
            throw node.error(format > FORMAT ? "error.format.newer" : "error.format", Names.quote(typed), FORMAT);
        }
    }

    /** The entries under their proper names. A key that belongs {@code elsewhere} gets an error that says where. */
    private static Map<String, YamlNode> byName(
            List<YamlNode.Entry> entries, List<String> allowed, List<String> elsewhere, String misplacedKey) {
        var named = new HashMap<String, YamlNode>();
        for (YamlNode.Entry entry : entries) {
            for (String other : elsewhere) {
                if (!allowed.contains(other) && Names.fold(other).equals(Names.fold(entry.key()))) {
                    throw new InputError(misplacedKey, other).atLine(entry.line());
                }
            }
            named.put(entry.pick(allowed, key -> key, "noun.key"), entry.value());
        }
        return named;
    }

    /** Blames {@code node}, if there is one, for a callback that the lane's engine lacks. */
    private static void checkCallback(@Nullable YamlNode node, Settings lane) {
        if (node != null) {
            YamlNode.at(node.line(), () -> EngineChoice.of(lane).map(EngineChoice::hook));
        }
    }

    /** A lane's own settings, which must suit its engine. */
    private static Settings own(Map<String, YamlNode> entries, Settings top, Codec.Context context) {
        var others = new HashMap<>(entries);
        YamlNode engine = others.remove(Keys.ENGINE.name());
        Settings own = SettingFields.read(others, context);
        if (engine != null) {
            EngineCodec.checkNames(engine, own.over(top).get(Keys.LOOP));
            own = SettingFields.named(Keys.ENGINE.name()).read(engine, context, own);
        }
        checkCallback(entries.get(Keys.CALLBACK.name()), own.over(top));
        return own;
    }

    static List<Lane> lanes(YamlNode node, Settings top, Codec.Context context) {
        List<YamlNode> items = node.asList();
        if (items.isEmpty() || items.size() > Limits.LANES) {
            throw node.error("error.lanes", items.size(), Limits.LANES);
        }
        List<Map<String, YamlNode>> written = items.stream()
                .map(item -> byName(
                        item.asEntries("lanes", "{id: slow, fps: 30}"), LANE_KEYS, TOP_KEYS, "error.misplaced.top"))
                .toList();
        List<String> ids = ids(written);
        var lanes = new ArrayList<Lane>();
        for (Map<String, YamlNode> entries : written) {
            lanes.add(new Lane(
                    ids.get(lanes.size()),
                    words(entries, "label"),
                    words(entries, "note"),
                    own(entries, top, context)));
        }
        return lanes;
    }

    /** A lane without an id is called by its place, as in "lane2", or by the next number that is free. */
    private static List<String> ids(List<Map<String, YamlNode>> lanes) {
        var ids = new ArrayList<String>();
        for (Map<String, YamlNode> lane : lanes) {
            YamlNode node = lane.get("id");
            ids.add(node == null ? "" : node.as("id", id -> checkId(id, ids)));
        }
        for (int i = 0; i < ids.size(); i++) {
            for (int number = i + 1; ids.get(i).isEmpty(); number++) {
                if (!ids.contains("lane" + number)) {
                    ids.set(i, "lane" + number);
                }
            }
        }
        return ids;
    }

    private static String checkId(String id, List<String> taken) {
        if (id.length() > LONGEST_ID || !Names.oneLine(id).equals(id)) {
            throw new InputError("error.id", Names.quote(id), LONGEST_ID);
        }
        if (taken.contains(id)) {
            throw new InputError("error.id.twice", id);
        }
        return id;
    }

    private static Text words(Map<String, YamlNode> entries, String name) {
        YamlNode node = entries.get(name);
        return node == null ? Text.EMPTY : TextCodec.read(node, name);
    }
}
