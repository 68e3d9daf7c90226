package dtlab.core.draw.scenery;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.view.View;
import dtlab.core.scene.Extent;
import dtlab.core.scene.Viewpoint;
import java.util.Set;

/** The stage of an experiment that has scenery: real things in place of the scene's own picture. */
public final class SceneryView implements View {

    @Override
    public Painter prepare(PreparedRun prepared, Set<Part> parts) {
        Extent seen = SceneryFraming.of(prepared);
        return (pen, moment, box, headroom) -> {
            var set = StageSet.of(pen, prepared, moment, box, headroom, seen, parts.contains(Part.VERDICT));
            pen.surface().clip(set.air());
            for (int i = 0; i < moment.track().scenery().things().size(); i++) {
                var actor = new Actor(set, i);
                if (actor.now().isShown()) {
                    paint(actor);
                }
            }
            pen.surface().unclip();
        };
    }

    private static void paint(Actor actor) {
        switch (actor.thing().kind()) {
            case GROUND -> Fixtures.ground(actor);
            case WALL -> Fixtures.wall(actor);
            case LEDGE -> Fixtures.ledge(actor);
            case COIN -> Fixtures.coin(actor);
            case FLAG -> Fixtures.flag(actor);
            case LABEL -> Fixtures.label(actor);
            case ARROW -> Fixtures.arrow(actor);
            case SPRING -> Fixtures.spring(actor);
            case BLOCK -> Movers.block(actor);
            case LEGS -> Movers.legs(actor);
            case BULLET -> Movers.bullet(actor);
            case PARTICLES -> Movers.particles(actor);
            case CAMERA -> CameraFrame.paint(actor);
            case TURRET -> Counters.turret(actor);
            case CROWD -> Counters.crowd(actor);
            case PRESSES -> Counters.presses(actor);
            case BAR -> Gauges.bar(actor);
            case POINTER -> Gauges.pointer(actor);
            case KEY -> Gauges.key(actor);
            case BOUNDS, FAULT, SUCCESS -> {}
        }
    }

    @Override
    public boolean suits(LaneTrack track) {
        return track.scenery().isSet();
    }

    @Override
    public Viewpoint.Shape shape(PreparedRun prepared) {
        return SceneryFraming.isTall(prepared) ? Viewpoint.Shape.TALL : Viewpoint.Shape.WIDE;
    }
}
