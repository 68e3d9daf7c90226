package dtlab.core.draw.view.loop;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.view.View;
import dtlab.core.experiment.run.Recording;
import dtlab.core.scene.Viewpoint;
import java.util.OptionalDouble;
import java.util.Set;

/** The game loop's code beside a diagram of one frame. The playhead's place inside the frame picks the running line. */
public final class LoopView implements View {
    @Override
    public Painter prepare(PreparedRun prepared, Set<Part> parts) {
        return new LoopPainter(parts);
    }

    @Override
    public boolean suits(LaneTrack track) {
        return true;
    }

    @Override
    public Viewpoint.Shape shape(PreparedRun prepared) {
        return Viewpoint.Shape.WIDE;
    }

    @Override
    public boolean showsOneLane() {
        return true;
    }

    @Override
    public LaneMoment momentAt(LaneTrack track, double realSeconds) {
        Recording lane = track.lane();
        LaneMoment exact = LaneMoment.within(track, realSeconds);
        return exact.frame() == lane.frames()
                ? new LaneMoment(
                        track, exact.frame(), lane.timing().end(exact.frame()), exact.frozen(), exact.diverged())
                : LaneMoment.within(track, LoopPosition.at(lane, realSeconds).time());
    }

    @Override
    public OptionalDouble step(LaneTrack track, double realSeconds, int direction) {
        if (track.lane().frames() == 0) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(LoopPosition.at(track.lane(), realSeconds)
                .neighbour(direction)
                .map(LoopPosition::time)
                .orElse(direction < 0 ? 0 : realSeconds));
    }
}
