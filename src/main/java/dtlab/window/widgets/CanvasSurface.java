package dtlab.window.widgets;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.MeasuringSurface;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Surface;
import dtlab.core.draw.surface.TextStyle;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** A JavaFX canvas as a {@link Surface}. Rectangles and clips land on whole pixels, which is sharp and much faster. */
public record CanvasSurface(GraphicsContext graphics, double zoom) implements Surface {
    private static final Box FIRST_QUADRANT = new Box(0, 0, 1 << 20, 1 << 20);

    public static Color colour(int argb) {
        return Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, (argb >>> 24) / 255.0);
    }

    /** A pen for laying out with the window's text widths.  */
    public static Pen measuringPen(DrawStyle style) {
        return new Pen(new MeasuringSurface(Fonts::width), style);
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {
        if (width > 0 && height > 0) {
            graphics.setFill(colour(colour));
            graphics.fillRect(
                    Math.rint(x * zoom),
                    Math.rint(y * zoom),
                    Math.max(1, Math.rint(width * zoom)),
                    Math.max(1, Math.rint(height * zoom)));
        }
    }

    @Override
    public void fillPolygon(double[] points, int colour) {
        graphics.setFill(colour(colour));
        trace(points);
        graphics.fill();
    }

    @Override
    public void stroke(double[] points, double width, boolean dashed, int colour) {
        graphics.setStroke(colour(colour));
        graphics.setLineWidth(width * zoom);
        graphics.setLineJoin(javafx.scene.shape.StrokeLineJoin.BEVEL);
        graphics.setLineCap(javafx.scene.shape.StrokeLineCap.BUTT);
        graphics.setLineDashes(dashed ? new double[] {6 * zoom, 4 * zoom} : new double[0]);
        trace(points);
        graphics.stroke();
    }

    private void trace(double[] points) {
        graphics.beginPath();
        graphics.moveTo(points[0] * zoom, points[1] * zoom);
        for (int i = 2; i < points.length; i += 2) {
            graphics.lineTo(points[i] * zoom, points[i + 1] * zoom);
        }
    }

    @Override
    public void text(String words, double x, double baseline, TextStyle type, int colour) {
        graphics.setFill(colour(colour));
        graphics.setFont(Fonts.of(type.face(), type.size() * zoom));
        graphics.fillText(words, Math.rint(x * zoom), Math.rint(baseline * zoom));
    }

    @Override
    public double width(String words, TextStyle type) {
        return Fonts.width(words, type);
    }

    @Override
    public void clip(Box box) {
        graphics.save();
        graphics.beginPath();
        // JavaFX takes a rectangle with a negative corner for a general shape, which is ten times slower to clip to.
        Box pixels = box.inPixels(zoom).intersection(FIRST_QUADRANT);
        graphics.rect(pixels.x(), pixels.y(), pixels.width(), pixels.height());
        graphics.clip();
    }

    @Override
    public void unclip() {
        graphics.restore();
    }
}
