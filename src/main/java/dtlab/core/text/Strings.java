package dtlab.core.text;

import java.util.Locale;
import java.util.stream.Stream;

/** Small operations on strings. Most stand in for a JDK method that TeaVM lacks. */
public final class Strings {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private Strings() {}

    /** As {@code String.lines}: a line ends at \n, \r or \r\n, and nothing follows the last line break. */
    public static Stream<String> lines(String text) {
        return Stream.iterate(0, start -> start < text.length(), start -> nextLine(text, start))
                .map(start -> text.substring(start, lineEnd(text, start)));
    }

    private static int lineEnd(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    private static int nextLine(String text, int start) {
        int end = lineEnd(text, start);
        return end + (text.startsWith("\r\n", end) ? 2 : 1);
    }

    public static String ofCodePoint(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    /** Lower-case hexadecimal digits without a sign, padded with zeros to at least this many. */
    public static String hex(long bits, int digits) {
        String text = Long.toHexString(bits);
        return "0".repeat(Math.max(0, digits - text.length())) + text;
    }

    /** A character's number as Unicode writes it after {@code U+}. */
    public static String codePointNumber(int codePoint) {
        return hex(codePoint, 4).toUpperCase(Locale.ROOT);
    }

    public static String withoutBom(String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) == BYTE_ORDER_MARK) {
            start++;
        }
        return text.substring(start);
    }
}
