package dtlab.core.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A run of words in one style. It is only ever text, whatever it looks like.
 *
 * @param link where a click on it leads, if anywhere
 */
public record TextSpan(String text, Set<Style> styles, Optional<ExperimentLink> link) {
    /** How words are set off. */
    public enum Style {
        STRONG,
        EMPHASIS,
        CODE,

        /** The text is the TeX of a formula, without its dollar signs. */
        FORMULA
    }

    private static final Pattern BEFORE_UNIT =
            Pattern.compile("(?<=\\d) (?=(?:[mµ]?s|px|FPS|Hz|kHz|%|×)(?![A-Za-z])|[秒毫像帧步次倍个])");

    public boolean isFormula() {
        return styles.contains(Style.FORMULA);
    }

    /** A formula is given as its TeX. */
    public static String plain(List<TextSpan> spans) {
        return spans.stream().map(TextSpan::text).collect(Collectors.joining());
    }

    /** The same words, with each number tied to its unit so that no line ends between them. */
    public static String unbroken(String words) {
        return BEFORE_UNIT.matcher(words).replaceAll("\u00A0");
    }

    /** The same across spans, since a figure is a span of its own and its unit starts the next. Code and formulas stay as they are. */
    public static List<TextSpan> unbroken(List<TextSpan> spans) {
        String whole = unbroken(plain(spans));
        var tied = new ArrayList<TextSpan>();
        int end = 0;
        for (TextSpan span : spans) {
            String words = whole.substring(end, end + span.text().length());
            end += words.length();
            tied.add(
                    span.isFormula() || span.styles().contains(Style.CODE)
                            ? span
                            : new TextSpan(words, span.styles(), span.link()));
        }
        return tied;
    }
}
