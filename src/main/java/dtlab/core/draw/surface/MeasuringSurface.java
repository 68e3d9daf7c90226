package dtlab.core.draw.surface;

import java.util.function.ToDoubleBiFunction;

/** A surface that draws nothing, for laying a picture out with some front end's widths of text. */
public record MeasuringSurface(ToDoubleBiFunction<String, TextStyle> widths) implements Surface {
    @Override
    public double width(String words, TextStyle type) {
        return widths.applyAsDouble(words, type);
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
