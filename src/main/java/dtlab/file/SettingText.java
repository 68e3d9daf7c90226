package dtlab.file;

import dtlab.experiment.Key;
import dtlab.experiment.Keys;
import dtlab.experiment.Settings;
import dtlab.loop.engine.Option;
import dtlab.scene.Param;
import dtlab.scene.Scene;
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
        Node node = YamlTree.typed(typed);
        if (node instanceof Node.Scalar && typed.contains(",") && (key.equals(Keys.PACING) || key.equals(Keys.BUGS))) {
            // A list without its brackets; "59,94" then fails for want of a unit, as it should.
            node = YamlTree.typed("[" + typed + "]");
        }
        Fields.Field<?> field = key.equals(Keys.PACING) && isFrames(node)
                ? Fields.named("frames")
                : fields(key).findFirst().orElseThrow();
        return field.read(node, new Codec.Context(scene, null), into);
    }

    private static boolean isFrames(Node node) {
        if (node instanceof Node.Scalar scalar) {
            return Quantity.plain(scalar.text()).endsWith("ms");
        }
        return node.asList().stream().findFirst().orElse(node) instanceof Node.Scalar;
    }

    /** The names allowed; empty unless the key is one name out of a list. */
    public static List<String> choices(Key<?> key) {
        return fields(key).flatMap(field -> field.codec().choices().stream()).toList();
    }

    public static double param(Param param, String typed) {
        return Range.of(param).parse(param.name(), typed);
    }

    public static double option(Option option, String typed) {
        return EngineCodec.parse(option, typed);
    }

    public static String showOption(Option option, Settings resolved) {
        return EngineCodec.show(option, option.in(resolved.get(Keys.ENGINE)));
    }

    private static Stream<Fields.Field<?>> fields(Key<?> key) {
        return Fields.ALL.stream().filter(field -> field.key().equals(key));
    }
}
