package dtlab.core.format.yaml;

import dtlab.io.TextFiles;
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
        String plain = unfenced(TextFiles.withoutBom(text).replace('\u00A0', ' '));
        if (plain.startsWith("{")) {
            // JSON is often indented with tabs, which YAML allows inside braces but the parser does not.
            plain = plain.replace('\t', ' ');
        }
        return plain.indexOf('\u3000') < 0
                ? plain
                : WIDE_INDENT.matcher(plain).replaceAll(indent -> indent.group().replace("\u3000", "  "));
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
