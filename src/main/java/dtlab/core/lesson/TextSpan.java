package dtlab.core.lesson;

import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    public boolean isFormula() {
        return styles.contains(Style.FORMULA);
    }

    /** A formula is given as its TeX. */
    public static String plain(List<TextSpan> spans) {
        return spans.stream().map(TextSpan::text).collect(Collectors.joining());
    }
}
