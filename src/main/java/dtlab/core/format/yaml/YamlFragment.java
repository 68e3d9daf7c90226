package dtlab.core.format.yaml;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A small piece of YAML inside another file, such as a lesson's front matter. It is read as safely as an experiment.
 *
 * @param line from 1, in the text that was read
 * @param value the value as {@code --set} would take it
 * @param children the entries of the value, if it is a map
 * @param items those of the value, with empty keys, if it is a list
 */
public record YamlFragment(String key, int line, String value, List<YamlFragment> children, List<YamlFragment> items) {
    /** The entries of a map; {@code name} and {@code example} are for the error if it is none. */
    public static List<YamlFragment> read(String yaml, String name, String example) {
        return of(YamlTree.excerpt(PastedText.document(yaml)).asEntries(name, example));
    }

    private static List<YamlFragment> of(List<YamlNode.Entry> entries) {
        return entries.stream()
                .map(entry -> of(entry.key(), entry.line(), entry.value()))
                .toList();
    }

    private static YamlFragment of(String key, int line, YamlNode node) {
        if (node instanceof YamlNode.Scalar scalar) {
            return new YamlFragment(key, line, scalar.text(), List.of(), List.of());
        } else if (node instanceof YamlNode.Mapping map) {
            return new YamlFragment(key, line, flow(node), of(map.entries()), List.of());
        }
        return new YamlFragment(
                key,
                line,
                flow(node),
                List.of(),
                node.asList().stream().map(item -> of("", line, item)).toList());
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
