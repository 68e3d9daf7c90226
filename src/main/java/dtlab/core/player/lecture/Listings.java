package dtlab.core.player.lecture;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dtlab.core.player.lecture.ListingLine.Mark;
import dtlab.core.text.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fits code to slides. A long line is wrapped and long code is paged. Where two versions are compared, the lines that
 * are far from any change are folded away first.
 */
final class Listings {
    /** The most unchanged lines that are kept on each side of a change, once folding is needed. */
    private static final int MOST_CONTEXT = 6;

    private static final ListingLine FOLD = new ListingLine("...", Mark.FOLDED);

    private static final List<String> COMMENTS = List.of("// ", "# ");

    private Listings() {}

    static List<List<ListingLine>> of(String code) {
        return pages(marked(lines(code), Mark.SAME));
    }

    /** The first version, with the lines marked that the second takes out. */
    static List<List<ListingLine>> before(String first, String second) {
        return pages(without(Mark.ADDED, difference(first, second)));
    }

    /** The second version with its new lines marked, and the lines that they replace if one slide has room for both. */
    static List<List<ListingLine>> after(String first, String second) {
        List<ListingLine> both = difference(first, second);
        List<List<ListingLine>> pages = pages(both);
        return pages.size() == 1 ? pages : pages(without(Mark.REMOVED, both));
    }

    private static List<String> lines(String code) {
        return Strings.lines(code.stripTrailing())
                .map(line -> line.replace("\t", "    ").stripTrailing())
                .toList();
    }

    private static List<ListingLine> marked(List<String> lines, Mark mark) {
        return lines.stream()
                .map(line -> new ListingLine(line, line.isEmpty() && mark == Mark.ADDED ? Mark.SAME : mark))
                .filter(line -> !(line.text().isEmpty() && line.isChanged()))
                .toList();
    }

    private static List<ListingLine> without(Mark mark, List<ListingLine> lines) {
        return lines.stream().filter(line -> line.mark() != mark).toList();
    }

    private static List<ListingLine> difference(String first, String second) {
        List<String> old = lines(first);
        var both = new ArrayList<ListingLine>();
        int next = 0;
        for (AbstractDelta<String> delta : DiffUtils.diff(old, lines(second)).getDeltas()) {
            both.addAll(marked(old.subList(next, delta.getSource().getPosition()), Mark.SAME));
            both.addAll(marked(delta.getSource().getLines(), Mark.REMOVED));
            both.addAll(marked(delta.getTarget().getLines(), Mark.ADDED));
            next = delta.getSource().getPosition() + delta.getSource().size();
        }
        both.addAll(marked(old.subList(next, old.size()), Mark.SAME));
        return both;
    }

    private static List<List<ListingLine>> pages(List<ListingLine> lines) {
        List<ListingLine> rows = wrapped(lines);
        if (rows.size() > SlideSize.ROWS) {
            List<ListingLine> dense =
                    lines.stream().filter(line -> !line.text().isEmpty()).toList();
            rows = wrapped(dense);
            boolean compared = dense.stream().anyMatch(ListingLine::isChanged);
            for (int context = MOST_CONTEXT; compared && context >= 1 && rows.size() > SlideSize.ROWS; context--) {
                rows = wrapped(folded(dense, context));
            }
        }
        return SlideSize.pages(rows, SlideSize.ROWS);
    }

    /** The head of a function stays, since the callback that a line is in is half of what it means. */
    private static List<ListingLine> folded(List<ListingLine> lines, int context) {
        var kept = new boolean[lines.size()];
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).isChanged()) {
                for (int near = Math.max(0, i - context); near <= Math.min(lines.size() - 1, i + context); near++) {
                    kept[near] = true;
                }
                keepEnclosing(lines, i, kept);
            }
        }
        var shown = new ArrayList<ListingLine>();
        for (int i = 0; i < lines.size(); i++) {
            boolean startsGap = i == 0 || kept[i - 1];
            boolean endsGap = i == lines.size() - 1 || kept[i + 1];
            if (kept[i] || (startsGap && endsGap)) {
                shown.add(lines.get(i));
            } else if (startsGap) {
                shown.add(FOLD);
            }
        }
        return shown;
    }

    private static void keepEnclosing(List<ListingLine> lines, int index, boolean[] kept) {
        int depth = indent(lines.get(index).text());
        for (int i = index - 1; i >= 0 && depth > 0; i--) {
            String text = lines.get(i).text();
            if (indent(text) < depth) {
                kept[i] = true;
                // A brace on a line of its own belongs to the line above.
                depth = text.strip().equals("{") ? depth : indent(text);
            }
        }
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }

    /** Code that is too wide and is indented by fours is first indented by twos. */
    private static List<ListingLine> wrapped(List<ListingLine> lines) {
        boolean halve = lines.stream().anyMatch(line -> SlideSize.columns(line.text()) > SlideSize.COLUMNS)
                && lines.stream().allMatch(line -> indent(line.text()) % 4 == 0);
        var rows = new ArrayList<ListingLine>();
        for (ListingLine line : lines) {
            String rest = line.text().substring(halve ? indent(line.text()) / 2 : 0);
            String hang = " ".repeat(Math.min(indent(rest) + 4, SlideSize.COLUMNS / 2));
            while (SlideSize.columns(rest) > SlideSize.COLUMNS) {
                int cut = breakAt(rest, hang.length() + COMMENTS.get(0).length());
                String head = rest.substring(0, cut);
                rows.add(new ListingLine(head.stripTrailing(), line.mark()));
                // The rest of a comment must not look like code.
                String comment =
                        COMMENTS.stream().filter(head::contains).findFirst().orElse("");
                rest = hang + comment + rest.substring(cut).stripLeading();
            }
            rows.add(new ListingLine(rest, line.mark()));
        }
        return rows;
    }

    /** Before a comment if one starts in the row, else after its last space or bracket, else at its end. */
    private static int breakAt(String line, int least) {
        int end = 0;
        for (int used = SlideSize.columns(line.charAt(0));
                used <= SlideSize.COLUMNS;
                used += SlideSize.columns(line.charAt(end))) {
            end++;
        }
        int last = Character.isLowSurrogate(line.charAt(end)) ? end - 1 : end;
        int[] places = IntStream.rangeClosed(Math.max(least, indent(line)) + 1, last)
                .filter(i -> line.charAt(i) == ' ' || " (，；".indexOf(line.charAt(i - 1)) >= 0)
                .toArray();
        return IntStream.of(places)
                .filter(i -> COMMENTS.stream().anyMatch(start -> line.startsWith(start, i)))
                .findFirst()
                .orElse(places.length == 0 ? last : places[places.length - 1]);
    }
}
