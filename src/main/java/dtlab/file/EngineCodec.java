package dtlab.file;

import dtlab.experiment.Keys;
import dtlab.experiment.Settings;
import dtlab.loop.LoopKind;
import dtlab.loop.Loops;
import dtlab.loop.engine.Engine;
import dtlab.loop.engine.Option;
import dtlab.text.InputError;
import dtlab.text.Names;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The {@code engine} map. Names are unique over all engines, so one map at the top can serve several. */
final class EngineCodec implements Codec<Map<String, Double>> {
    private static final List<Option> ALL =
            Loops.ENGINES.stream().flatMap(engine -> engine.options().stream()).toList();
    private static final Set<String> ON = Set.of("true", "on", "yes", "1", "开");
    private static final Set<String> OFF = Set.of("false", "off", "no", "0", "关");
    /** The engines' names for what is a setting of every lane here. */
    private static final Set<String> TIME_SCALES = Set.of("timescale", "relativespeed");

    @Override
    public Map<String, Double> read(Node node, String name, Context context) {
        var values = new TreeMap<String, Double>();
        for (Node.Entry entry : entries(node)) {
            Option option = pick(entry, ALL);
            values.put(option.name(), entry.value().as(option.name(), text -> parse(option, text)));
        }
        return Collections.unmodifiableMap(values);
    }

    @Override
    public String write(Map<String, Double> values) {
        return ALL.stream()
                .filter(option -> values.containsKey(option.name()))
                .map(option -> option.name() + ": " + show(option, option.in(values)))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static List<Node.Entry> entries(Node node) {
        return node.asEntries(Keys.ENGINE.name(), "{maxSubSteps: 4}");
    }

    private static Option pick(Node.Entry entry, List<Option> options) {
        if (TIME_SCALES.contains(Names.fold(entry.key()))) {
            throw new InputError("engine.error.scale", Names.quote(entry.key())).atLine(entry.line());
        }
        return entry.pick(options, Option::name, "noun.engineSetting");
    }

    /** Fails at a name in a lane's own map that the lane's engine does not have. */
    static void checkNames(Node node, LoopKind loop) {
        for (Node.Entry entry : entries(node)) {
            if (!(loop instanceof Engine engine)) {
                throw node.error("engine.error.none", loop.name());
            }
            pick(entry, engine.options());
        }
    }

    /** A lane's own settings without those of another engine, which a change of loop leaves behind. */
    static Settings withoutStrays(Settings own, LoopKind loop) {
        Settings kept = own;
        for (Option option : ALL) {
            if (!(loop instanceof Engine engine && engine.options().contains(option))) {
                kept = kept.withEntry(Keys.ENGINE, option.name(), null);
            }
        }
        return kept;
    }

    static double parse(Option option, String typed) {
        if (option.kind() != Option.Kind.SWITCH) {
            return range(option).parse(option.name(), typed);
        }
        String word = Quantity.plain(typed);
        if (!ON.contains(word) && !OFF.contains(word)) {
            throw new InputError("error.range", option.name(), Names.quote(typed), "true, false");
        }
        return ON.contains(word) ? 1 : 0;
    }

    static String show(Option option, double value) {
        return option.kind() == Option.Kind.SWITCH
                ? String.valueOf(value != 0)
                : range(option).write(value);
    }

    private static Range range(Option option) {
        Range.Kind kind = option.kind() == Option.Kind.TIME
                ? Range.Kind.BRIEF_TIME
                : option.kind() == Option.Kind.WHOLE ? Range.Kind.WHOLE : Range.Kind.NUMBER;
        return new Range(kind, option.min(), option.max(), Range.FPS.units(), false);
    }
}
