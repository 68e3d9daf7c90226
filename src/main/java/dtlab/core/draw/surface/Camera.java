package dtlab.core.draw.surface;

import dtlab.core.scene.Extent;

/** Maps a scene's units onto a stage. */
public record Camera(Box area, Extent seen) {
    /** Far enough out to be clipped, near enough for any surface to handle. */
    private static final double FAR = 20_000;

    public static Camera of(Box area, Extent wanted, boolean sameScale) {
        Extent seen = wanted.height() < 1e-9 ? wanted.including(0, wanted.top() + 1) : wanted;
        if (sameScale && area.width() > 0 && area.height() > 0) {
            double unit = Math.max(seen.width() / area.width(), seen.height() / area.height());
            double spareX = (area.width() * unit - seen.width()) / 2;
            double spareY = (area.height() * unit - seen.height()) / 2;
            seen = new Extent(seen.left() - spareX, seen.bottom() - spareY, seen.right() + spareX, seen.top() + spareY);
        }
        return new Camera(area, seen);
    }

    public double x(double across) {
        return area.x() + bounded((across - seen.left()) / seen.width() * area.width());
    }

    public double y(double up) {
        return area.bottom() - bounded((up - seen.bottom()) / seen.height() * area.height());
    }

    private static double bounded(double offset) {
        return offset > -FAR ? Math.min(FAR, offset) : -FAR;
    }
}
