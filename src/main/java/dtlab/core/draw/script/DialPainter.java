package dtlab.core.draw.script;

import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.script.Subject;
import dtlab.core.scene.Slot;

/**
 * Paints an object whose angle is the point. An angle alone cannot tell one turn from five, so its hand winds a spiral
 * that grows with every turn. If the object moves as well, the dial moves with it.
 */
final class DialPainter {
    /** The spiral starts at this share of the dial's radius. */
    private static final double HUB = 0.46;

    /** Turns that would lie closer than this many units are one filled ring. */
    private static final double LEAST_PITCH = 3;

    private static final int POINTS_A_TURN = 48;

    private final Actor actor;
    private final Pen pen;
    private final double radius;
    private final double x;
    private final double y;
    private final Camera camera;

    /** The turns at which the spiral reaches the rim, and the way from one turn to the next. */
    private final double mostTurns;

    private final double pitch;

    DialPainter(Actor actor, Box box) {
        this.actor = actor;
        pen = actor.pen();
        Subject subject = actor.subject();
        boolean movesAcross = actor.ranges().of(subject.across()).span() > 0;
        boolean movesUp = actor.ranges().of(subject.up()).span() > 0;
        radius = Math.max(
                1, 0.46 * Math.min(box.width() * (movesAcross ? 0.86 : 1), box.height() * (movesUp ? 0.86 : 1)));
        camera = actor.camera(box.inset(radius + 6, radius + 6));
        x = Math.max(box.x(), Math.min(box.right(), camera.x(actor.value(subject.across(), false))));
        y = Math.max(box.y(), Math.min(box.bottom(), camera.y(actor.upwards(actor.value(subject.up(), false)))));
        Ranges.Range angles = actor.ranges().of(subject.angle());
        mostTurns = Math.max(
                1,
                Math.max(angles.high() - actor.startAngle(), actor.startAngle() - angles.low())
                        / Math.abs(subject.fullTurn()));
        pitch = (1 - HUB) * radius / (mostTurns + 1);
    }

    void paint() {
        Palette palette = pen.palette();
        Recording lane = actor.moment().lane();
        pen.stroke(
                new double[] {camera.x(lane.block(Slot.X, 0)), camera.y(actor.upwards(lane.block(Slot.Y, 0))), x, y},
                2,
                true,
                palette.solid());
        pen.surface().fillPolygon(circle(radius), palette.panel());
        pen.outline(circle(radius), 1.5, palette.grid());
        double own = actor.turns(false);
        double ghost = actor.turns(true);
        int shade = palette.tint(actor.colour(), 0.6);
        if (pitch >= LEAST_PITCH) {
            pen.stroke(spiral(own), pitch * 0.74, false, shade);
        } else {
            pen.surface().fillPolygon(circle(distance(own)), shade);
            pen.surface().fillPolygon(circle(HUB * radius), palette.panel());
            pen.outline(circle(distance(ghost)), 2, palette.ink());
        }
        double size = HUB * radius * 1.25;
        double[] ghostTip = point(ghost);
        double[] tip = point(own);
        pen.stroke(new double[] {x, y, ghostTip[0], ghostTip[1]}, 2, true, palette.ink());
        pen.stroke(new double[] {x, y, tip[0], tip[1]}, Math.max(2, radius / 24), false, actor.colour());
        double knob = Math.max(6, radius / 7);
        new BlockSprite(tip[0], tip[1], knob).paintCopy(pen, actor.colour());
        new BlockSprite(ghostTip[0], ghostTip[1], knob).paintGhost(pen);
        actor.paintGhost(x, y, size);
        actor.paintBlock(x, y, size, BlockSprite.Face.RIGHT);
    }

    private double distance(double turns) {
        return HUB * radius + pitch * (0.5 + Math.min(mostTurns, Math.abs(turns)));
    }

    /** On the spiral, which starts at the top. */
    private double[] point(double turns) {
        double radians = 2 * Math.PI * (turns % 1);
        return new double[] {x + distance(turns) * Math.sin(radians), y - distance(turns) * Math.cos(radians)};
    }

    private double[] spiral(double turns) {
        double shown = Math.copySign(Math.min(mostTurns, Math.abs(turns)), turns);
        int count = (int) Math.ceil(Math.abs(shown) * POINTS_A_TURN);
        double[] points = new double[2 * (count + 1)];
        for (int i = 0; i <= count; i++) {
            System.arraycopy(
                    point(i == count ? shown : Math.copySign((double) i / POINTS_A_TURN, shown)), 0, points, 2 * i, 2);
        }
        return points;
    }

    private double[] circle(double size) {
        double[] points = new double[2 * POINTS_A_TURN];
        for (int i = 0; i < POINTS_A_TURN; i++) {
            points[2 * i] = x + size * Math.sin(2 * Math.PI * i / POINTS_A_TURN);
            points[2 * i + 1] = y - size * Math.cos(2 * Math.PI * i / POINTS_A_TURN);
        }
        return points;
    }
}
