package dtlab.core.draw;

import dtlab.core.draw.finding.Findings;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.scene.Extent;
import dtlab.core.scene.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A run made ready to paint: what all its pictures share is worked out once.
 *
 * @param onOneScale the lanes that a script's stage makes room for: its own, and those of a run beside it
 */
public record PreparedRun(
        Run run, List<LaneTrack> tracks, Extent framing, FoldedTime time, List<Recording> onOneScale) {
    public static PreparedRun of(Run run) {
        return of(run, Progress.NONE);
    }

    /** {@code progress} hears from it between lanes, so that it can be cancelled. */
    public static PreparedRun of(Run run, Progress progress) {
        run.makeGhosts(progress);
        var findings = new Findings(run, progress);
        List<List<CodeLine>> code =
                LaneCode.of(run.lanes().stream().map(Recording::setup).toList());
        var tracks = new ArrayList<LaneTrack>();
        while (tracks.size() < run.lanes().size()) {
            progress.report(1);
            tracks.add(new LaneTrack(run, tracks.size(), code.get(tracks.size()), findings));
        }
        return new PreparedRun(
                run,
                List.copyOf(tracks),
                Framing.of(tracks, run.duration() - run.experiment().stalledSeconds()),
                new FoldedTime(run),
                run.lanes());
    }

    public PreparedRun framed(Extent extent) {
        return new PreparedRun(run, tracks, extent, time, onOneScale);
    }

    /** On a scale that holds another run too. */
    public PreparedRun beside(PreparedRun other) {
        Extent both = framing.including(other.framing.left(), other.framing.bottom())
                .including(other.framing.right(), other.framing.top());
        return new PreparedRun(
                run,
                tracks,
                both,
                time,
                Stream.concat(run.lanes().stream(), other.run.lanes().stream()).toList());
    }

    /** Whether everything happens along one line, as in a race. */
    public boolean isFlat() {
        return framing.height() < 1e-9 && tracks.get(0).view().across() != Viewpoint.TIME;
    }

    public Experiment experiment() {
        return run.experiment();
    }
}
