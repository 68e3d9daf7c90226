package dtlab.core.format;

import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.experiment.settings.ValueType;
import dtlab.core.format.value.Quantity;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.format.yaml.YamlTree;
import dtlab.core.loop.engine.EngineOption;
import dtlab.core.scene.Param;
import dtlab.core.scene.Scene;
import java.util.List;
import java.util.stream.Stream;

/** One setting as one line of text, for forms. What is typed is checked exactly as a file is. */
public final class SettingText {
    private SettingText() {}

    /** The value in force, as YAML flow text. */
    public static String show(Key<?> key, Settings resolved) {
        return fields(key)
                .flatMap(field -> field.write(resolved).stream())
                .findFirst()
                .orElseThrow();
    }

    /** Sets a key from typed text. For the pacing, a number or a schedule is fps and times are frames. */
    public static Settings parse(Key<?> key, String typed, Settings into, Scene scene) {
        YamlNode node = YamlTree.typed(typed);
        if (node instanceof YamlNode.Scalar
                && typed.contains(",")
                && (key.equals(Keys.PACING) || key.type() instanceof ValueType.SomeOf<?>)) {
            // A list without its brackets; "59,94" then fails for want of a unit, as it should.
            node = YamlTree.typed("[" + typed + "]");
        }
        SettingFields.Field<?> field = key.equals(Keys.PACING) && isFrames(node)
                ? SettingFields.named("frames")
                : fields(key).findFirst().orElseThrow();
        return field.read(node, new Codec.Context(scene, null), into);
    }

    private static boolean isFrames(YamlNode node) {
        if (node instanceof YamlNode.Scalar scalar) {
            return Quantity.plain(scalar.text()).endsWith("ms");
        }
        return node.asList().stream().findFirst().orElse(node) instanceof YamlNode.Scalar;
    }

    /** The names allowed; empty unless the key is one name out of a list. */
    public static List<String> choices(Key<?> key) {
        return fields(key).flatMap(field -> field.codec().choices().stream()).toList();
    }

    public static double param(Param param, String typed) {
        return ParamsCodec.parse(param, typed);
    }

    public static double option(EngineOption option, String typed) {
        return EngineCodec.parse(option, typed);
    }

    public static String showOption(EngineOption option, Settings resolved) {
        return EngineCodec.show(option, option.in(resolved.get(Keys.ENGINE)));
    }

    private static Stream<SettingFields.Field<?>> fields(Key<?> key) {
        return SettingFields.ALL.stream().filter(field -> field.key().equals(key));
    }
}
