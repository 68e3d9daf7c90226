package dtlab.core.draw.game.blaster;

import dtlab.core.draw.surface.Box;
import dtlab.core.scene.world.blaster.Field;

/** Where a field is on a stage. It is the same for all lanes. */
record FieldScreen(Field field, Box box) {
    /** To fill a stage, the field may be stretched by this factor in one direction. More would show in a turning ship. */
    private static final double MOST_STRETCH = 1.18;

    /** Draws one copy of a thing, around a point on the surface. */
    @FunctionalInterface
    interface Copy {
        void at(double x, double y);
    }

    static FieldScreen of(Field field, Box room) {
        double aspect = field.halfWidth() / field.halfHeight();
        double width = Math.min(room.width(), Math.ceil(room.height() * aspect * MOST_STRETCH));
        double height = Math.min(room.height(), Math.ceil(room.width() / aspect * MOST_STRETCH));
        return new FieldScreen(
                field,
                new Box(
                        room.x() + Math.floor((room.width() - width) / 2),
                        room.y() + Math.floor((room.height() - height) / 2),
                        width,
                        height));
    }

    double scaleX() {
        return box.width() / (2 * field.halfWidth());
    }

    double scaleY() {
        return box.height() / (2 * field.halfHeight());
    }

    /** Units for one px of the field, for sizes that have no direction. */
    double scale() {
        return (scaleX() + scaleY()) / 2;
    }

    double x(double fieldX) {
        return box.centreX() + field.wrapX(fieldX) * scaleX();
    }

    double y(double fieldY) {
        return box.centreY() - field.wrapY(fieldY) * scaleY();
    }

    /** Draws a thing, and again at the opposite edge where it reaches over one. */
    void wrapped(double fieldX, double fieldY, double radius, Copy copy) {
        double x = x(fieldX);
        double y = y(fieldY);
        Box reach = box.inset(-radius * scaleX(), -radius * scaleY());
        for (int column = -1; column <= 1; column++) {
            for (int row = -1; row <= 1; row++) {
                if (reach.contains(x + column * box.width(), y + row * box.height())) {
                    copy.at(x + column * box.width(), y + row * box.height());
                }
            }
        }
    }

    /** A shape of radius 1, scaled to a radius in px, turned anticlockwise and put around a point on the surface. */
    double[] place(double[] shape, double x, double y, double radius, double angle) {
        double cos = StrictMath.cos(angle) * radius;
        double sin = StrictMath.sin(angle) * radius;
        double[] points = new double[shape.length];
        for (int i = 0; i < shape.length; i += 2) {
            points[i] = x + (shape[i] * cos - shape[i + 1] * sin) * scaleX();
            points[i + 1] = y - (shape[i] * sin + shape[i + 1] * cos) * scaleY();
        }
        return points;
    }
}
