package dtlab.core.format;

import dtlab.core.format.yaml.YamlNode;
import dtlab.core.format.yaml.YamlTree;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;

/**
 * Carries the comments of a file over to the text that replaces it. Each goes above the top-level key or the lane that
 * it stood in or above; one whose key or lane is gone goes to the end.
 */
final class YamlComments {
    private static final String END = "";

    private YamlComments() {}

    static String carry(String old, String fresh) {
        NavigableMap<Integer, String> oldPlaces = places(old);
        List<String> oldLines = List.of(old.split("\n", -1));
        var byPlace = new LinkedHashMap<String, List<String>>();
        NavigableMap<Integer, String> newPlaces = places(fresh);
        String top = Objects.requireNonNull(newPlaces.firstEntry()).getValue();
        find(old).forEach((line, comment) -> {
            int code = line;
            while (code <= oldLines.size() && oldLines.get(code - 1).strip().matches("(?s)(#.*)?")) {
                code++;
            }
            String place = code > oldLines.size()
                    ? END
                    : oldPlaces.isEmpty() || line < oldPlaces.firstKey()
                            ? top
                            : Objects.requireNonNull(oldPlaces.floorEntry(code)).getValue();
            byPlace.computeIfAbsent(place, key -> new ArrayList<>()).add(comment);
        });
        var out = new StringBuilder();
        int number = 0;
        for (String line : fresh.substring(0, fresh.length() - 1).split("\n", -1)) {
            List<String> above = byPlace.remove(newPlaces.get(++number));
            String indent = line.startsWith(" ") ? "  " : "";
            Objects.requireNonNullElse(above, List.<String>of())
                    .forEach(comment -> out.append(indent).append(comment).append('\n'));
            out.append(line).append('\n');
        }
        byPlace.values().stream()
                .flatMap(List::stream)
                .forEach(comment -> out.append(comment).append('\n'));
        return out.toString();
    }

    /** The names of the top-level keys and the lanes, by the lines on which they start. */
    private static NavigableMap<Integer, String> places(String yaml) {
        var places = new TreeMap<Integer, String>();
        for (YamlNode.Entry entry : YamlTree.document(yaml).asEntries("YAML", "scene: jump")) {
            String key = Names.fold(entry.key());
            places.putIfAbsent(entry.line(), key);
            List<YamlNode> lanes = key.equals("lanes") ? entry.value().asList() : List.of();
            for (int i = 0; i < lanes.size(); i++) {
                String id = lanes.get(i).asEntries("lanes", "{id: slow}").stream()
                        .filter(field -> Names.fold(field.key()).equals("id"))
                        .map(field -> field.value().as("id", text -> text))
                        .findFirst()
                        .orElse("lane" + (i + 1));
                places.putIfAbsent(lanes.get(i).line(), "lanes." + id);
            }
        }
        return places;
    }

    /** By line. A comment starts at a {@code #} that is in no value. */
    private static Map<Integer, String> find(String yaml) {
        var inValue = new BitSet();
        for (Event event : new Parse(LoadSettings.builder()
                        .setCodePointLimit(Integer.MAX_VALUE)
                        .build())
                .parseString(yaml)) {
            if (event instanceof ScalarEvent) {
                inValue.set(
                        event.getStartMark().orElseThrow().getIndex(),
                        event.getEndMark().orElseThrow().getIndex());
            }
        }
        var comments = new TreeMap<Integer, String>();
        int start = 0;
        int number = 0;
        for (String line : yaml.split("\n", -1)) {
            number++;
            int at = line.indexOf('#');
            while (at >= 0 && inValue.get(start + line.codePointCount(0, at))) {
                at = line.indexOf('#', at + 1);
            }
            if (at >= 0) {
                comments.put(number, line.substring(at).stripTrailing());
            }
            start += line.codePointCount(0, line.length()) + 1;
        }
        return comments;
    }
}
