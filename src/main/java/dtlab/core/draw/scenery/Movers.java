package dtlab.core.draw.scenery;

import dtlab.core.draw.Pose;
import dtlab.core.draw.SceneryTrack.Sample;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Polyline;
import dtlab.core.draw.surface.Sprites;
import dtlab.core.experiment.scenery.Property;
import dtlab.core.experiment.scenery.ThingKind;
import java.util.List;
import java.util.function.Function;

/** The things that go from place to place, with the frames that they have left behind. */
final class Movers {
    private static final int MOST_COPIES = 70;

    /** Sparks last this many seconds of their lane's game time. */
    private static final double SPARK_LIFE = 0.35;

    private static final int SPARKS = 36;

    /** How long legs are, in blocks. */
    private static final double LEGS = 0.6;

    private Movers() {}

    static void block(Actor actor) {
        Pen pen = actor.pen();
        List<Box> solids = actor.set().solids();
        double lift = actor.size() * (0.5 + (actor.set().has(ThingKind.LEGS) ? LEGS : 0));
        Function<Pose, BlockSprite> place =
                pose -> outside(new BlockSprite(actor.x(pose), actor.y(pose) - lift, actor.size()), solids);
        BlockSprite block = place.apply(actor.now());
        if (actor.isVisitor()) {
            block.paint(pen, actor.paleColour(0.55), BlockSprite.Face.RIGHT);
            return;
        }
        trail(actor, place);
        Pose ghost = actor.ghost();
        if (ghost.isShown() && !actor.thing().isFixed()) {
            place.apply(ghost).paintGhost(pen);
        }
        if (!actor.set().box().contains(block.x(), block.y())) {
            offStage(actor, block);
            return;
        }
        if (actor.now().get(Property.ON) != 0) {
            flame(actor, block.x() - block.size() / 2, block.y(), -block.size());
        }
        boolean frozen = actor.set().moment().frozen();
        block.paint(
                pen,
                frozen ? actor.palette().solid() : actor.colour(),
                frozen ? BlockSprite.Face.ASLEEP : BlockSprite.Face.RIGHT);
    }

    /** A block is drawn larger than life, so one that is beside a wall is moved out to touch it. */
    private static BlockSprite outside(BlockSprite block, List<Box> solids) {
        double half = block.size() / 2;
        var body = new Box(block.x() - half, block.y() - half, block.size(), block.size() - 1);
        for (Box solid : solids) {
            if (solid.overlaps(body)) {
                return new BlockSprite(
                        block.x() <= solid.centreX() ? solid.x() - half : solid.right() + half,
                        block.y(),
                        block.size());
            }
        }
        return block;
    }

    /** A line through all frames. Each is a copy where there is room, and else a mark.  */
    private static void trail(Actor actor, Function<Pose, BlockSprite> place) {
        List<Sample> history = actor.set().history();
        double copy = Math.rint(actor.size() * 0.5);
        double width = Math.max(2, actor.size() / 12);
        var line = new Polyline();
        BlockSprite before = null;
        int copies = 0;
        for (Sample sample : history) {
            Pose pose = actor.at(sample);
            if (!pose.isShown()) {
                continue;
            }
            BlockSprite at = place.apply(pose);
            line.add(at.x(), at.y());
            double gap = before == null ? 0 : Math.max(Math.abs(at.x() - before.x()), Math.abs(at.y() - before.y()));
            before = at;
            if (!actor.set().box().contains(at.x(), at.y())) {
                continue;
            }
            if (gap >= copy * 1.1 && copies++ < MOST_COPIES) {
                new BlockSprite(at.x(), at.y(), copy).paintCopy(actor.pen(), actor.paleColour(0.35));
            } else if (gap >= 2 * width) {
                double mark = Math.min(copy, Math.floor(gap * 0.7));
                actor.pen()
                        .fill(
                                new Box(at.x() - mark / 2, at.y() - mark / 2, mark, mark).inset(0, -width / 2),
                                actor.paleColour(0.35));
            }
        }
        strokeTrail(actor, line, width);
    }

    /** A line that is many times as long as the stage is a scribble, and slow to draw. */
    static void strokeTrail(Actor actor, Polyline line, double width) {
        Box box = actor.set().box();
        if (line.length() <= 60 * (box.width() + box.height())) {
            actor.pen().stroke(line.points(), width, false, actor.colour());
        } else {
            actor.pen().dots(line.points(), width + 1, actor.colour());
        }
    }

