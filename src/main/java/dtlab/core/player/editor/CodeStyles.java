package dtlab.core.player.editor;

import dtlab.core.script.language.SourceHighlighter;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.rule.Highlighter;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Strings;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The style classes of the characters of a rule or a script: its highlighting, and the underline of an error. */
public final class CodeStyles {
    /** From here on, characters are missing from the code font. */
    private static final char FIRST_CJK = '\u2e80';

    /** Characters of one style, from {@code start} up to but not including {@code end}. */
    public record StyledRun(int start, int end, List<String> classes) {}

    private record Range(int start, int end) {}

    private CodeStyles() {}

    /** With no language, the source is a rule. */
    public static List<StyledRun> of(String source, Optional<SourceLanguage> language, Optional<InputError> problem) {
        return of(
                source,
                language.map(it -> SourceHighlighter.of(it, source)).orElseGet(() -> Highlighter.of(source)),
                problem);
    }

    /** The runs cover the whole source, in order. */
    public static List<StyledRun> of(String source, List<Highlighter.Span> highlights, Optional<InputError> problem) {
        var kinds = new String[source.length()];
        Arrays.fill(kinds, "plain");
        for (Highlighter.Span span : highlights) {
            Arrays.fill(kinds, span.start(), span.end(), Names.of(span.kind()));
        }
        Range mistake = problem.map(error -> mistake(source, error)).orElse(new Range(0, 0));
        var runs = new ArrayList<StyledRun>();
        for (int start = 0, end; start < source.length(); start = end) {
            boolean cjk = source.charAt(start) >= FIRST_CJK;
            end = start + 1;
            while (end < source.length()
                    && kinds[end].equals(kinds[start])
                    && (source.charAt(end) >= FIRST_CJK) == cjk
                    && end != mistake.start()
                    && end != mistake.end()) {
                end++;
            }
            var classes = new ArrayList<>(List.of(kinds[start]));
            if (cjk) {
                classes.add("cjk");
            }
            if (start >= mistake.start() && start < mistake.end()) {
                classes.add("mistake");
            }
            runs.add(new StyledRun(start, end, classes));
        }
        return runs;
    }

    /** What is said under the code about its error. */
    public static Text explain(InputError error) {
        return error.line() == 0 ? error.reason() : Message.of("editor.error", error.line(), error.reason());
    }

    /** The word or sign at an error's place. Where something is missing, it is the last one before the gap. */
    private static Range mistake(String source, InputError error) {
        if (error.line() == 0 || source.isBlank()) {
            return new Range(0, 0);
        }
        int lineStart = Strings.lines(source)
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
        return new Range(start, end);
    }

    private static boolean inWord(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '.';
    }
}
