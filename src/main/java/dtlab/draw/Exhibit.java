package dtlab.draw;

import dtlab.experiment.Experiment;
import dtlab.experiment.Parting;
import dtlab.experiment.Recording;
import dtlab.experiment.Run;
import dtlab.scene.Extent;
import java.util.ArrayList;
import java.util.List;

/** A run made ready to paint: what all its pictures share is worked out once. */
public record Exhibit(Run run, List<Track> tracks, Extent framing, FoldedTime time) {
    public static Exhibit of(Run run) {
        var tracks = new ArrayList<Track>();
        for (Recording lane : run.lanes()) {
            tracks.add(new Track(
                    tracks.size(), lane, lane.world().viewpoint(), lane.setup().listing(), Parting.of(run, lane)));
            // A ghost that has to be simulated is made here, off the window's thread.
            lane.ghost(lane.timing().end(lane.frames()));
        }
        return new Exhibit(run, List.copyOf(tracks), Framing.of(tracks, run.duration()), new FoldedTime(run));
    }

    public Exhibit framed(Extent extent) {
        return new Exhibit(run, tracks, extent, time);
    }

    public Experiment experiment() {
        return run.experiment();
    }
}
