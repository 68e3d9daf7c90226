package dtlab.core.format;

import dtlab.core.format.value.NumberRange;
import dtlab.core.format.value.Times;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.play.KeyHold;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Staging;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The keys of a {@code script} that say how it is played. */
final class StagingCodec {
    static final List<String> KEYS = List.of("keys", "calls", "sets", "flips");

    private static final String HOLD = "{key: space, from: 0s, until: 1s}";

    private StagingCodec() {}

    /** Empty if none of {@link #KEYS} is given. */
    static Optional<Staging> read(Map<String, YamlNode> given, Map<String, Object> fields) {
        if (KEYS.stream().noneMatch(given::containsKey)) {
            return Optional.empty();
        }
        var situation = new Situation(
                fields,
                new LinkedHashSet<>(names(given.get("flips"), "flips")),
                names(given.get("calls"), "calls"),
                values(given.get("sets"), "sets"),
                Situation.PLAIN.seed());
        List<YamlNode> holds = items(given.get("keys"));
        return Optional.of(
                new Staging(situation, holds.stream().map(StagingCodec::hold).toList()));
    }

    private static List<YamlNode> items(@Nullable YamlNode node) {
        return node == null ? List.of() : node.asList();
    }

    static List<String> names(@Nullable YamlNode node, String key) {
        return items(node).stream().map(item -> item.as(key, text -> text)).toList();
    }

    /** A bare name is held throughout, and so is a key with no {@code until}. */
    private static KeyHold hold(YamlNode node) {
        var given = new HashMap<String, YamlNode>();
        if (node instanceof YamlNode.Scalar) {
            given.put("key", node);
        } else {
            node.asEntries("keys", HOLD)
                    .forEach(entry -> given.put(
                            entry.pick(List.of("key", "from", "until"), key -> key, "noun.key"), entry.value()));
        }
        YamlNode key = given.get("key");
        if (key == null) {
            throw node.error("error.missing", "keys", "key", HOLD);
        }
        YamlNode from = given.get("from");
        YamlNode until = given.get("until");
        return new KeyHold(
                // Names in the form that scripts have are kept, since folding one twice can shorten it again.
                key.as("key", name -> name.matches("[a-z0-9-]+") ? name : KeyNames.of(name)),
                from == null ? 0 : NumberRange.UPTIME.read(from, "keys.from"),
                until == null ? Double.POSITIVE_INFINITY : NumberRange.UPTIME.read(until, "keys.until"));
    }

    static Map<String, Object> values(@Nullable YamlNode node, String key) {
        var values = new LinkedHashMap<String, Object>();
        if (node != null) {
            node.asEntries(key, "{speed: 5}")
                    .forEach(entry -> values.put(
                            entry.key(),
                            entry.value().isBlank() ? "" : entry.value().as(entry.key(), ScriptTexts::value)));
        }
        return values;
    }

    /** {@code keys} is there even if it is empty, which says that nothing is left to be chosen. */
    static Map<String, String> write(Staging staging) {
        Situation situation = staging.situation();
        var texts = new LinkedHashMap<String, String>();
        texts.put("fields", flowValues(situation.fields()));
        texts.put("calls", flowList(situation.calls()));
        texts.put("sets", flowValues(situation.sets()));
        texts.put("flips", flowList(situation.flipped()));
        texts.values().removeIf(text -> text.equals("[]") || text.equals("{}"));
        texts.put("keys", staging.keys().stream().map(StagingCodec::write).collect(Collectors.joining(", ", "[", "]")));
        return texts;
    }

    private static String write(KeyHold hold) {
        return "{key: " + TextCodec.quote(hold.key()) + ", from: " + Times.show(hold.from())
                + (hold.until() > NumberRange.UPTIME.max() ? "" : ", until: " + Times.show(hold.until())) + "}";
    }

    private static String flowValues(Map<String, Object> values) {
        var texts = new LinkedHashMap<String, String>();
        values.forEach((name, value) -> texts.put(
                TextCodec.quote(name), value instanceof String text ? TextCodec.quote(text) : ScriptTexts.show(value)));
        return flowMap(texts);
    }

    static String flowList(Collection<String> names) {
        return names.stream().map(TextCodec::quote).collect(Collectors.joining(", ", "[", "]"));
    }

    static String flowMap(Map<String, String> texts) {
        return texts.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
