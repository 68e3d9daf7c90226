package dtlab.core.script.engine;

import dtlab.core.script.syntax.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Optional;

/** Replaces the characters of a source text from {@code start} up to {@code end}. */
public record TextEdit(int start, int end, String text) {
    public static TextEdit replace(Span span, String text) {
        return new TextEdit(span.start(), span.end(), text);
    }

    public static TextEdit insert(int at, String text) {
        return new TextEdit(at, at, text);
    }

    /** Equal edits are made once. Empty if two overlap. */
    public static Optional<String> apply(String source, Collection<TextEdit> edits) {
        var ordered = new ArrayList<>(new LinkedHashSet<>(edits));
        ordered.sort(Comparator.comparingInt(TextEdit::start).thenComparingInt(TextEdit::end));
        var result = new StringBuilder();
        int copied = 0;
        for (TextEdit edit : ordered) {
            if (edit.start < copied) {
                return Optional.empty();
            }
            result.append(source, copied, edit.start).append(edit.text);
            copied = edit.end;
        }
        return Optional.of(result.append(source, copied, source.length()).toString());
    }
}
