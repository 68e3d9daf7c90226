package dtlab.export.font;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Surface;
import dtlab.core.draw.surface.TextStyle;

/** A surface that draws nothing, for laying out a figure. Its widths are those of every exported format. */
public final class TextMeasure implements Surface {
    private TextMeasure() {}

    public static Surface surface() {
        return new TextMeasure();
    }

    @Override
    public double width(String words, TextStyle type) {
        return Glyph.width(words, type);
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {}

    @Override
    public void fillPolygon(double[] points, int colour) {}

    @Override
    public void stroke(double[] points, double width, boolean dashed, int colour) {}

    @Override
    public void text(String words, double x, double baseline, TextStyle type, int colour) {}

    @Override
    public void clip(Box box) {}

    @Override
    public void unclip() {}
}
