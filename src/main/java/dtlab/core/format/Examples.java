package dtlab.core.format;

import dtlab.core.experiment.Experiment;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Resources;
import dtlab.core.text.Strings;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The built-in experiments. {@code examples/index.txt} lists them, one group to a line: {@code group: name name}. */
public final class Examples {
    /** What the window opens with. */
    public static final String OPENING = "one-jump";

    /** The examples under one heading of the gallery. */
    public record Group(Text title, List<String> names) {}

    /** Each group's entries: a name, or {@code lesson/name} for a lesson's experiment. */
    private static final Map<String, List<String>> INDEX = readIndex();

    private Examples() {}

    public static List<Group> groups() {
        return INDEX.entrySet().stream()
                .map(group -> new Group(
                        Message.of("name.group." + group.getKey()),
                        group.getValue().stream().map(Examples::nameOf).toList()))
                .toList();
    }

    public static List<String> names() {
        return entries().stream().map(Examples::nameOf).distinct().toList();
    }

    public static Experiment load(String name) {
        String entry = Names.pick(name, entries(), Examples::nameOf, "noun.example");
        String folder = entry.contains("/") ? "lessons/" : "examples/";
        return ExperimentReader.parse(Resources.text(folder + withoutExtension(entry) + ".yaml"), nameOf(entry), null);
    }

    /** The question that an example answers. One that has none yet goes by its title. */
    public static Text question(String name) {
        String key = "gallery.question." + name;
        return Message.exists(key) ? Message.of(key) : load(name).title();
    }

    private static List<String> entries() {
        return INDEX.values().stream().flatMap(List::stream).toList();
    }

    private static String nameOf(String entry) {
        return withoutExtension(entry.substring(entry.lastIndexOf('/') + 1));
    }

    private static String withoutExtension(String entry) {
        return entry.endsWith(".yaml") ? entry.substring(0, entry.lastIndexOf('.')) : entry;
    }

    private static Map<String, List<String>> readIndex() {
        var index = new LinkedHashMap<String, List<String>>();
        for (String line : Strings.lines(Resources.text("examples/index.txt")).toList()) {
            if (!line.isBlank() && !line.startsWith("#")) {
                String[] parts = line.split(":", 2);
                index.computeIfAbsent(parts[0].strip(), group -> new ArrayList<>())
                        .addAll(List.of(parts[1].strip().split(" +")));
            }
        }
        return index;
    }
}
