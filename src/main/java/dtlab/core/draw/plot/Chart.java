package dtlab.core.draw.plot;

import dtlab.core.draw.Part;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.text.Numbers;
import java.util.Arrays;
import java.util.Set;
import java.util.function.DoubleFunction;

/** What time plots and sweep plots share: a title, two labelled axes with a grid, and curves between them. */
record Chart(Box box, Axis across, Axis up, Set<Part> parts, double margin) {
    static final double TITLE = 26;
    private static final double BOTTOM = 38;
    private static final double MARKER = 11;

    /** Room for a marker on the edge of the area. */
    private static final double EDGE = 6;

    /** The margin on the left is as wide as the longest number on the vertical axis, at 8 units a character. */
    Chart(Box box, Axis across, Axis up) {
        this(box, across, up, Part.ALL);
    }

    /** A chart with only some of its words, and no room kept for the others. */
    Chart(Box box, Axis across, Axis up, Set<Part> parts) {
        this(
                box,
                across,
                up,
                parts,
                !parts.contains(Part.RULER)
                        ? EDGE
                        : 12
                                + 8
                                        * Arrays.stream(up.ticks(ticksUp(box)))
                                                .mapToInt(
                                                        tick -> number(tick, 6).length())
                                                .max()
                                                .orElse(1));
    }

    private static double ticksUp(Box box) {
        return Math.max(3, (box.height() - TITLE - BOTTOM) / 24);
    }

    Box area() {
        boolean ruled = parts.contains(Part.RULER);
        double top = parts.contains(Part.TITLE) ? TITLE + 4 : EDGE;
        return box.inset(margin, top, ruled ? 10 : EDGE, ruled ? BOTTOM : EDGE);
    }

    double x(double value) {
        return area().x() + across.share(value) * area().width();
    }

    double y(double value) {
        return area().bottom() - up.share(value) * area().height();
    }

    /** {@code tickName} words a value along the horizontal axis. */
    void axes(Pen pen, String caption, double[] ticks, DoubleFunction<String> tickName) {
        Palette palette = pen.palette();
        Box area = area();
        boolean ruled = parts.contains(Part.RULER);
        var below = new LabelPlacer(pen, new Box(box.x(), area.bottom() + 2, box.width(), 18));
        for (double tick : ticks) {
            pen.verticalLine(x(tick), area.y(), area.bottom(), 1, palette.tint(palette.grid(), 0.6));
            if (ruled) {
                below.text(
                        tickName.apply(tick),
                        x(tick),
                        area.bottom() + 11,
                        Pen.CENTRE,
                        TextStyle.SMALL,
                        palette.muted());
            }
        }
        var beside = new LabelPlacer(pen, new Box(box.x(), area.y() - 6, margin, area.height() + 8));
        for (double tick : up.ticks(ticksUp(box))) {
            pen.horizontalLine(
                    area.x(),
                    area.right(),
                    y(tick),
                    1,
                    tick == 0 ? palette.solid() : palette.tint(palette.grid(), 0.6));
            if (ruled) {
                beside.text(number(tick, 6), area.x() - 1, y(tick), Pen.RIGHT, TextStyle.SMALL, palette.muted());
            }
        }
        pen.horizontalLine(area.x(), area.right(), area.bottom(), 1, palette.solid());
        pen.verticalLine(area.x(), area.y(), area.bottom(), 1, palette.solid());
        pen.text(
                ruled ? caption : "",
                box.inset(box.width() < 240 ? 0 : margin / 2, 0, 0, 1).bottomPart(18),
                Pen.CENTRE,
                TextStyle.SMALL,
                palette.muted());
    }

    /** The title, which names the vertical axis, and a quieter remark after it if there is room. */
    static void title(Pen pen, Box box, String words, String remark) {
        Box row = box.topPart(TITLE).inset(8, 2, 6, 0);
        double used =
                pen.text(words, row, Pen.LEFT, TextStyle.HEADING, pen.palette().ink());
        Box rest = row.inset(used + 12, 0, 0, 0);
        if (pen.width(remark, TextStyle.SMALL) <= rest.width()) {
            pen.text(remark, rest, Pen.LEFT, TextStyle.SMALL, pen.palette().muted());
        }
    }

    /** A line through pairs of values, broken where one is not a number. */
    void curve(Pen pen, double[] pairs, double width, boolean dashed, int colour) {
        var points = new double[pairs.length];
        int count = 0;
        for (int i = 0; i <= pairs.length; i += 2) {
            if (i < pairs.length && !Double.isNaN(x(pairs[i]) + y(pairs[i + 1]))) {
                points[count++] = x(pairs[i]);
                points[count++] = y(pairs[i + 1]);
            } else {
                pen.stroke(Arrays.copyOf(points, count), width, dashed, colour);
                count = 0;
            }
        }
    }

    /**
     * Puts a lane's marker on its curve at about every 90 units, or on every point if they are few. Lanes take turns,
     * so that those on one curve can all be seen.
     */
    void markers(Pen pen, double[] pairs, int lane, int lanes, boolean everyPoint) {
        double gap = Math.max(90, lanes * MARKER * 1.4);
        double next = area().x() + gap * (lane + 0.5) / lanes;
        for (int i = 0; i < pairs.length; i += 2) {
            double x = x(pairs[i]);
            double y = y(pairs[i + 1]);
            if ((everyPoint || x >= next) && area().inset(-1, -1).contains(x, y)) {
                LaneMarker.fill(pen, lane, x, y, MARKER);
                next += gap * (1 + Math.floor((x - next) / gap));
            }
        }
    }

    /** Earlier lanes are drawn wider, so that one is still seen under a later one that equals it. */
    static double lineWidth(int lane, int lanes) {
        return 2 + 1.5 * (lanes - 1 - lane) / Math.max(1, lanes - 1);
    }

    /** A number in few characters: in exponent form where it is very large or very small. */
    static String number(double value, int digits) {
        if (!Double.isFinite(value)) {
            return "–";
        }
        double size = Math.abs(value);
        if (size == 0 || (size >= 1e-3 && size < 1e6)) {
            return Numbers.significant(value, digits);
        }
        return Numbers.scientific(value, 3);
    }
}
