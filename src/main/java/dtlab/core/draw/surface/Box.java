package dtlab.core.draw.surface;

/** A rectangle on a surface. */
public record Box(double x, double y, double width, double height) {
    public Box {
        width = Math.max(0, width);
        height = Math.max(0, height);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centreX() {
        return x + width / 2;
    }

    public double centreY() {
        return y + height / 2;
    }

    public Box inset(double left, double top, double right, double bottom) {
        return new Box(x + left, y + top, width - left - right, height - top - bottom);
    }

    public Box inset(double sideways, double upAndDown) {
        return inset(sideways, upAndDown, sideways, upAndDown);
    }

    public Box leftPart(double size) {
        return new Box(x, y, size, height);
    }

    public Box rightPart(double size) {
        return new Box(right() - size, y, size, height);
    }

    public Box topPart(double size) {
        return new Box(x, y, width, size);
    }

    public Box bottomPart(double size) {
        return new Box(x, bottom() - size, width, size);
    }

    public Box below(double size) {
        return inset(0, size, 0, 0);
    }

    /** The least box that holds both. */
    public Box union(Box other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** What both hold, which has no area if they do not overlap. */
    public Box intersection(Box other) {
        double left = Math.max(x, other.x);
        double top = Math.max(y, other.y);
        return new Box(left, top, Math.min(right(), other.right()) - left, Math.min(bottom(), other.bottom()) - top);
    }

    /** The whole pixels that it touches at a zoom. Each edge is rounded by itself, so shared edges stay shared. */
    public Box inPixels(double zoom) {
        double left = Math.floor(x * zoom + 1e-6);
        double top = Math.floor(y * zoom + 1e-6);
        return new Box(left, top, Math.ceil(right() * zoom - 1e-6) - left, Math.ceil(bottom() * zoom - 1e-6) - top);
    }

    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX <= right() && pointY >= y && pointY <= bottom();
    }

    public boolean overlaps(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
}
