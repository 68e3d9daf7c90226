package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.script.LineTrace;
import dtlab.core.script.rule.Highlighter;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import java.util.List;

/** Paints a lane's listing with dt and step picked out, and beside each line the value that it left in this frame. */
final class CodePainter {
    /** Room for the values beside the lines. */
    static final double VALUE_WIDTH = 58;

    private CodePainter() {}

    /** Paints as many lines as fit, and returns their height. */
    static double paint(Pen pen, LaneMoment moment, Box box, TextStyle type, boolean withValues) {
        List<String> lines = moment.track().listing();
        int room = (int) (box.height() / type.leading());
        // The last lines of a long listing are the ones that move the block.
        int skipped = lines.size() > room ? lines.size() - room + (room > 2 ? 1 : 0) : 0;
        List<LineTrace> traces = withValues ? moment.lane().trace(moment.frame()) : List.of();
        Box rest = box;
        if (skipped > 0 && room > 2) {
            pen.text(
                    pen.say("draw.code.more", skipped),
                    rest.topPart(type.leading()),
                    Pen.LEFT,
                    TextStyle.SMALL,
                    pen.palette().muted());
            rest = rest.below(type.leading());
        }
        for (int i = skipped; i < lines.size(); i++) {
            Box row = rest.topPart(type.leading());
            String whole = Names.oneLine(lines.get(i));
            String kept = pen.width(whole, type) <= row.width() ? whole : withoutComment(whole);
            double used = line(pen, pen.fit(kept, type, row.width()), row, type);
            String value = valueAfter(traces, i + 1);
            if (used + pen.width(value, TextStyle.STRONG) + 8 <= row.width()) {
                pen.text(value, row, Pen.RIGHT, TextStyle.STRONG, pen.palette().muted());
            }
            rest = rest.below(type.leading());
        }
        return rest.y() - box.y();
    }

    /** A line without the comment after its code. */
    static String withoutComment(String line) {
        return Highlighter.of(line).stream()
                .filter(span -> span.kind() == Highlighter.Kind.COMMENT)
                .findFirst()
                .map(span -> line.substring(0, span.start()).stripTrailing())
                .filter(code -> !code.isEmpty())
                .orElse(line);
    }

    private static double line(Pen pen, String line, Box row, TextStyle type) {
        double x = row.x();
        int from = 0;
        for (Highlighter.Span span : Highlighter.of(line)) {
            if (span.kind() == Highlighter.Kind.TIME || span.kind() == Highlighter.Kind.COMMENT) {
                int colour = span.kind() == Highlighter.Kind.TIME
                        ? pen.palette().accent()
                        : pen.palette().muted();
                x += pen.text(
                        line.substring(from, span.start()),
                        x,
                        row.centreY(),
                        Pen.LEFT,
                        type,
                        pen.palette().ink());
                x += pen.text(line.substring(span.start(), span.end()), x, row.centreY(), Pen.LEFT, type, colour);
                from = span.end();
            }
        }
        return x
                + pen.text(
                        line.substring(from),
                        x,
                        row.centreY(),
                        Pen.LEFT,
                        type,
                        pen.palette().ink())
                - row.x();
    }

    private static String valueAfter(List<LineTrace> traces, int line) {
        return traces.stream()
                .filter(trace -> trace.line() == line)
                .flatMap(trace -> trace.wrote().values().stream())
                .reduce((earlier, later) -> later)
                .map(value -> "→ " + Numbers.significant(value, 4))
                .orElse("");
    }
}
