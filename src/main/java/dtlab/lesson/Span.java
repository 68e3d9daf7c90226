package dtlab.lesson;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A run of words in one style. It is only ever text, whatever it looks like.
 *
 * @param link where a click on it leads, if anywhere
 */
public record Span(String text, Set<Style> styles, Optional<Link> link) {
    /** How words are set off. */
    public enum Style {
        STRONG,
        EMPHASIS,
        CODE
    }

    public static String plain(List<Span> spans) {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }
}
