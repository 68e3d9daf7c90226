package dtlab.core.draw.scenery;

import dtlab.core.draw.Pose;
import dtlab.core.draw.SceneryTrack.Sample;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Polyline;
import dtlab.core.experiment.scenery.Property;
import java.util.List;

/**
 * A camera's frame around its hero. The line above it is where the camera has been, with the oldest at the top, so a
 * still shows whether it glided, overshot or shook. The grey line is where the hero has been, and the dashed frame is the ghost.
 */
final class CameraFrame {
    /** The share of the air that the frame takes; the rest is for its past. */
    private static final double FRAME_SHARE = 0.44;

    /** The line goes back by at most this many real seconds. */
    private static final double MEMORY = 1;

    private static final int AFTERIMAGES = 4;

    private CameraFrame() {}

    static void paint(Actor actor) {
        Pen pen = actor.pen();
        StageSet set = actor.set();
        double floor = set.camera().y(0);
        double width = frame(actor, actor.now(), 0, 0).width();
        double top = floor
                - Math.max(
                        actor.size() * 1.4,
                        Math.min(0.8 * width, (floor - set.air().y()) * FRAME_SHARE));
        double edge = Math.max(3, actor.size() / 9);
        Box frame = frame(actor, actor.now(), top, floor);
        pen.fill(frame, actor.paleColour(0.13));
        List<Sample> history = set.history();
        for (Sample sample : history.subList(Math.max(0, history.size() - 1 - AFTERIMAGES), history.size() - 1)) {
            if (actor.at(sample).isShown()) {
                pen.frame(frame(actor, actor.at(sample), top, floor), edge / 2, actor.paleColour(0.45));
            }
        }
        double body = actor.size() * 0.55;
        past(actor, top - body, edge);
        new BlockSprite(set.camera().x(actor.now().get(Property.HERO)), floor - edge - actor.size() / 2, actor.size())
                .paint(pen, actor.palette().muted(), BlockSprite.Face.RIGHT);
        pen.frame(frame, edge, actor.colour());
        Pose ghost = actor.ghost();
        if (ghost.isShown()) {
            Box meant = frame(actor, ghost, top, floor).inset(-edge, -edge);
            pen.stroke(
                    new double[] {meant.x(), floor, meant.x(), meant.y(), meant.right(), meant.y(), meant.right(), floor
                    },
                    2.5,
                    true,
                    actor.palette().ink());
        }
        double x = frame.centreX();
        double middle = top - body / 2;
        pen.fill(new Box(x - body * 0.7, top - body, body * 1.4, body), actor.colour());
        pen.surface()
                .fillPolygon(
                        new double[] {x + body * 0.5, middle, x + body * 1.3, top - body, x + body * 1.3, top},
                        actor.colour());
        pen.surface()
                .fillPolygon(new double[] {x - body / 3, top, x + body / 3, top, x, top + body * 0.7}, actor.colour());
    }

    private static Box frame(Actor actor, Pose pose, double top, double floor) {
        Camera camera = actor.set().camera();
        double half = pose.get(Property.WIDTH) / 2;
        double left = camera.x(pose.get(Property.X) - half);
        return new Box(left, top, camera.x(pose.get(Property.X) + half) - left, floor - top);
    }

    private static void past(Actor actor, double bottom, double width) {
        StageSet set = actor.set();
        double span = Math.min(MEMORY, Math.max(1e-3, set.prepared().run().duration()));
        double height = Math.max(0, bottom - set.air().y() - width);
        var camera = new Polyline();
        var hero = new Polyline();
        for (Sample sample : set.history()) {
            double age = (set.now().real() - sample.real()) / span;
            Pose pose = actor.at(sample);
            if (age <= 1 + 1e-9 && pose.isShown()) {
                camera.add(actor.x(pose), bottom - age * height);
                hero.add(set.camera().x(pose.get(Property.HERO)), bottom - age * height);
            }
        }
        actor.pen().stroke(hero.points(), 2, false, actor.palette().solid());
        Movers.strokeTrail(actor, camera, width * 0.8);
    }
}
