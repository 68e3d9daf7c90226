package dtlab.core.draw.game.blaster;

import dtlab.core.draw.surface.Pen;
import dtlab.core.scene.world.blaster.Kind;
import dtlab.core.scene.world.blaster.Snapshot;

/**
 * Paints the objects on a field. One that moves without the step factor has brackets around it, and while that makes
 * its speed wrong, it is also filled with the marking colour.
 */
record SpritePainter(Pen pen, FieldScreen screen, ArcadeColours colours, Snapshot snapshot) {
    /** Radii in the field's px. */
    static final double SHIP = 16;

    private static final double DART = 9;
    private static final double STAR = 9;

    /** A rock turns by one radian in this many px of its way. */
    private static final double ROLL = 110;

    /** The colour of a kind's objects and of their trails. */
    int colour(Kind kind) {
        if (snapshot.isOffPace(kind)) {
            return colours.marked();
        }
        return switch (kind) {
            case SHIP, MISSILE -> colours.ship();
            case ROCK, PARTICLE -> colours.ink();
            case SAUCER -> colours.saucer();
            case SAUCER_MISSILE -> colours.hostile();
        };
    }

    private double lineWidth() {
        return Math.max(1, 2 * screen.scale());
    }

    void paint(Snapshot.Sprite sprite) {
        double radius = Math.max(DART, sprite.radius());
        if (sprite.kind() == Kind.SAUCER) {
            // A saucer crosses once, and so is never seen at both edges.
            paintAt(sprite, screen.x(sprite.x()), screen.y(sprite.y()), radius);
        } else {
            screen.wrapped(sprite.x(), sprite.y(), 1.1 * radius, (x, y) -> paintAt(sprite, x, y, radius));
        }
    }

    private void paintAt(Snapshot.Sprite sprite, double x, double y, double radius) {
        int colour = colour(sprite.kind());
        switch (sprite.kind()) {
            case ROCK -> rock(sprite, x, y);
            case SAUCER -> saucer(x, y, radius, colour);
            case MISSILE ->
                fill(screen.place(Shapes.DART, x, y, DART, StrictMath.atan2(sprite.vy(), sprite.vx())), colour);
            case SAUCER_MISSILE -> fill(screen.place(Shapes.STAR, x, y, STAR, 6 * sprite.age()), colour);
            default -> spark(sprite, x, y, colour);
        }
        if (sprite.kind() != Kind.PARTICLE) {
            mark(sprite.kind(), x, y, sprite.kind() == Kind.SAUCER ? 1.25 * radius : radius);
        }
    }

    private void rock(Snapshot.Sprite rock, double x, double y) {
        double travelled = Double.isFinite(rock.age()) ? rock.age() * StrictMath.hypot(rock.vx(), rock.vy()) : 0;
        double angle = rock.look() + (rock.look() % 2 == 0 ? 1 : -1) * travelled / ROLL;
        double[] outline = screen.place(Shapes.rock(rock.look()), x, y, rock.radius(), angle);
        if (snapshot.isOffPace(Kind.ROCK)) {
            fill(outline, ArcadeColours.dimmed(colours.marked(), 0.75));
        } else {
            pen.outline(outline, lineWidth(), colours.ink());
        }
    }

    private void saucer(double x, double y, double radius, int colour) {
        fill(screen.place(Shapes.HULL, x, y, radius, 0), colour);
        fill(screen.place(Shapes.DOME, x, y, radius, 0), colours.ink());
        double port = 0.2 * radius * screen.scale();
        for (int i = -1; i <= 1; i++) {
            pen.surface().fillRect(x + 2.6 * i * port - port / 2, y + 0.1 * port, port, port, ArcadeColours.SPACE);
        }
    }

    /** Sparks are too many for brackets, so marked ones are larger. */
    private void spark(Snapshot.Sprite spark, double x, double y, int colour) {
        double size = (snapshot.unscaled().containsKey(Kind.PARTICLE) ? 7 : 4) * screen.scale();
        pen.surface()
                .fillRect(x - size / 2, y - size / 2, size, size, ArcadeColours.dimmed(colour, 0.3 + spark.strength()));
    }

    /** The ship is drawn at a place of its own, since a lane may draw it between two steps. */
    void ship(double fieldX, double fieldY, boolean flicker) {
        Snapshot.Ship ship = snapshot.ship();
        screen.wrapped(fieldX, fieldY, 2 * SHIP, (x, y) -> {
            if (ship.thrusting()) {
                fill(
                        screen.place(flicker ? Shapes.SHORT_FLAME : Shapes.FLAME, x, y, SHIP, ship.angle()),
                        colours.flame());
            }
            fill(screen.place(Shapes.SHIP, x, y, SHIP, ship.angle()), colour(Kind.SHIP));
            if (ship.shielded()) {
                shield(x, y);
            }
            mark(Kind.SHIP, x, y, 1.3 * SHIP);
        });
    }

    private void shield(double x, double y) {
        double[] ring = screen.place(Shapes.RING, x, y, 1.5 * SHIP, 0);
        pen.dots(ring, 2.5 * screen.scale(), colours.ship());
    }

    /** The ghost has the ship's shape and a dim form of its colour, so it is no rock. */
    void ghost(Snapshot.Ship ghost) {
        screen.wrapped(ghost.x(), ghost.y(), SHIP, (x, y) -> {
            double[] outline = screen.place(Shapes.SHIP, x, y, SHIP, ghost.angle());
            fill(outline, ArcadeColours.dimmed(colours.ship(), 0.3));
            pen.outline(outline, 0.6 * lineWidth(), ArcadeColours.dimmed(colours.ship(), 0.8));
        });
    }

    private void mark(Kind kind, double x, double y, double radius) {
        if (!snapshot.unscaled().containsKey(kind)) {
            return;
        }
        double half = (radius + 5) * screen.scale();
        double arm = Math.min(half / 2, 9 * screen.scale());
        int colour = ArcadeColours.dimmed(colours.marked(), snapshot.isOffPace(kind) ? 1 : 0.6);
        for (int side = -1; side <= 1; side += 2) {
            double left = side < 0 ? x - half : x + half - arm;
            for (int end = -1; end <= 1; end += 2) {
                double top = end < 0 ? y - half : y + half - arm;
                pen.horizontalLine(left, left + arm, y + end * half, lineWidth(), colour);
                pen.verticalLine(x + side * half, top, top + arm, lineWidth(), colour);
            }
        }
    }

    private void fill(double[] points, int colour) {
        pen.surface().fillPolygon(points, colour);
    }
}
