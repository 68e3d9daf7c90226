package dtlab.core.scene;

/** A rectangle in a scene's own units, with y up. */
public record Extent(double left, double bottom, double right, double top) {
    public static final Extent ORIGIN = new Extent(0, 0, 0, 0);

    public double width() {
        return right - left;
    }

    public double height() {
        return top - bottom;
    }

    /** Grown to hold a point; a coordinate that is not finite is passed over. */
    public Extent including(double x, double y) {
        double keptX = Double.isFinite(x) ? x : left;
        double keptY = Double.isFinite(y) ? y : bottom;
        return new Extent(Math.min(left, keptX), Math.min(bottom, keptY), Math.max(right, keptX), Math.max(top, keptY));
    }

    /** The extent that lies a share of the way to another. */
    public Extent towards(Extent other, double share) {
        return new Extent(
                left + (other.left - left) * share,
                bottom + (other.bottom - bottom) * share,
                right + (other.right - right) * share,
                top + (other.top - top) * share);
    }
}
