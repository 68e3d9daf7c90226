package dtlab.core.draw.scenery;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Pose;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.SceneryTrack.Sample;
import dtlab.core.experiment.scenery.Formula;
import dtlab.core.experiment.scenery.Property;
import dtlab.core.experiment.scenery.Thing;
import dtlab.core.experiment.scenery.ThingKind;
import dtlab.core.scene.Extent;
import java.util.List;
import java.util.Set;

/** Chooses the part of the scene that all lanes show: the scenery's {@code bounds}, or else all that any thing reaches. */
final class SceneryFraming {
    /** A side along which nothing lies or moves gets this many pixels. */
    private static final double EMPTY_SIDE = 100;

    private static final double FARTHEST = 1e12;

    private static final Set<ThingKind> UPRIGHT = Set.of(ThingKind.CAMERA, ThingKind.POINTER, ThingKind.CROWD);

    private SceneryFraming() {}

    /** Whether the things need height more than length. */
    static boolean isTall(PreparedRun prepared) {
        for (Thing thing : prepared.experiment().presentation().scenery()) {
            Formula y = thing.formulas().get(Property.Y);
            if (UPRIGHT.contains(thing.kind()) || (y != null && !y.isConstant())) {
                return true;
            }
        }
        return false;
    }

    static Extent of(PreparedRun prepared) {
        Extent all = Extent.ORIGIN;
        for (LaneTrack track : prepared.tracks()) {
            List<Thing> things = track.scenery().things();
            List<Sample> run = things.isEmpty()
                    ? List.of()
                    : track.scenery().until(track.lane().frames());
            for (int i = 0; i < things.size(); i++) {
                ThingKind kind = things.get(i).kind();
                Pose start = run.get(0).poses().get(i);
                if (kind == ThingKind.BOUNDS && start.isShown()) {
                    double x = bounded(start.get(Property.X));
                    double y = bounded(start.get(Property.Y));
                    return opened(new Extent(
                            x, y, x + bounded(start.get(Property.WIDTH)), y + bounded(start.get(Property.HEIGHT))));
                }
                for (Sample sample : things.get(i).isFixed() ? run.subList(0, 1) : run) {
                    Pose pose = sample.poses().get(i);
                    all = pose.isShown()
                            ? including(all, kind, pose, run.get(run.size() - 1).gameTime())
                            : all;
                }
            }
        }
        return opened(all);
    }

    private static Extent including(Extent all, ThingKind kind, Pose pose, double seconds) {
        double x = bounded(pose.get(Property.X));
        double y = bounded(pose.get(Property.Y));
        double width = bounded(pose.get(Property.WIDTH));
        Extent at = all.including(x, y);
        return switch (kind) {
            case CAMERA ->
                at.including(x - width / 2, 0)
                        .including(x + width / 2, 0)
                        .including(bounded(pose.get(Property.HERO)), 0);
            case TURRET -> at.including(x + bounded(pose.get(Property.SPEED, Counters.BULLET_SPEED) * seconds), y);
            case ARROW, SPRING -> at.including(bounded(pose.get(Property.TO_X)), bounded(pose.get(Property.TO_Y, y)));
            case LEDGE -> at.including(x + width, y);
            default -> at.including(x + width, y + bounded(pose.get(Property.HEIGHT)));
        };
    }

    private static double bounded(double value) {
        return Math.max(-FARTHEST, Math.min(FARTHEST, value));
    }

    private static Extent opened(Extent extent) {
        return new Extent(
                extent.left(),
                extent.bottom(),
                extent.width() < 1e-3 ? extent.left() + EMPTY_SIDE : extent.right(),
                extent.height() < 1e-3 ? extent.bottom() + EMPTY_SIDE : extent.top());
    }
}
