package dtlab.core.draw.scenery;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.SceneryTrack;
import dtlab.core.draw.SceneryTrack.Sample;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.draw.surface.LabelPlacer;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.scenery.ThingKind;
import dtlab.core.scene.Extent;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One lane's stage at one moment. Places are stretched to fill it, while figures keep their shape and have one size.
 *
 * @param air the part of the box below the finding's words
 * @param size a block's side
 * @param history the frames so far; the last is on screen
 * @param labels empty where words are hidden
 */
record StageSet(
        Pen pen,
        PreparedRun prepared,
        LaneMoment moment,
        Box box,
        Box air,
        Camera camera,
        double size,
        List<Sample> history,
        Optional<LabelPlacer> labels) {
    private static final double SMALLEST = 10;
    private static final double LARGEST = 76;

    static StageSet of(
            Pen pen, PreparedRun prepared, LaneMoment moment, Box box, double headroom, Extent seen, boolean words) {
        Box air = box.below(headroom);
        boolean tall = SceneryFraming.isTall(prepared);
        double size = Math.floor(Math.max(
                SMALLEST, Math.min(LARGEST, Math.min(air.width() / 9, air.height() / (tall ? 6 : 2.6)))));
        double floor = Math.ceil(Math.min(22, air.height() / 9));
        SceneryTrack scenery = moment.track().scenery();
        return new StageSet(
                pen,
                prepared,
                moment,
                box,
                air,
                new Camera(air.inset(0.9 * size, size + 4, 0.9 * size, floor), seen),
                size,
                scenery.things().isEmpty() ? List.of() : scenery.until(moment.frame()),
                Optional.of(new LabelPlacer(pen, air)).filter(placer -> words));
    }

    Sample now() {
        return history.get(history.size() - 1);
    }

    boolean has(ThingKind kind) {
        return moment.track().scenery().things().stream().anyMatch(thing -> thing.kind() == kind);
    }

    /** Where the walls and ledges are on the surface. */
    List<Box> solids() {
        return IntStream.range(0, now().poses().size())
                .mapToObj(index -> new Actor(this, index))
                .filter(actor -> actor.now().isShown()
                        && (actor.thing().kind() == ThingKind.WALL
                                || actor.thing().kind() == ThingKind.LEDGE))
                .map(Fixtures::solid)
                .toList();
    }
}
