package dtlab.experiment;

import dtlab.text.Phrase;
import dtlab.text.Text;

/**
 * How an experiment is shown. None of it changes a result.
 *
 * @param hint the line above the lanes that says what to try, or empty
 */
public record Presentation(Text title, Text hint, Layout layout) {
    public static final Presentation PLAIN = new Presentation(Text.EMPTY, Text.EMPTY, Layout.ROWS);

    public Presentation withTitle(Text words) {
        return new Presentation(Phrase.of(words), hint, layout);
    }

    public Presentation withHint(Text words) {
        return new Presentation(title, Phrase.of(words), layout);
    }

    public Presentation withLayout(Layout value) {
        return new Presentation(title, hint, value);
    }
}
