package dtlab.core.draw.lane;

import dtlab.core.draw.CodeLine;
import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.script.LineTrace;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Paints a lane's code. The lines that set it apart are lit, and they are the last to be left out. */
final class CodePainter {
    /** Room for the values beside the lines. */
    static final double VALUE_WIDTH = 64;

    private static final double INDENT = 4;
    private static final int MOST_WRAPPED = 3;

    private static final Pattern SPARE_SPACE = Pattern.compile(" (?=[-+=<>&|{(])|(?<=[-+=<>&|{)]) ");

    private CodePainter() {}

    static double leading(TextStyle style) {
        return style.leading() + (style.size() > TextStyle.CODE.size() ? 1 : 0);
    }

    static void paint(Pen pen, LaneMoment moment, Box box, TextStyle style, LaneOptions.Detail detail) {
        // A setting may be the very thing that a student is asked for.
        List<CodeLine> all = moment.track().code().stream()
                .filter(line -> line.number() > 0 || detail != LaneOptions.Detail.BLANK)
                .toList();
        int room = (int) Math.round(box.height() / leading(style));
        List<CodeLine> shown =
                chosen(moment.track().isAmongScripts() ? wrapped(pen, all, style, box.width()) : all, room);
        List<LineTrace> traces =
                detail == LaneOptions.Detail.FULL ? moment.lane().trace(moment.frame()) : List.of();
        Box rest = box;
        for (int i = 0; i < shown.size(); i++) {
            CodeLine line = shown.get(i);
            Box row = rest.topPart(leading(style));
            if (line.lit()) {
                pen.fill(
                        row.inset(0, 0.5),
                        pen.palette().tint(pen.palette().lane(moment.track().index()), 0.17));
            }
            Box words = row.inset(INDENT, 0, 2, 0);
            String text = fitted(pen, line, style, words.width());
            double used = pen.text(
                    text,
                    words.x(),
                    words.centreY(),
                    Pen.LEFT,
                    style,
                    pen.palette().ink());
            String value = valueAfter(traces, line.number());
            String aside = value.isEmpty()
                            && i == shown.size() - 1
                            && shown.size() < all.size()
                            && moment.lane().setup().script().isEmpty()
                    ? pen.say("draw.code.more", all.size() - shown.size())
                    : value;
            if (used + pen.width(aside, TextStyle.SMALL) + 8 <= words.width()) {
                pen.text(aside, words, Pen.RIGHT, TextStyle.SMALL, pen.palette().muted());
            }
            rest = rest.below(leading(style));
        }
    }

    /** A lit line that cannot be made to fit goes on in further rows, since any part of it may be the bug. */
    static List<CodeLine> wrapped(Pen pen, List<CodeLine> lines, TextStyle style, double width) {
        var rows = new ArrayList<CodeLine>();
        for (CodeLine line : lines) {
            if (!line.lit() || leastWidth(pen, line.bare(), style) <= width) {
                rows.add(line);
                continue;
            }
            String rest = Names.oneLine(line.bare());
            for (int row = 0; row < MOST_WRAPPED && !rest.isBlank(); row++) {
                int fits = pen.fit(rest, style, width - INDENT - 2).length();
                int end = fits >= rest.length() || row == MOST_WRAPPED - 1 ? rest.length() : breakBefore(rest, fits);
                rows.add(new CodeLine(rest.substring(0, end), true, line.number(), rest.substring(0, end)));
                rest = end == rest.length() ? "" : "    " + rest.substring(end).strip();
            }
        }
        return rows;
    }

    /** After a space, a bracket or a dot, unless that would leave the row half empty. */
    private static int breakBefore(String text, int limit) {
        for (int at = limit - 1; at > limit / 2; at--) {
            if (" (.,".indexOf(text.charAt(at - 1)) >= 0) {
                return at;
            }
        }
        return Math.max(0, limit - 1);
    }

    /** The lit lines first, and then the last ones, which are those that move the block. They stay in order. */
    private static List<CodeLine> chosen(List<CodeLine> lines, int room) {
        if (lines.size() <= room) {
            return lines;
        }
        return IntStream.range(0, lines.size())
                .boxed()
                .sorted(Comparator.comparing((Integer i) -> !lines.get(i).lit())
                        .thenComparing(i -> lines.get(i).lit() ? i : -i))
                .limit(room)
                .sorted()
                .map(lines::get)
                .toList();
    }

    /** A line that is too long loses its comment, then the spaces in its products, then the others, then its end. */
    private static String fitted(Pen pen, CodeLine line, TextStyle style, double room) {
        String whole = Names.oneLine(line.text());
        if (pen.width(whole, style) <= room) {
            return whole;
        }
        String bare = Names.oneLine(line.bare());
        return Stream.of(bare, tight(bare))
                .filter(form -> pen.width(form, style) <= room)
                .findFirst()
                .orElseGet(() -> pen.fit(tightest(bare), style, room));
    }

    private static String tight(String line) {
        return line.replace(" * ", "*").replace(" / ", "/").replace(", ", ",");
    }

    private static String tightest(String line) {
        return SPARE_SPACE.matcher(tight(line)).replaceAll("");
    }

    /** The narrowest box in which a line is shown whole. */
    static double leastWidth(Pen pen, String line, TextStyle style) {
        return pen.width(tightest(line), style) + INDENT + 2;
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
