package dtlab.core.draw.game.blaster;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.view.View;
import dtlab.core.scene.Viewpoint;
import dtlab.core.scene.world.blaster.ArcadeWorld;
import java.util.Optional;
import java.util.Set;

/** The stage of the space shooters: a black arcade screen. */
public final class BlasterView implements View {
    /** A game that is slow or fast by less than this share keeps its pace. */
    private static final double TOLERANCE = 0.08;

    /** The real seconds before a live game's pace is judged. */
    private static final double SETTLING_SECONDS = 0.3;

    @Override
    public Painter prepare(PreparedRun prepared, Set<Part> parts) {
        return new ScreenPainter(parts, ShotsPainter.of(prepared));
    }

    @Override
    public boolean suits(LaneTrack track) {
        return track.lane().world() instanceof ArcadeWorld;
    }

    @Override
    public Viewpoint.Shape shape(PreparedRun prepared) {
        return Viewpoint.Shape.SQUARE;
    }

    /** A game in play cannot be judged over its run, so it is judged by its last frames. */
    @Override
    public Optional<Finding> finding(LaneMoment moment) {
        Optional<Finding> found = moment.finding();
        if (found.isPresent() || !moment.track().findings().isLive() || moment.time() < SETTLING_SECONDS) {
            return found;
        }
        double pace = StepReadout.of(moment.lane(), moment.frame()).pace();
        if (Math.abs(pace - 1) > TOLERANCE) {
            return pace > 0 ? Optional.of(Finding.ofSpeed(Finding.Tone.FAULT, pace)) : Optional.empty();
        }
        return moment.lane().setup().acceleratesPerFrame()
                ? Optional.empty()
                : Optional.of(Finding.of(Finding.Tone.GOOD, Finding.Topic.SPEED, "finding.asMeant"));
    }
}
