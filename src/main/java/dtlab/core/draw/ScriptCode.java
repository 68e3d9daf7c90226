package dtlab.core.draw;

import dtlab.core.check.Bug;
import dtlab.core.check.lane.ScriptStudy;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.script.language.SourceHighlighter;
import dtlab.core.script.rule.Highlighter;
import dtlab.core.script.syntax.Tokenizer;
import dtlab.core.text.Strings;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The few lines of a script that its lane shows: the guilty ones with their neighbours, or else those that read dt. */
final class ScriptCode {
    private static final int MOST_LINES = 3;

    /** Deeper indents are cut to this, to leave room for the code. */
    private static final int DEEPEST = 2;

    private ScriptCode() {}

    /** Of many guilty lines, those that spoil the {@code focus} come first. */
    static List<CodeLine> of(LaneScript script, ScriptStudy study, String focus) {
        String source = script.source();
        char[] code = source.toCharArray();
        var timed = new TreeSet<Integer>();
        Tokenizer places = script.file().language().tokenizer(source);
        for (Highlighter.Span span : SourceHighlighter.of(script.file().language(), source)) {
            if (span.kind() == Highlighter.Kind.TIME) {
                timed.add(places.span(span.start(), span.end()).line());
            }
            for (int i = span.start(); i < span.end() && span.kind() == Highlighter.Kind.COMMENT; i++) {
                code[i] = code[i] == '\n' || code[i] == '\r' ? code[i] : ' ';
            }
        }
        List<String> lines =
                Strings.lines(new String(code)).map(String::stripTrailing).toList();
        List<Integer> guilty = study.check().bugs().stream()
                .sorted(Comparator.comparing(bug -> !bug.variable().equals(focus)))
                .map(Bug::line)
                .filter(line -> line >= 1 && line <= lines.size())
                .distinct()
                .limit(MOST_LINES)
                .toList();
        var shown = new TreeSet<>(guilty);
        if (guilty.size() == 1) {
            Stream.of(guilty.get(0) - 1, guilty.get(0) + 1)
                    .filter(line -> line >= 1 && line <= lines.size() && saysSomething(lines.get(line - 1)))
                    .forEach(shown::add);
        } else if (guilty.isEmpty()) {
            // A line that multiplies by dt tells more than a function's head that only receives it.
            timed.stream()
                    .filter(line -> lines.get(line - 1).matches(".*[*^/].*"))
                    .limit(MOST_LINES)
                    .forEach(shown::add);
        }
        return numbered(List.copyOf(shown), lines, guilty);
    }

    /** A bracket or an {@code end} alone does not. */
    private static boolean saysSomething(String line) {
        return line.chars().anyMatch(Character::isLetter) && !line.strip().equals("end");
    }

    private static List<CodeLine> numbered(List<Integer> shown, List<String> lines, List<Integer> guilty) {
        List<Integer> depths = shown.stream()
                .map(line -> indent(lines.get(line - 1)))
                .distinct()
                .sorted()
                .toList();
        int digits =
                shown.isEmpty() ? 0 : shown.get(shown.size() - 1).toString().length();
        return shown.stream()
                .map(number -> {
                    String line = lines.get(number - 1);
                    String text = " ".repeat(digits - number.toString().length()) + number + "  "
                            + " ".repeat(Math.min(DEEPEST, depths.indexOf(indent(line)))) + line.strip();
                    return new CodeLine(text, guilty.contains(number), number, text);
                })
                .toList();
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }
}
