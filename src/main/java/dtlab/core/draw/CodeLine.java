package dtlab.core.draw;

import dtlab.core.script.rule.Highlighter;

/**
 * A line of the code that a lane shows.
 *
 * @param lit whether it sets this lane apart from the others, or is a planted bug
 * @param number its place in the lane's listing, from 1; 0 for a line that stands for a setting
 * @param bare the text without a comment after its code
 */
public record CodeLine(String text, boolean lit, int number, String bare) {
    /** A line of a rule, or one that stands for a setting. */
    public CodeLine(String text, boolean lit, int number) {
        this(text, lit, number, withoutComment(text));
    }

    private static String withoutComment(String line) {
        return Highlighter.of(line).stream()
                .filter(span -> span.kind() == Highlighter.Kind.COMMENT)
                .findFirst()
                .map(span -> line.substring(0, span.start()).stripTrailing())
                .filter(code -> !code.isEmpty())
                .orElse(line);
    }
}
