package dtlab.web.editor;

import dtlab.core.player.editor.CodeStyles;
import dtlab.web.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.teavm.jso.dom.html.HTMLElement;

/** Coloured code, with an element for each line. Lines that stay the same are not made again. */
public final class CodeLines {
    private record Piece(String text, String classes) {}

    private record Line(List<Piece> pieces, boolean marked) {}

    private final HTMLElement element = Dom.div("code-lines");
    private final List<Line> shown = new ArrayList<>();
    private final List<HTMLElement> rows = new ArrayList<>();

    public HTMLElement element() {
        return element;
    }

    /** The {@code marked} lines, counted from 1, stand out. */
    public CodeLines show(String source, List<CodeStyles.StyledRun> runs, Set<Integer> marked) {
        List<Line> lines = lines(source, runs, marked);
        int head = 0;
        int common = Math.min(lines.size(), shown.size());
        while (head < common && lines.get(head).equals(shown.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < common && lines.get(lines.size() - 1 - tail).equals(shown.get(shown.size() - 1 - tail))) {
            tail++;
        }
        for (int i = rows.size() - tail - 1; i >= head; i--) {
            rows.remove(i).delete();
        }
        HTMLElement firstKept = tail == 0 ? null : rows.get(head);
        for (int i = head; i < lines.size() - tail; i++) {
            HTMLElement row = row(lines.get(i));
            element.insertBefore(row, firstKept);
            rows.add(i, row);
        }
        shown.clear();
        shown.addAll(lines);
        return this;
    }

    /** How far down a line is, counted from 1, in pixels. */
    int topOf(int line) {
        return rows.get(Math.max(0, Math.min(line, rows.size()) - 1)).getOffsetTop();
    }

    private static List<Line> lines(String source, List<CodeStyles.StyledRun> runs, Set<Integer> marked) {
        var lines = new ArrayList<Line>();
        lines.add(new Line(new ArrayList<>(), marked.contains(1)));
        for (CodeStyles.StyledRun run : runs) {
            String classes = String.join(" ", run.classes());
            int start = run.start();
            for (int end = start; end <= run.end(); end++) {
                if (end == run.end() || source.charAt(end) == '\n') {
                    lines.get(lines.size() - 1).pieces().add(new Piece(source.substring(start, end), classes));
                    if (end < run.end()) {
                        lines.add(new Line(new ArrayList<>(), marked.contains(lines.size() + 1)));
                    }
                    start = end + 1;
                }
            }
        }
        return lines;
    }

    private static HTMLElement row(Line line) {
        HTMLElement row = Dom.div(line.marked() ? "marked" : "");
        line.pieces().stream()
                .filter(piece -> !piece.text().isEmpty())
                .forEach(piece -> row.appendChild(Dom.element("span", piece.classes(), Dom.text(piece.text()))));
        return row;
    }
}