    /** An arrow at the edge points to a block that has left. */
    private static void offStage(Actor actor, BlockSprite block) {
        Box inside = actor.set().air().inset(3, 3);
        double x = Math.max(inside.x(), Math.min(inside.right(), block.x()));
        double y = Math.max(inside.y(), Math.min(inside.bottom(), block.y()));
        boolean sideways = x != block.x();
        double back = 1.3 * block.size();
        double[] shaft = sideways
                ? new double[] {x - Math.signum(block.x() - x) * back, y, x, y}
                : new double[] {x, y - Math.signum(block.y() - y) * back, x, y};
        actor.pen().arrow(shaft, block.size() / 4, actor.colour());
    }

    /** A flame from a point, {@code length} to the right. */
    static void flame(Actor actor, double x, double y, double length) {
        double half = Math.abs(length) * 0.3;
        double[] outer = {
            x, y - half * 0.7, x + length * 0.3, y - half, x + length, y, x + length * 0.3, y + half, x, y + half * 0.7
        };
        actor.pen()
                .surface()
                .fillPolygon(outer, actor.palette().onSky(actor.palette().bad(), 0.8));
        actor.pen()
                .surface()
                .fillPolygon(
                        new double[] {x, y - half / 2, x + length * 0.6, y, x, y + half / 2},
                        Sprites.gold(actor.palette()));
    }

    /** A walk cycle, whose pose follows from how far it has come. */
    static void legs(Actor actor) {
        double size = actor.size();
        double x = actor.x(actor.now());
        double floor = actor.y(actor.now());
        double stride = size * (0.3 + 0.2 * StrictMath.cos(actor.now().get(Property.X) / 8));
        double width = Math.max(2, size / 7);
        for (int side = -1; side <= 1; side += 2) {
            double foot = x + side * stride;
            actor.pen()
                    .stroke(
                            new double[] {
                                x,
                                floor - size * LEGS,
                                x + side * stride / 2 + size / 6,
                                floor - size * LEGS / 2,
                                foot,
                                floor - width / 2,
                                foot + size / 4,
                                floor - width / 2
                            },
                            width,
                            false,
                            actor.colour());
        }
    }

    /** It is placed by its tip. Every frame leaves a copy, so the one that skipped a wall can be seen. */
    static void bullet(Actor actor) {
        double lift = actor.size() / 2;
        double length = actor.size() * 0.8;
        double before = Double.NaN;
        for (Sample sample : actor.set().history()) {
            Pose pose = actor.at(sample);
            double x = actor.x(pose);
            double gap = Math.abs(x - before);
            if (pose.isShown() && gap >= 3 && actor.set().box().contains(x, actor.y(pose) - lift)) {
                shot(actor.pen(), x, actor.y(pose) - lift, Math.min(length, gap * 0.7), actor.paleColour(0.45));
                before = x;
            }
            before = Double.isNaN(before) ? x : before;
        }
        var tip = new BlockSprite(actor.x(actor.now()), actor.y(actor.now()) - lift, actor.size());
        if (actor.set().box().contains(tip.x(), tip.y())) {
            shot(actor.pen(), tip.x(), tip.y(), length * 1.3, actor.colour());
        } else {
            offStage(actor, tip);
        }
    }

    /** A bullet that flies to the right. */
    static void shot(Pen pen, double tip, double y, double length, int colour) {
        double half = Math.max(2, length * 0.26);
        double back = tip - length;
        double shoulder = tip - length * 0.45;
        double nose = tip - length * 0.15;
        pen.surface()
                .fillPolygon(
                        new double[] {
                            back,
                            y - half,
                            shoulder,
                            y - half,
                            nose,
                            y - half * 0.6,
                            tip,
                            y,
                            nose,
                            y + half * 0.6,
                            shoulder,
                            y + half,
                            back,
                            y + half
                        },
                        colour);
    }

    /** Sparks that spray up and back from a place, on their lane's own time. */
    static void particles(Actor actor) {
        double size = actor.size();
        double x = actor.x(actor.now());
        double y = actor.y(actor.now()) - size * 0.6;
        for (int i = 0; i < SPARKS; i++) {
            double cycles = actor.set().now().gameTime() / SPARK_LIFE + (double) i / SPARKS;
            double age = cycles - Math.floor(cycles);
            double side = size * 0.22 * (1.15 - age);
            double up = size * (age * (0.4 + 2.6 * Actor.scatter(i, 1)) - age * age * 1.3 * Actor.scatter(i, 1));
            actor.pen()
                    .fill(
                            new Box(
                                    x - size * age * (0.5 + 1.3 * Actor.scatter(i, 0)) - side / 2,
                                    y - up * 0.7 - side / 2,
                                    side,
                                    side),
                            actor.paleColour(1 - 0.5 * age));
        }
    }
}
