package dtlab.core.text;

import java.util.List;
import java.util.stream.Collectors;

/** Words whose language is chosen only when they are shown. */
@FunctionalInterface
public interface Text {
    Text EMPTY = of("");

    String in(Lang lang);

    /** The same words in every language. */
    static Text of(String words) {
        return new BilingualText(words, words);
    }

    static Text join(String separator, List<? extends Text> parts) {
        return lang -> parts.stream().map(part -> part.in(lang)).collect(Collectors.joining(separator));
    }

    default boolean isEmpty() {
        return in(Lang.EN).isEmpty() && in(Lang.ZH).isEmpty();
    }
}
