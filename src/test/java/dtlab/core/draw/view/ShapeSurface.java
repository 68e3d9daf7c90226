package dtlab.core.draw.view;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.InkSurface;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Surface;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.scene.Extent;
import dtlab.core.text.Lang;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Keeps the bounds and colour of every shape that a view paints. */
public final class ShapeSurface implements Surface {
    /** A filled shape or a line. */
    public record Shape(Box bounds, int colour, boolean filled) {}

    public final List<Shape> shapes = new ArrayList<>();
    private final InkSurface ink = new InkSurface();

    /** One lane's picture with no text, in a box of 600 by 400. */
    public static ShapeSurface of(View view, PreparedRun prepared, int lane, double seconds) {
        var surface = new ShapeSurface();
        view.prepare(prepared, Set.of())
                .paint(
                        new Pen(surface, DrawStyle.of(Palette.LIGHT, Lang.EN)),
                        view.momentAt(prepared.tracks().get(lane), seconds),
                        new Box(0, 0, 600, 400),
                        0);
        return surface;
    }

    public List<Box> filledWith(int colour) {
        return shapes.stream()
                .filter(shape -> shape.filled() && shape.colour() == colour)
                .map(Shape::bounds)
                .toList();
    }

    /** The last shape that is filled with a lane's own colour. */
    public Box block(int lane) {
        List<Box> boxes = filledWith(Palette.LIGHT.lane(lane));
        return boxes.get(boxes.size() - 1);
    }

    private static Box bounds(double[] points) {
        var extent = new Extent(points[0], points[1], points[0], points[1]);
        for (int i = 0; i < points.length; i += 2) {
            extent = extent.including(points[i], points[i + 1]);
        }
        return new Box(extent.left(), extent.bottom(), extent.width(), extent.height());
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {
        shapes.add(new Shape(new Box(x, y, width, height), colour, true));
    }

    @Override
    public void fillPolygon(double[] points, int colour) {
        shapes.add(new Shape(bounds(points), colour, true));
    }

    @Override
    public void stroke(double[] points, double width, boolean dashed, int colour) {
        shapes.add(new Shape(bounds(points), colour, false));
    }

    @Override
    public void text(String words, double x, double baseline, TextStyle type, int colour) {
        throw new AssertionError("text was not asked for: " + words);
    }

    @Override
    public double width(String words, TextStyle type) {
        return ink.width(words, type);
    }

    @Override
    public void clip(Box box) {}

    @Override
    public void unclip() {}
}
