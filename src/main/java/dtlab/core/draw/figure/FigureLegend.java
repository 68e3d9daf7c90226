package dtlab.core.draw.figure;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;

/** Paints the legend that lets a figure be read with no other explanation. */
final class FigureLegend {
    private static final double SYMBOL = 22;
    private static final double ROW = 19;

    private FigureLegend() {}

    /** Paints the entries in as many rows as they need, and returns their height. */
    static double paint(Pen pen, PreparedRun prepared, Box box) {
        Palette palette = pen.palette();
        var entries = new LinkedHashMap<String, Consumer<Box>>();
        entries.put("block", at -> pen.fill(at.inset(2, 3.5), palette.muted()));
        entries.put(
                prepared.tracks().get(0).lane().ghostCaveat().isEmpty() ? "ghost" : "reference",
                at -> pen.frame(at.inset(1, 2.5), 1.75, palette.ink()));
        entries.put(
                "marks",
                at -> DoubleStream.of(2, 8, 14)
                        .forEach(x -> pen.verticalLine(at.x() + x, at.y() + 6, at.bottom() - 6, 2.5, palette.muted())));
        entries.put("error", at -> pen.text("±", at, Pen.CENTRE, TextStyle.STRONG, palette.bad()));
        double x = box.x();
        double y = box.y();
        for (Map.Entry<String, Consumer<Box>> entry : entries.entrySet()) {
            String words = pen.say("figure.key." + entry.getKey());
            double width = SYMBOL + pen.width(words, TextStyle.SMALL);
            if (x + width > box.right()) {
                x = box.x();
                y += ROW;
            }
            entry.getValue().accept(new Box(x, y, 16, ROW));
            pen.text(words, x + SYMBOL, y + ROW / 2, Pen.LEFT, TextStyle.SMALL, palette.ink());
            x += width + 18;
        }
        return y + ROW - box.y();
    }
}
