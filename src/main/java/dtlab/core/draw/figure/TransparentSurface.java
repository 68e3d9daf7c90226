package dtlab.core.draw.figure;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Surface;
import dtlab.core.draw.surface.TextStyle;
import java.util.List;

/** A surface on which nothing is filled in the background colour and no stage has a sky, so the page shows through. */
record TransparentSurface(Surface surface, int background, List<Box> stages, int sky) implements Surface {
    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {
        // The block's eyes and the inside of a magnifier have the sky's colour too, and they stay.
        boolean isSky = colour == sky && stages.contains(new Box(x, y, width, height));
        if (colour != background && !isSky) {
            surface.fillRect(x, y, width, height, colour);
        }
    }

    @Override
    public void fillPolygon(double[] points, int colour) {
        surface.fillPolygon(points, colour);
    }

    @Override
    public void stroke(double[] points, double width, boolean dashed, int colour) {
        surface.stroke(points, width, dashed, colour);
    }

    @Override
    public void text(String words, double x, double baseline, TextStyle type, int colour) {
        surface.text(words, x, baseline, type, colour);
    }

    @Override
    public double width(String words, TextStyle type) {
        return surface.width(words, type);
    }

    @Override
    public void clip(Box box) {
        surface.clip(box);
    }

    @Override
    public void unclip() {
        surface.unclip();
    }
}
