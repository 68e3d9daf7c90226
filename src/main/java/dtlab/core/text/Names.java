package dtlab.core.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Finds what a user meant by a name: any letter case is accepted, and a wrong name gets a right one that is near. */
public final class Names {
    private static final int LONGEST_QUOTE = 60;
    private static final int MOST_LISTED = 100;

    private Names() {}

    /** Letter case, spaces, hyphens and underscores do not tell names apart. */
    public static String fold(String name) {
        var folded = new StringBuilder();
        for (char c : name.toLowerCase(Locale.ROOT).toCharArray()) {
            if (c != '-' && c != '_' && !Character.isSpaceChar(c) && !Character.isWhitespace(c)) {
                folded.append(c);
            }
        }
        return folded.toString();
    }

    /** The choice with this name; {@code nounKey} says what kind of thing it is, for the error. */
    public static <T> T pick(String name, Collection<T> choices, Function<T, String> nameOf, String nounKey) {
        String wanted = fold(name);
        for (T choice : choices) {
            if (fold(nameOf.apply(choice)).equals(wanted)) {
                return choice;
            }
        }
        List<String> names = choices.stream().map(nameOf).toList();
        if (names.isEmpty()) {
            throw new InputError("error.unknown.none", Message.of(nounKey), quote(name));
        }
        throw new InputError(unknown(Message.of(nounKey), name, names), "", 0, 0);
    }

    /** The choices, for a message. A rule can have thousands of variables, and only the first are named. */
    public static String listed(List<String> names) {
        return listed(names, MOST_LISTED);
    }

    public static String listed(List<String> names, int most) {
        return String.join(", ", names.stream().limit(most).map(Names::quote).toList())
                + (names.size() > most ? ", …" : "");
    }

    public static String pick(String name, Collection<String> choices, String nounKey) {
        return pick(name, choices, choice -> choice, nounKey);
    }

    /** A constant's name as users write it: in lower case, with hyphens. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The message for a name that is none of the choices. {@code kind} says what kind of thing it is. */
    public static Message unknown(Object kind, String name, List<String> names) {
        return nearest(name, names)
                .map(near -> Message.of("error.unknown", kind, quote(name), near, listed(names)))
                .orElseGet(() -> Message.of("error.unknown.far", kind, quote(name), listed(names)));
    }

    /** The name that was probably meant; empty if none is near enough for the difference to be a slip. */
    public static Optional<String> nearest(String name, Collection<String> names) {
        String wanted = fold(quote(name));
        String nearest = null;
        int fewest = Integer.MAX_VALUE;
        for (String other : names) {
            int slips = slips(wanted, fold(other));
            if (slips < fewest) {
                fewest = slips;
                nearest = other;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /**
     * The edits from one name to another, or the largest int if they change more than about a third of it. A name that
     * is cut short or has a word added counts as two edits at most.
     */
    private static int slips(String wanted, String known) {
        int edits = distance(wanted, known);
        int shorter = Math.min(wanted.length(), known.length());
        if (shorter > 2 && (known.contains(wanted) || wanted.startsWith(known) || wanted.endsWith(known))) {
            return Math.min(edits, 2);
        }
        boolean near = edits < shorter && 3 * edits <= Math.max(wanted.length(), known.length()) + 1;
        return near ? edits : Integer.MAX_VALUE;
    }

    /** A user's value cut to one short line, to be repeated in a message. */
    public static String quote(String value) {
        if (value.length() <= LONGEST_QUOTE) {
            return oneLine(value);
        }
        int cut = Character.isLowSurrogate(value.charAt(LONGEST_QUOTE)) ? LONGEST_QUOTE - 1 : LONGEST_QUOTE;
        return oneLine(value.substring(0, cut)) + "…";
    }

    /** Turns line breaks and other control characters into spaces. */
    public static String oneLine(String value) {
        char[] chars = value.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (Character.isISOControl(chars[i]) || chars[i] >= 0xFFFE) {
                chars[i] = ' ';
            }
        }
        return new String(chars);
    }

    /** Edits between two words, where swapping two neighbours is one edit. */
    private static int distance(String a, String b) {
        int[][] d = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    d[i][j] = i + j;
                    continue;
                }
                int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
                d[i][j] = Math.min(d[i - 1][j - 1] + change, Math.min(d[i - 1][j], d[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
                }
            }
        }
        return d[a.length()][b.length()];
    }
}
