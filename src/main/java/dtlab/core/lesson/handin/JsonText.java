package dtlab.core.lesson.handin;

import dtlab.core.format.TextCodec;
import dtlab.core.format.yaml.YamlNode;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Values as one line of JSON. */
final class JsonText {
    /** Only numbers that every JSON reader keeps exactly; a longer one, such as a seed, goes in quotes. */
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,14})(\\.\\d+)?");

    private JsonText() {}

    static String of(YamlNode node) {
        if (node instanceof YamlNode.Mapping map) {
            return map.entries().stream()
                    .map(entry -> string(entry.key()) + ": " + of(entry.value()))
                    .collect(Collectors.joining(", ", "{", "}"));
        } else if (node instanceof YamlNode.Scalar scalar) {
            return NUMBER.matcher(scalar.text()).matches() ? scalar.text() : string(scalar.text());
        }
        return node.asList().stream().map(JsonText::of).collect(Collectors.joining(", ", "[", "]"));
    }

    static String string(String text) {
        // The escapes that dtlab writes in YAML are all JSON's too.
        String quoted = TextCodec.quote(text);
        return quoted.startsWith("\"") ? quoted : '"' + quoted + '"';
    }
}
