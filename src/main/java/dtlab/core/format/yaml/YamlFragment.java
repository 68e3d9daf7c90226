package dtlab.core.format.yaml;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A small piece of YAML inside another file, such as a lesson's front matter. It is read as safely as an experiment.
 *
 * @param line from 1, in the text that was read
 * @param value the value as {@code --set} would take it
 * @param children the entries of the value, if it is a map
 */
public record YamlFragment(String key, int line, String value, List<YamlFragment> children) {
    /** The entries of a map; {@code name} and {@code example} are for the error if it is none. */
    public static List<YamlFragment> read(String yaml, String name, String example) {
        return of(YamlTree.excerpt(PastedText.document(yaml)).asEntries(name, example));
    }

    private static List<YamlFragment> of(List<YamlNode.Entry> entries) {
        return entries.stream()
                .map(entry -> new YamlFragment(
                        entry.key(),
                        entry.line(),
                        entry.value() instanceof YamlNode.Scalar scalar ? scalar.text() : flow(entry.value()),
                        entry.value() instanceof YamlNode.Mapping map ? of(map.entries()) : List.of()))
                .toList();
    }

    private static String flow(YamlNode node) {
        if (node instanceof YamlNode.Mapping map) {
            return map.entries().stream()
                    .map(entry -> quoted(entry.key()) + ": " + flow(entry.value()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return node instanceof YamlNode.Scalar scalar
                ? quoted(scalar.text())
                : node.asList().stream().map(YamlFragment::flow).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String quoted(String text) {
        return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "''") + "'";
    }
}
