package dtlab.core.format.yaml;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** A piece of a YAML document and its line. Scalars stay text: the key that they stand under gives them a type. */
public sealed interface YamlNode {
    /** From 1; 0 for text that was typed and so has no lines. */
    int line();

    record Scalar(String text, int line) implements YamlNode {}

    record Sequence(List<YamlNode> items, int line) implements YamlNode {}

    record Mapping(List<Entry> entries, int line) implements YamlNode {}

    record Entry(String key, int line, YamlNode value) {
        /** The choice that this entry's key names. */
        public <T> T pick(Collection<T> choices, Function<T, String> nameOf, String nounKey) {
            return at(line, () -> Names.pick(key, choices, nameOf, nounKey));
        }
    }

    /** Does some work, and gives this line to any error that has none. */
    static <T> T at(int line, Supplier<T> work) {
        try {
            return work.get();
        } catch (InputError e) {
            throw e.atLine(line);
        }
    }

    default InputError error(String key, Object... arguments) {
        return new InputError(key, arguments).atLine(line());
    }

    default boolean isBlank() {
        return this instanceof Scalar scalar && scalar.text().isBlank();
    }

    /** This node as one value, converted. {@code name} is its key, for errors. */
    default <T> T as(String name, Function<String, T> convert) {
        if (!(this instanceof Scalar scalar)) {
            throw error("error.shape.value", name, describe());
        }
        if (isBlank()) {
            throw error("error.blank", name);
        }
        return at(line(), () -> convert.apply(scalar.text()));
    }

    /** The items of a list. One item may be written without the brackets. */
    default List<YamlNode> asList() {
        if (this instanceof Sequence sequence) {
            return sequence.items();
        }
        return isBlank() ? List.of() : List.of(this);
    }

    /** The entries of a map; {@code example} shows the user one. */
    default List<Entry> asEntries(String name, String example) {
        if (this instanceof Mapping mapping) {
            return mapping.entries();
        }
        if (isBlank()) {
            return List.of();
        }
        throw error("error.shape.map", name, describe(), example);
    }

    /** The values of a map that must have exactly these keys, in their order. */
    default List<YamlNode> asRecord(String name, String example, List<String> keys) {
        var found = new HashMap<String, YamlNode>();
        for (Entry entry : asEntries(name, example)) {
            found.put(entry.pick(keys, key -> key, "noun.key"), entry.value());
        }
        var values = new ArrayList<YamlNode>();
        for (String key : keys) {
            YamlNode value = found.get(key);
            if (value == null) {
                throw error("error.missing", name, key, example);
            }
            values.add(value);
        }
        return values;
    }

    private Text describe() {
        if (this instanceof Scalar scalar) {
            return Text.of('"' + Names.quote(scalar.text()) + '"');
        }
        return Message.of(this instanceof Sequence ? "noun.list" : "noun.map");
    }
}
