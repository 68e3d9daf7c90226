package dtlab.core.draw;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.ReplayDivergence;
import dtlab.core.experiment.run.Run;
import dtlab.core.scene.Extent;
import java.util.ArrayList;
import java.util.List;

/** A run made ready to paint: what all its pictures share is worked out once. */
public record PreparedRun(Run run, List<LaneTrack> tracks, Extent framing, FoldedTime time) {
    public static PreparedRun of(Run run) {
        var tracks = new ArrayList<LaneTrack>();
        for (Recording lane : run.lanes()) {
            tracks.add(new LaneTrack(
                    tracks.size(),
                    lane,
                    lane.world().viewpoint(),
                    lane.setup().listing(),
                    ReplayDivergence.of(run, lane)));
            // A ghost that has to be simulated is made here, off the window's thread.
            lane.ghost(lane.timing().end(lane.frames()));
        }
        return new PreparedRun(run, List.copyOf(tracks), Framing.of(tracks, run.duration()), new FoldedTime(run));
    }

    public PreparedRun framed(Extent extent) {
        return new PreparedRun(run, tracks, extent, time);
    }

    public Experiment experiment() {
        return run.experiment();
    }
}
