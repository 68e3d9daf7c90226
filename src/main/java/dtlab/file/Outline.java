package dtlab.file;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A small piece of YAML inside another file, such as a lesson's front matter. It is read as safely as an experiment.
 *
 * @param line from 1, in the text that was read
 * @param value the value as {@code --set} would take it
 * @param children the entries of the value, if it is a map
 */
public record Outline(String key, int line, String value, List<Outline> children) {
    /** The entries of a map; {@code name} and {@code example} are for the error if it is none. */
    public static List<Outline> read(String yaml, String name, String example) {
        return of(YamlTree.excerpt(Pasted.document(yaml)).asEntries(name, example));
    }

    private static List<Outline> of(List<Node.Entry> entries) {
        return entries.stream()
                .map(entry -> new Outline(
                        entry.key(),
                        entry.line(),
                        entry.value() instanceof Node.Scalar scalar ? scalar.text() : flow(entry.value()),
                        entry.value() instanceof Node.Mapping map ? of(map.entries()) : List.of()))
                .toList();
    }

    private static String flow(Node node) {
        if (node instanceof Node.Mapping map) {
            return map.entries().stream()
                    .map(entry -> quoted(entry.key()) + ": " + flow(entry.value()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return node instanceof Node.Scalar scalar
                ? quoted(scalar.text())
                : node.asList().stream().map(Outline::flow).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String quoted(String text) {
        return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "''") + "'";
    }
}
