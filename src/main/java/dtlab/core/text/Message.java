package dtlab.core.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A pattern from the resource bundles with its arguments. The key's first word names the bundle, so {@code ui.play}
 * is in {@code ui_en.properties}. Only {0} to {9} are special in a pattern; arguments are never read as patterns.
 */
public record Message(String key, List<Object> arguments) implements Text {
    /** The bundles read so far, by name. The map is replaced and never changed, so any thread may read it. */
    private static volatile Map<String, Map<String, String>> bundles = Map.of();

    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    public static boolean exists(String key) {
        return bundle(key, Lang.EN).containsKey(key);
    }

    @Override
    public String in(Lang lang) {
        String pattern = Objects.requireNonNull(bundle(key, lang).get(key), key);
        if (arguments.isEmpty()) {
            return pattern;
        }
        var out = new StringBuilder();
        int at = 0;
        while (at < pattern.length()) {
            if (pattern.charAt(at) == '{'
                    && pattern.startsWith("}", at + 2)
                    && Character.isDigit(pattern.charAt(at + 1))) {
                out.append(show(arguments.get(pattern.charAt(at + 1) - '0'), lang));
                at += 3;
            } else {
                out.append(pattern.charAt(at++));
            }
        }
        return out.toString();
    }

    private static String show(Object argument, Lang lang) {
        if (argument instanceof Text text) {
            return text.in(lang);
        }
        return argument instanceof Double number ? Numbers.brief(number) : argument.toString();
    }

    private static Map<String, String> bundle(String key, Lang lang) {
        String name = key.substring(0, key.indexOf('.')) + "_" + lang.code();
        Map<String, String> known = bundles.get(name);
        return known != null ? known : load(name);
    }

    private static synchronized Map<String, String> load(String name) {
        Map<String, String> patterns = Bundle.parse(Resources.text("text/" + name + ".properties"));
        var all = new HashMap<>(bundles);
        all.put(name, patterns);
        bundles = all;
        return patterns;
    }
}
