package dtlab.core.format.yaml;

import dtlab.core.text.Strings;
import java.util.regex.Pattern;

/** Undoes what copying from a web page or a chat does to text, and keeps every line at its number. */
public final class PastedText {
    private static final Pattern OPENING_FENCE = Pattern.compile("\\s*+(```\\w*+) *+\\r?\\n");
    private static final Pattern WIDE_INDENT = Pattern.compile("(?m)^[ \u3000]++");

    /** From an ASCII character to its full-width form. */
    private static final int WIDENING = 0xFEE0;

    private PastedText() {}

    /** Without a Markdown fence, and with ordinary spaces: YAML would take an odd one as part of a key. */
    public static String document(String text) {
        String plain = unfenced(Strings.withoutBom(text).replace('\u00A0', ' '));
        if (plain.startsWith("{")) {
            // JSON is often indented with tabs, which YAML allows inside braces but the parser does not.
            plain = plain.replace('\t', ' ');
        }
        return plain.indexOf('\u3000') < 0 ? plain : withNarrowIndents(plain);
    }

    private static String withNarrowIndents(String text) {
        var out = new StringBuilder();
        int copied = 0;
        for (var indent = WIDE_INDENT.matcher(text); indent.find(); copied = indent.end()) {
            out.append(text, copied, indent.start()).append(indent.group().replace("\u3000", "  "));
        }
        return out.append(text, copied, text.length()).toString();
    }

    private static String unfenced(String text) {
        var fence = OPENING_FENCE.matcher(text);
        if (!fence.lookingAt() || !text.stripTrailing().endsWith("\n```")) {
            return text;
        }
        return text.substring(0, fence.start(1)) + text.substring(fence.end(1), text.lastIndexOf("```"));
    }

    /** A name with ordinary letters for full-width ones. */
    public static String name(String typed) {
        char[] chars = typed.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] >= '!' + WIDENING && chars[i] <= '~' + WIDENING) {
                chars[i] = (char) (chars[i] - WIDENING);
            }
        }
        return new String(chars);
    }
}
