package dtlab.core.format;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.value.NumberRange;
import dtlab.core.format.value.Quantity;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.loop.engine.Engine;
import dtlab.core.loop.engine.EngineOption;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The {@code engine} map. Names are unique over all engines, so one map at the top can serve several. */
final class EngineCodec implements Codec<Map<String, Double>> {
    private static final List<EngineOption> ALL =
            Loops.ENGINES.stream().flatMap(engine -> engine.options().stream()).toList();
    private static final Set<String> ON = Set.of("true", "on", "yes", "1", "开");
    private static final Set<String> OFF = Set.of("false", "off", "no", "0", "关");
    /** The engines' names for what is a setting of every lane here. */
    private static final Set<String> TIME_SCALES = Set.of("timescale", "relativespeed", "timedilation", "speed");

    @Override
    public Map<String, Double> read(YamlNode node, String name, Context context) {
        var values = new TreeMap<String, Double>();
        for (YamlNode.Entry entry : entries(node)) {
            EngineOption option = pick(entry, ALL);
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

    private static List<YamlNode.Entry> entries(YamlNode node) {
        return node.asEntries(Keys.ENGINE.name(), "{maxSubSteps: 4}");
    }

    private static EngineOption pick(YamlNode.Entry entry, List<EngineOption> options) {
        if (TIME_SCALES.contains(Names.fold(entry.key()))) {
            throw new InputError("engine.error.scale", Names.quote(entry.key())).atLine(entry.line());
        }
        return entry.pick(options, EngineOption::name, "noun.engineSetting");
    }

    /** Fails at a name in a lane's own map that the lane's engine does not have. */
    static void checkNames(YamlNode node, LoopKind loop) {
        for (YamlNode.Entry entry : entries(node)) {
            if (!(loop instanceof Engine engine)) {
                throw node.error("engine.error.none", loop.name());
            }
            pick(entry, engine.options());
        }
    }

    /** A lane's own settings without those of another engine, which a change of loop leaves behind. */
    static Settings withoutStrays(Settings own, LoopKind loop) {
        Settings kept = own;
        for (EngineOption option : ALL) {
            if (!(loop instanceof Engine engine && engine.options().contains(option))) {
                kept = kept.withEntry(Keys.ENGINE, option.name(), null);
            }
        }
        return kept;
    }

    static double parse(EngineOption option, String typed) {
        if (option.kind() != EngineOption.Kind.SWITCH) {
            return range(option).parse(option.name(), typed);
        }
        String word = Quantity.plain(typed);
        if (!ON.contains(word) && !OFF.contains(word)) {
            throw new InputError("error.range", option.name(), Names.quote(typed), "true, false");
        }
        return ON.contains(word) ? 1 : 0;
    }

    static String show(EngineOption option, double value) {
        return option.kind() == EngineOption.Kind.SWITCH
                ? String.valueOf(value != 0)
                : range(option).write(value);
    }

    private static NumberRange range(EngineOption option) {
        NumberRange.Kind kind = option.kind() == EngineOption.Kind.TIME
                ? NumberRange.Kind.BRIEF_TIME
                : option.kind() == EngineOption.Kind.WHOLE ? NumberRange.Kind.WHOLE : NumberRange.Kind.NUMBER;
        return new NumberRange(kind, option.min(), option.max(), NumberRange.FPS.units(), false);
    }
}
