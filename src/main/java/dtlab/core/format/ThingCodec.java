package dtlab.core.format;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Signal;
import dtlab.core.experiment.scenery.Formula;
import dtlab.core.experiment.scenery.Property;
import dtlab.core.experiment.scenery.Thing;
import dtlab.core.experiment.scenery.ThingKind;
import dtlab.core.experiment.scenery.Wording;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.scene.World;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry of the {@code scenery} key. */
final class ThingCodec implements Codec<Thing> {
    private static final String KIND = "is";
    private static final String TEXT = "text";
    private static final String LANE = "lane";
    private static final String FROM = "from";
    private static final String EXAMPLE = "{is: wall, x: 310, width: 16}";
    private static final Codec<ThingKind> KINDS = Codecs.choice(ThingKind.values(), "scenery.noun.thing");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    @Override
    public Thing read(YamlNode node, String name, Context context) {
        List<YamlNode.Entry> entries = node.asEntries(name, EXAMPLE);
        ThingKind kind = entries.stream()
                .filter(entry -> Names.fold(entry.key()).equals(KIND))
                .map(entry -> KINDS.read(entry.value(), KIND, context))
                .findFirst()
                .orElseThrow(() -> node.error("error.missing", name, KIND, EXAMPLE));
        var keys = new ArrayList<>(List.of(KIND));
        properties(kind).forEach(property -> keys.add(property.key()));
        keys.addAll(kind.takesText() ? List.of(TEXT, LANE, FROM) : List.of(LANE, FROM));
        var parts = new HashMap<String, YamlNode>();
        entries.forEach(entry -> parts.put(entry.pick(keys, key -> key, "noun.key"), entry.value()));

        var formulas = new EnumMap<Property, Formula>(Property.class);
        for (Property property : properties(kind)) {
            YamlNode value = parts.get(property.key());
            if (value != null) {
                formulas.put(property, value.as(property.key(), Formula::parse));
            } else if (kind.required().contains(property)) {
                throw node.error("scenery.error.missing", Names.of(kind), property.key());
            }
        }
        YamlNode text = parts.get(TEXT);
        if (text == null && kind.needsText()) {
            throw node.error("scenery.error.missing", Names.of(kind), TEXT);
        }
        return new Thing(
                kind,
                formulas,
                text == null ? Wording.NONE : YamlNode.at(text.line(), () -> Wording.of(TextCodec.read(text, TEXT))),
                id(parts.get(LANE), LANE),
                id(parts.get(FROM), FROM));
    }

    private static List<Property> properties(ThingKind kind) {
        return Arrays.stream(Property.values()).filter(kind::has).toList();
    }

    private static String id(@Nullable YamlNode node, String name) {
        return node == null ? "" : node.as(name, id -> id);
    }

    @Override
    public String write(Thing thing) {
        var parts = new ArrayList<>(List.of(KIND + ": " + KINDS.write(thing.kind())));
        new TreeMap<>(thing.formulas())
                .forEach((property, formula) -> parts.add(property.key() + ": "
                        + (NUMBER.matcher(formula.source()).matches()
                                ? formula.source()
                                : TextCodec.quote(formula.source()))));
        if (thing.kind().needsText() || !thing.wording().text().isEmpty()) {
            parts.add(TEXT + ": " + TextCodec.write(thing.wording().text()));
        }
        if (!thing.lane().isEmpty()) {
            parts.add(LANE + ": " + TextCodec.quote(thing.lane()));
        }
        if (!thing.from().isEmpty()) {
            parts.add(FROM + ": " + TextCodec.quote(thing.from()));
        }
        return "{" + String.join(", ", parts) + "}";
    }

    /**
     * Tells of each lane or variable that the scenery names and the experiment lacks. It is no error, since a file
     * must still open after its rule or its lanes were edited in the window.
     */
    static void warnOfStrays(Experiment experiment, Consumer<Text> warn) {
        List<Thing> things = experiment.presentation().scenery();
        if (things.isEmpty()) {
            return;
        }
        var known = new HashSet<>(List.of(Thing.EXPECTED, Thing.REAL));
        known.addAll(Signal.variables(experiment));
        experiment.scene().params().forEach(param -> known.add(param.name()));
        for (int i = 0; i < experiment.lanes().size(); i++) {
            World world = experiment.setup(i).world();
            known.addAll(world.slotNames());
            known.addAll(world.metrics(world.start(), 0).keySet());
        }
        List<String> plain = List.copyOf(known);
        experiment.lanes().forEach(lane -> plain.forEach(name -> known.add(lane.id() + "." + name)));
        things.stream()
                .flatMap(thing -> thing.reads().stream())
                .distinct()
                .filter(name -> !known.contains(name))
                .forEach(name -> warn.accept(Message.of("scenery.warning.variable", Names.quote(name))));
        things.stream()
                .flatMap(thing -> Stream.of(thing.lane(), thing.from()))
                .distinct()
                .filter(id -> !id.isEmpty()
                        && experiment.lanes().stream()
                                .noneMatch(lane -> lane.id().equals(id)))
                .forEach(id -> warn.accept(Message.of("scenery.warning.lane", Names.quote(id))));
    }
}
