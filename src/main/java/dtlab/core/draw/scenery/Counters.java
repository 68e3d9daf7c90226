package dtlab.core.draw.scenery;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Pose;
import dtlab.core.draw.SceneryTrack.Sample;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.scenery.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The things that act each time that a count rises. */
final class Counters {
    static final double BULLET_SPEED = 300;

    /** Only this many of a count's latest rises are drawn. */
    private static final int MOST = 400;

    /** A press that the game has not seen within this many seconds is lost. */
    private static final double PATIENCE = 0.1;

    private Counters() {}

    /** The sample in which a count rose, once for each whole number that it passed. */
    private static List<Sample> rises(Actor actor, Property property) {
        var rises = new ArrayList<Sample>();
        List<Sample> history = actor.set().history();
        for (int i = history.size() - 1; i > 0 && rises.size() < MOST; i--) {
            double rise = Math.floor(actor.at(history.get(i)).get(property))
                    - Math.floor(actor.at(history.get(i - 1)).get(property));
            rises.addAll(Collections.nCopies((int) Math.max(0, Math.min(MOST - rises.size(), rise)), history.get(i)));
        }
        Collections.reverse(rises);
        return rises;
    }

    /** Its bullets fly on, and its empty shells line up on the ground, so two guns can be compared by a length. */
    static void turret(Actor actor) {
        Pen pen = actor.pen();
        Pose pose = actor.now();
        double size = actor.size();
        double x = actor.x(pose);
        double floor = actor.y(pose);
        double barrel = floor - size * 1.25;
        double muzzle = x + size * 1.1;
        double scale = actor.set().camera().area().width()
                / actor.set().camera().seen().width();
        double speed = pose.get(Property.SPEED, BULLET_SPEED) * scale;
        List<Sample> shots = rises(actor, Property.COUNT);
        double room = actor.set().box().right() - muzzle - 4;
        double most = Math.max(1, Math.min(MOST, mostOfAnyLane(actor)));
        double pitch = Math.min(size * 0.8, room / most);
        double length = Math.min(size * 0.5, pitch * 0.8);
        int together = 0;
        for (int i = 0; i < shots.size(); i++) {
            // Bullets of one frame leave together, one above the other.
            together = i > 0 && shots.get(i).frame() == shots.get(i - 1).frame() ? together + 1 : 0;
            double tip = muzzle
                    + length
                    + speed * (actor.set().now().gameTime() - shots.get(i).gameTime());
            if (tip > muzzle && tip < actor.set().box().right() + length && together < 4) {
                Movers.shot(pen, tip, barrel - together * Math.max(6, length * 0.7), length, actor.colour());
            }
            pen.fill(
                    new Box(muzzle + i * pitch, floor - size * 0.6, Math.max(1, Math.floor(pitch * 0.72)), size * 0.6),
                    actor.paleColour(0.6));
        }
        if (!shots.isEmpty()
                && shots.get(shots.size() - 1).frame() == actor.set().now().frame()) {
            Movers.flame(actor, muzzle, barrel, size * 0.7);
        }
        int steel = actor.palette().muted();
        pen.surface()
                .fillPolygon(
                        new double[] {
                            x - size * 0.6, floor, x - size * 0.2, barrel, x + size * 0.2, barrel, x + size * 0.6, floor
                        },
                        steel);
        pen.horizontalLine(x, muzzle, barrel, size * 0.28, steel);
        new BlockSprite(x, barrel, size * 0.9).paint(pen, actor.colour(), BlockSprite.Face.RIGHT);
    }

    private static double mostOfAnyLane(Actor actor) {
        double most = 0;
        for (LaneTrack track : actor.set().prepared().tracks()) {
            int index = track.scenery().things().indexOf(actor.thing());
            if (index >= 0) {
                most = Math.max(
                        most,
                        track.scenery()
                                .at(track.lane().frames())
                                .poses()
                                .get(index)
                                .get(Property.COUNT));
            }
        }
        return most;
    }

    /** Small blocks that appear here and there in a box. */
    static void crowd(Actor actor) {
        Box area = actor.area();
        double size = Math.max(8, Math.rint(actor.size() * 0.42));
        int count = (int) Math.max(0, Math.min(2 * MOST, actor.now().get(Property.COUNT)));
        for (int i = 0; i < count; i++) {
            double x = area.x() + area.width() * Actor.scatter(i, 0);
            double y = area.bottom() - size / 2 - area.height() * Actor.scatter(i, 1);
            actor.pen().fill(new Box(x - size / 2, y - size / 2, size, size), actor.paleColour(0.7 + 0.1 * (i % 4)));
            for (int eye = -1; eye <= 1; eye += 2) {
                actor.pen()
                        .verticalLine(
                                x + eye * size / 5,
                                y - size / 4,
                                y,
                                size / 6,
                                actor.palette().sky());
            }
        }
    }

    /** A key for each press. Above it the block has jumped if the game saw the press, and else there is a cross. */
    static void presses(Actor actor) {
        List<Sample> presses = rises(actor, Property.COUNT);
        List<Sample> seen = rises(actor, Property.SEEN);
        StageSet set = actor.set();
        double floor = set.camera().y(0);
        double size = Math.min(
                actor.size(), 0.8 * set.camera().area().width() / Math.max(1, Math.min(MOST, mostOfAnyLane(actor))));
        double top = Math.max(set.air().y() + size / 2 + 2, floor - 3 * size);
        int next = 0;
        for (int i = 0; i < presses.size(); i++) {
            Sample press = presses.get(i);
            double deadline = Math.min(
                    press.real() + PATIENCE,
                    i + 1 < presses.size() ? presses.get(i + 1).real() : Double.MAX_VALUE);
            while (next < seen.size() && seen.get(next).frame() < press.frame()) {
                next++;
            }
            double x = actor.x(actor.at(press));
            boolean answered = next < seen.size()
                    && (seen.get(next).frame() == press.frame()
                            || seen.get(next).real() < deadline);
            Gauges.keySymbol(actor, Gauges.keyCap(actor, x, floor, size, answered), answered);
            if (answered) {
                next++;
                actor.pen()
                        .arrow(
                                new double[] {x, floor - size * 0.7, x, top + size * 0.55},
                                Math.max(2, size / 10),
                                actor.paleColour(0.6));
                new BlockSprite(x, top, size).paint(actor.pen(), actor.colour(), BlockSprite.Face.RIGHT);
            } else if (set.now().real() >= deadline) {
                double y = floor - size * 1.25;
                for (int side = -1; side <= 1; side += 2) {
                    actor.pen()
                            .stroke(
                                    new double[] {
                                        x - size * 0.4, y - side * size * 0.4, x + size * 0.4, y + side * size * 0.4
                                    },
                                    Math.max(2, size / 6),
                                    false,
                                    actor.palette().bad());
                }
            }
        }
    }
}
