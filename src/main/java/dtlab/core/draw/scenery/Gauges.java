package dtlab.core.draw.scenery;

import dtlab.core.draw.Pose;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Sprites;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.scenery.Property;

/** The things that show one number as it is now. */
final class Gauges {
    /** Half of what a pointer's view takes in, in degrees. */
    private static final double HALF_VIEW = 17;

    private static final int ARC_POINTS = 40;

    /** The line of a pointer's turning is drawn for at most this many degrees. */
    private static final double LONGEST_TURN = 4 * 360;

    private Gauges() {}

    static void bar(Actor actor) {
        Pen pen = actor.pen();
        Box area = actor.area();
        var bar = new Box(area.x(), area.bottom() - actor.size(), area.width(), actor.size());
        double edge = Math.max(2, actor.size() / 16);
        Box inside = bar.inset(2 * edge, 2 * edge);
        pen.fill(bar, actor.palette().panel());
        pen.fill(inside.leftPart(inside.width() * share(actor.now())), actor.colour());
        pen.frame(bar, edge, actor.palette().ink());
        Pose ghost = actor.ghost();
        if (ghost.isShown()) {
            double x = inside.x() + inside.width() * share(ghost);
            pen.stroke(
                    new double[] {x, bar.y() - 3 * edge, x, bar.bottom() + 2 * edge},
                    edge,
                    true,
                    actor.palette().ink());
        }
    }

    private static double share(Pose pose) {
        double share = pose.get(Property.VALUE) / pose.get(Property.MAX);
        return share > 0 ? Math.min(1, share) : 0;
    }

    /** Seen from above, in the middle of the stage: a block, what it sees, and how far it has turned. */
    static void pointer(Actor actor) {
        Pen pen = actor.pen();
        Box air = actor.set().air();
        double size = actor.size();
        double radius = Math.max(size / 2, Math.min(air.width(), air.height()) / 2 - size * 0.4);
        var centre = new BlockSprite(air.centreX(), air.centreY(), size);
        double angle = actor.now().get(Property.ANGLE);
        double start = actor.at(actor.set().history().get(0)).get(Property.ANGLE);
        double turned = Math.max(-LONGEST_TURN, Math.min(LONGEST_TURN, angle - start));
        pen.surface()
                .fillPolygon(
                        sector(centre, radius, 0, 360),
                        actor.palette().onSky(actor.palette().grid(), 0.5));
        pen.surface()
                .fillPolygon(
                        sector(centre, radius, angle - Math.signum(turned) * Math.min(360, Math.abs(turned)), angle),
                        actor.paleColour(0.22));
        pen.surface().fillPolygon(sector(centre, radius, angle - HALF_VIEW, angle + HALF_VIEW), actor.paleColour(0.7));
        int pieces = 2 + (int) Math.abs(turned) / 9;
        double[] spiral = new double[2 * (pieces + 1)];
        for (int i = 0; i <= pieces; i++) {
            double gone = turned * i / pieces;
            double out = radius * (0.5 + 0.42 * Math.abs(gone) / Math.max(720, Math.abs(turned)));
            System.arraycopy(point(centre, out, angle - turned + gone), 0, spiral, 2 * i, 2);
        }
        pen.arrow(spiral, Math.max(2, size / 9), actor.colour());
        Pose ghost = actor.ghost();
        if (ghost.isShown()) {
            double[] end = point(centre, radius, ghost.get(Property.ANGLE));
            pen.stroke(
                    new double[] {centre.x(), centre.y(), end[0], end[1]},
                    2.5,
                    true,
                    actor.palette().ink());
        }
        if (actor.now().has(Property.AIM)) {
            double[] aim = point(centre, radius, actor.now().get(Property.AIM));
            Sprites.coin(pen, aim[0], aim[1], size * 0.7);
        }
        boolean leftwards = StrictMath.sin(Math.toRadians(angle % 360)) < -0.01;
        centre.paint(pen, actor.colour(), leftwards ? BlockSprite.Face.LEFT : BlockSprite.Face.RIGHT);
    }

    private static double[] point(BlockSprite centre, double radius, double degrees) {
        double angle = Math.toRadians(degrees % 360);
        return new double[] {centre.x() + radius * StrictMath.sin(angle), centre.y() - radius * StrictMath.cos(angle)};
    }

    private static double[] sector(BlockSprite centre, double radius, double from, double to) {
        double[] points = new double[2 * (ARC_POINTS + 2)];
        points[0] = centre.x();
        points[1] = centre.y();
        for (int i = 0; i <= ARC_POINTS; i++) {
            System.arraycopy(point(centre, radius, from + (to - from) * i / ARC_POINTS), 0, points, 2 * i + 2, 2);
        }
        return points;
    }

    static void key(Actor actor) {
        Pose pose = actor.now();
        boolean down = pose.get(Property.ON) != 0;
        boolean named = actor.set().labels().isPresent()
                && !actor.thing().wording().text().isEmpty();
        Box cap = keyCap(actor, actor.x(pose), actor.y(pose), actor.size(), down);
        if (!named || cap.height() < TextStyle.STRONG.size()) {
            keySymbol(actor, cap, down);
        } else {
            actor.pen()
                    .text(
                            actor.words(),
                            cap,
                            Pen.CENTRE,
                            TextStyle.STRONG,
                            down ? actor.palette().panel() : actor.palette().ink());
        }
    }

    static void keySymbol(Actor actor, Box cap, boolean down) {
        double half = cap.height() * 0.28;
        double x = cap.centreX();
        double y = cap.centreY();
        actor.pen()
                .surface()
                .fillPolygon(
                        new double[] {x, y - half, x + half, y + half, x - half, y + half},
                        down ? actor.palette().panel() : actor.palette().ink());
    }

    /** Draws a key that stands on a point, and returns its top face. */
    static Box keyCap(Actor actor, double x, double floor, double size, boolean down) {
        var whole = new Box(x - size / 2, floor - size * 0.62, size, size * 0.62);
        double edge = Math.max(1.5, size / 20);
        Box cap = whole.inset(edge, edge, edge, 3 * edge);
        actor.pen().fill(whole, actor.palette().muted());
        actor.pen().fill(cap, down ? actor.colour() : actor.palette().panel());
        return cap;
    }
}
