package dtlab.core.format;

import dtlab.core.experiment.settings.Display;
import dtlab.core.experiment.settings.InputMode;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Scales;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.value.NumberRange;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.loop.Callback;
import dtlab.core.loop.LoopKind;
import dtlab.core.loop.Loops;
import dtlab.core.scene.Integrator;
import dtlab.core.scene.integrator.Integrators;
import dtlab.core.text.Names;
import dtlab.core.time.ClockBug;
import dtlab.core.time.ClockKind;
import dtlab.core.time.FrameList;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The keys that may stand at the top of a file or in a lane. A new {@link Key} needs one line here. */
final class LaneFields {
    /**
     * One name under which a setting is written.
     *
     * @param covers the values that go under this name, for a setting that has several
     */
    record Field<T>(String name, Key<T> key, Codec<T> codec, Predicate<T> covers) {
        Settings read(YamlNode node, Codec.Context context, Settings into) {
            T value = codec.read(node, name, context);
            return value instanceof Map<?, ?> map && map.isEmpty() ? into.without(key) : into.with(key, value);
        }

        /** The value in force, unless it goes under another name. */
        Optional<String> write(Settings settings) {
            return Optional.of(settings.get(key)).filter(covers).map(codec::write);
        }
    }

    static final List<Field<?>> ALL = List.of(
            field(Keys.LOOP, Codecs.choice(Loops.ALL, LoopKind::name, "noun.loop")),
            field(Keys.CALLBACK, Codecs.choice(Callback.values(), "noun.callback")),
            field(Keys.ENGINE, new EngineCodec()),
            field(Keys.INTEGRATOR, Codecs.choice(Integrators.ALL, Integrator::name, "noun.integrator")),
            new Field<>("fps", Keys.PACING, Codecs.rate(Settings.NONE.get(Keys.PACING)), Pacing.Rate.class::isInstance),
            new Field<>("frames", Keys.PACING, Codecs.frames(), FrameList.class::isInstance),
            scheduled(Keys.CLAMP, NumberRange.FRAME.orOff()),
            scheduled(Keys.TIME_SCALE, NumberRange.TIME_SCALE),
            field(Keys.STALLS, Codecs.list(Codecs.STALL)),
            field(Keys.JITTER, NumberRange.SHARE),
            field(Keys.SEED, Codecs.SEED),
            field(Keys.DESIGN_FPS, NumberRange.FPS),
            field(Keys.SCALES, Codecs.choice(Scales.values(), "noun.scales")),
            field(Keys.STEP, NumberRange.FRAME),
            field(Keys.MAX_STEPS, NumberRange.STEPS.orOff()),
            field(Keys.STEP_COST, NumberRange.MOMENT),
            field(Keys.DISPLAY, Codecs.choice(Display.values(), "noun.display")),
            field(Keys.INPUT, Codecs.choice(InputMode.values(), "noun.input")),
            field(Keys.CLOCK, Codecs.choice(ClockKind.values(), "noun.clock")),
            field(Keys.UPTIME, NumberRange.UPTIME),
            field(Keys.CLOCK_JUMPS, Codecs.list(Codecs.CLOCK_JUMP)),
            field(Keys.BUGS, Codecs.list(Codecs.choice(ClockBug.values(), "noun.bug"))),
            field(Keys.PARAMS, Codecs.numbers(context -> context.scene().params(), "noun.param")),
            field(Keys.WATCH, Codecs.NAME),
            field(Keys.RULE, Codecs.RULE));

    private LaneFields() {}

    private static <T> Field<T> field(Key<T> key, Codec<T> codec) {
        return new Field<>(key.name(), key, codec, value -> true);
    }

    private static Field<Schedule> scheduled(Key<Schedule> key, NumberRange range) {
        return field(key, Codecs.schedule(range, Settings.NONE.get(key)));
    }

    /** The names of all settings, after some other keys. */
    static List<String> namesAfter(List<String> others) {
        return Stream.concat(others.stream(), ALL.stream().map(Field::name)).toList();
    }

    static Field<?> named(String name) {
        return Names.pick(name, ALL, Field::name, "noun.key");
    }

    /** The settings among a map's entries, which are given by their proper names. */
    static Settings read(Map<String, YamlNode> entries, Codec.Context context) {
        Settings settings = Settings.NONE;
        for (Field<?> field : ALL) {
            YamlNode node = entries.get(field.name());
            if (node != null) {
                if (settings.has(field.key())) {
                    throw node.error("error.both", field.key().name(), field.name());
                }
                settings = field.read(node, context, settings);
            }
        }
        return settings;
    }

    /** The text of each setting that is set, by name. */
    static Map<String, String> write(Settings settings) {
        var texts = new LinkedHashMap<String, String>();
        for (Field<?> field : ALL) {
            if (settings.has(field.key())) {
                field.write(settings).ifPresent(text -> texts.put(field.name(), text));
            }
        }
        return texts;
    }
}
