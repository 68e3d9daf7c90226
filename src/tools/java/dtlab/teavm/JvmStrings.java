package dtlab.teavm;

import java.util.Locale;

/**
 * Methods of {@code String} as a JVM has them, to run in a browser in place of TeaVM's. To its {@code isBlank} a tab is
 * not blank, and its {@code strip} takes no-break spaces too. {@link JvmBehaviour} sends calls here.
 */
final class JvmStrings {
    private JvmStrings() {}

    static boolean isBlank(String text) {
        return blanksAtStart(text) == text.length();
    }

    static String strip(String text) {
        return stripTrailing(stripLeading(text));
    }

    static String stripLeading(String text) {
        return text.substring(blanksAtStart(text));
    }

    static String stripTrailing(String text) {
        int end = text.length();
        while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    /** dtlab names only the root locale. TeaVM ignores the reader's locale in this form, which is many times faster. */
    @SuppressWarnings("StringCaseLocaleUsage")
    static String toLowerCase(String text, Locale unused) {
        return text.toLowerCase();
    }

    @SuppressWarnings("StringCaseLocaleUsage")
    static String toUpperCase(String text, Locale unused) {
        return text.toUpperCase();
    }

    private static int blanksAtStart(String text) {
        int count = 0;
        while (count < text.length() && Character.isWhitespace(text.charAt(count))) {
            count++;
        }
        return count;
    }
}
