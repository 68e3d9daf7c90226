package dtlab.core.draw.script;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Surface;
import dtlab.core.draw.surface.TextStyle;

/** Draws shapes stretched, then turned clockwise by {@code radians}, and then moved. Lines keep their width, and text is only moved. */
record PlacedSurface(Surface under, double x, double y, double radians, double scaleX, double scaleY)
        implements Surface {
    private double[] placed(double[] points) {
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        double[] placed = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            placed[i] = x + points[i] * scaleX * cos - points[i + 1] * scaleY * sin;
            placed[i + 1] = y + points[i] * scaleX * sin + points[i + 1] * scaleY * cos;
        }
        return placed;
    }

    @Override
    public void fillRect(double left, double top, double width, double height, int colour) {
        fillPolygon(
                new double[] {left, top, left + width, top, left + width, top + height, left, top + height}, colour);
    }

    @Override
    public void fillPolygon(double[] points, int colour) {
        under.fillPolygon(placed(points), colour);
    }

    @Override
    public void stroke(double[] points, double width, boolean dashed, int colour) {
        under.stroke(placed(points), width, dashed, colour);
    }

    @Override
    public void text(String words, double left, double baseline, TextStyle type, int colour) {
        under.text(words, x + left, y + baseline, type, colour);
    }

    @Override
    public double width(String words, TextStyle type) {
        return under.width(words, type);
    }

    @Override
    public void clip(Box box) {
        under.clip(new Box(x + box.x(), y + box.y(), box.width(), box.height()));
    }

    @Override
    public void unclip() {
        under.unclip();
    }
}
