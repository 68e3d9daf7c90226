package dtlab.core.format;

import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.scene.Scene;
import dtlab.core.text.Names;
import dtlab.core.time.FrameList;
import dtlab.core.time.Pacing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How each {@link Key} is read and written, at the top of a file or in a lane. */
final class SettingFields {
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

        Optional<String> write(Settings settings, Scene scene) {
            return Optional.of(settings.get(key)).filter(covers).map(value -> codec.write(value, scene));
        }
    }

    /** The settings whose values have a structure of their own. The codec of any other follows from its key's type. */
    private static final List<Field<?>> STRUCTURED = List.of(
            field(Keys.ENGINE, new EngineCodec()),
            new Field<>("fps", Keys.PACING, Codecs.rate(Settings.NONE.get(Keys.PACING)), Pacing.Rate.class::isInstance),
            new Field<>("frames", Keys.PACING, Codecs.frames(), FrameList.class::isInstance),
            field(Keys.STALLS, Codecs.list(Codecs.STALL)),
            field(Keys.SEED, Codecs.SEED),
            field(Keys.CLOCK_JUMPS, Codecs.list(Codecs.CLOCK_JUMP)),
            field(Keys.PARAMS, new ParamsCodec()),
            field(Keys.WATCH, Codecs.NAME),
            field(Keys.RULE, Codecs.RULE),
            field(Keys.SCRIPT, new ScriptCodec()));

    static final List<Field<?>> ALL =
            Keys.ALL.stream().flatMap(key -> fieldsOf(key).stream()).toList();

    private SettingFields() {}

    private static <T> Field<T> field(Key<T> key, Codec<T> codec) {
        return new Field<>(key.name(), key, codec, value -> true);
    }

    private static <T> List<Field<?>> fieldsOf(Key<T> key) {
        List<Field<?>> own =
                STRUCTURED.stream().filter(field -> field.key().equals(key)).toList();
        return own.isEmpty() ? List.of(field(key, Codecs.of(key))) : own;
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
                if (field.key().equals(Keys.SCRIPT) && settings.has(Keys.RULE)) {
                    throw node.error("error.both", Keys.RULE.name(), field.name());
                }
                settings = field.read(node, context, settings);
            }
        }
        return settings;
    }

    /** The text of each setting that is set, by name. */
    static Map<String, String> write(Settings settings, Scene scene) {
        var texts = new LinkedHashMap<String, String>();
        for (Field<?> field : ALL) {
            if (settings.has(field.key())) {
                field.write(settings, scene).ifPresent(text -> texts.put(field.name(), text));
            }
        }
        return texts;
    }
}
