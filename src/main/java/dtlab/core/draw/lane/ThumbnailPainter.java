package dtlab.core.draw.lane;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Surface;
import dtlab.core.text.Lang;
import java.util.Set;

/** An example's lanes at the end of its run, with no words: what the window would show, made small. */
public final class ThumbnailPainter {
    /** Lanes are laid out at this width and then scaled, so they stand as they do in the window. */
    private static final double UNITS = 620;

    /** Lines stay this many pixels wide. */
    private static final double THINNEST_PIXELS = 1.2;

    private ThumbnailPainter() {}

    /** The pixels to a unit that the surface needs, for a thumbnail this many pixels wide. */
    public static double scale(double width) {
        return width / UNITS;
    }

    /** The width and the height are in pixels, and the surface has their {@link #scale}. */
    public static void paint(
            Surface surface, Palette palette, Lang lang, PreparedRun prepared, double width, double height) {
        double scale = scale(width);
        var pen = new Pen(surface, new DrawStyle(palette, lang, THINNEST_PIXELS / scale));
        var box = new Box(0, 0, UNITS, height / scale);
        pen.fill(box, palette.panel());
        LaneOptions options =
                LaneOptions.of(prepared.experiment().presentation()).withParts(Set.of());
        new LanesPainter(pen, prepared, options, box).paint(pen, prepared.run().duration());
    }
}
