package dtlab.window.editor;

import dtlab.core.script.rule.Highlighter;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.IndexRange;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** The style classes of the characters of a rule or a script: its highlighting, and the underline of an error. */
final class RuleStyles {
    /** From here on, characters are missing from the code font. */
    private static final char FIRST_CJK = '\u2e80';

    private RuleStyles() {}

    static StyleSpans<Collection<String>> of(String source, Optional<InputError> problem) {
        return of(source, Highlighter.of(source), problem);
    }

    static StyleSpans<Collection<String>> of(
            String source, List<Highlighter.Span> highlights, Optional<InputError> problem) {
        var kinds = new String[source.length()];
        Arrays.fill(kinds, "plain");
        for (Highlighter.Span span : highlights) {
            Arrays.fill(kinds, span.start(), span.end(), Names.of(span.kind()));
        }
        IndexRange mistake = problem.map(error -> mistake(source, error)).orElse(new IndexRange(0, 0));
        var spans = new StyleSpansBuilder<Collection<String>>().add(List.of(), 0);
        for (int start = 0, end; start < source.length(); start = end) {
            boolean cjk = source.charAt(start) >= FIRST_CJK;
            end = start + 1;
            while (end < source.length()
                    && kinds[end].equals(kinds[start])
                    && (source.charAt(end) >= FIRST_CJK) == cjk
                    && end != mistake.getStart()
                    && end != mistake.getEnd()) {
                end++;
            }
            var classes = new ArrayList<>(List.of(kinds[start]));
            if (cjk) {
                classes.add("cjk");
            }
            if (start >= mistake.getStart() && start < mistake.getEnd()) {
                classes.add("mistake");
            }
            spans.add(classes, end - start);
        }
        return spans.create();
    }

    /** The word or sign at an error's place. Where something is missing, it is the last one before the gap. */
    static IndexRange mistake(String source, InputError error) {
        if (error.line() == 0 || source.isBlank()) {
            return new IndexRange(0, 0);
        }
        int lineStart = source.lines()
                .limit(error.line() - 1L)
                .mapToInt(line -> line.length() + 1)
                .sum();
        int start = Math.min(source.length() - 1, lineStart + Math.max(0, error.column() - 1));
        while (start > 0 && Character.isWhitespace(source.charAt(start))) {
            start--;
        }
        int end = start + 1;
        while (end < source.length()
                && (Character.isLowSurrogate(source.charAt(end))
                        || (inWord(source.charAt(start)) && inWord(source.charAt(end))))) {
            end++;
        }
        return new IndexRange(start, end);
    }

    private static boolean inWord(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '.';
    }
}
