package dtlab.core.draw.plot;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.text.Numbers;
import dtlab.core.time.FrameList;
import java.util.Arrays;

/** Paints frame times along a whole capture, the longest of each column, with the range in use picked out. */
public final class FrameGraphPainter {
    /** Room on the left for the scale. */
    public static final double GUTTER = 62;

    private FrameGraphPainter() {}

    /** The frames from {@code from} up to {@code to} are in use, and {@code worst} is marked. */
    public static void paint(Pen pen, FrameList frames, int from, int to, int worst, Box box) {
        Palette palette = pen.palette();
        pen.fill(box, palette.panel());
        Box area = box.inset(GUTTER, 8, 8, 8);
        int columns = Math.max(1, (int) area.width());
        double[] longest = new double[columns];
        int[] marks = {0, columns - 1, 0};
        double time = 0;
        for (int i = 0; i < frames.size(); i++) {
            int first = Math.min(columns - 1, (int) (time / frames.total() * columns));
            time += frames.get(i);
            int last = Math.min(columns - 1, (int) (time / frames.total() * columns));
            for (int column = first; column <= last; column++) {
                longest[column] = Math.max(longest[column], frames.get(i));
            }
            marks[0] = i == from ? first : marks[0];
            marks[1] = i == to - 1 ? last : marks[1];
            marks[2] = i == worst ? (first + last) / 2 : marks[2];
        }
        double top = Arrays.stream(longest).max().orElse(1);
        for (int column = 0; column < columns; column++) {
            double height = Math.max(1, longest[column] / top * area.height());
            int colour = column >= marks[0] && column <= marks[1] ? palette.accent() : palette.solid();
            pen.fill(new Box(area.x() + column, area.bottom() - height, 1.5, height), colour);
        }
        // Set off by a gap, the worst frame can be found without its colour.
        pen.verticalLine(area.x() + marks[2], area.y(), area.bottom(), 7, palette.panel());
        pen.verticalLine(
                area.x() + marks[2],
                area.bottom() - frames.get(worst) / top * area.height(),
                area.bottom(),
                3,
                palette.bad());
        var labels = new LabelPlacer(pen, box.leftPart(GUTTER));
        labels.text(Numbers.span(top), GUTTER, area.y(), Pen.RIGHT, TextStyle.SMALL, palette.muted());
        labels.text("0", GUTTER, area.bottom(), Pen.RIGHT, TextStyle.SMALL, palette.muted());
    }
}
