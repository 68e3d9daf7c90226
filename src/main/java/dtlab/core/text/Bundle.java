package dtlab.core.text;

import java.util.HashMap;
import java.util.Map;

/** Reads a file of words. {@link java.util.Properties} would do, but a browser's keeps only the low byte of a character. */
final class Bundle {
    private Bundle() {}

    /** Each line is {@code key = pattern}, a comment or blank. A pattern may have Java's escapes for a newline, a backslash and a code. */
    static Map<String, String> parse(String text) {
        var patterns = new HashMap<String, String>();
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            String line = text.substring(start, end);
            int equals = line.indexOf('=');
            if (equals > 0 && !line.startsWith("#")) {
                patterns.put(
                        line.substring(0, equals).strip(),
                        unescaped(line.substring(equals + 1).stripLeading()));
            }
        }
        return patterns;
    }

    private static String unescaped(String pattern) {
        if (pattern.indexOf('\\') < 0) {
            return pattern;
        }
        var out = new StringBuilder();
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (c != '\\') {
                out.append(c);
            } else if (pattern.charAt(++i) == 'u') {
                out.append((char) Integer.parseInt(pattern.substring(i + 1, i + 5), 16));
                i += 4;
            } else {
                out.append(pattern.charAt(i) == 'n' ? '\n' : pattern.charAt(i));
            }
        }
        return out.toString();
    }
}
