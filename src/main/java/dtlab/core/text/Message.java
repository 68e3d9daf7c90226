package dtlab.core.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A pattern from the resource bundles with its arguments. The key's first word names the bundle, so {@code ui.play}
 * is in {@code ui_en.properties}. Only {0} to {9} are special in a pattern; arguments are never read as patterns.
 */
public record Message(String key, List<Object> arguments) implements Text {
    private static final Map<String, ResourceBundle> BUNDLES = new ConcurrentHashMap<>();

    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    public static boolean exists(String key) {
        return bundle(key, Lang.EN).containsKey(key);
    }

    @Override
    public String in(Lang lang) {
        String pattern = bundle(key, lang).getString(key);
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

    private static ResourceBundle bundle(String key, Lang lang) {
        return BUNDLES.computeIfAbsent(key.substring(0, key.indexOf('.')) + "_" + lang.code(), name -> {
            try (InputStream in = Message.class.getResourceAsStream("/dtlab/text/" + name + ".properties")) {
                return new PropertyResourceBundle(Objects.requireNonNull(in, name));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
