package dtlab.core.draw.view.phase;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.view.View;
import dtlab.core.experiment.run.Recording;
import dtlab.core.scene.Extent;
import dtlab.core.scene.Viewpoint;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Position against velocity. A motion that keeps its energy comes back to where it was, so it stays on one ring, and
 * one that gains energy spirals outwards.
 */
public final class PhaseView implements View {
    /** A lane may widen the picture to this many times the exact path's reach. Beyond that it leaves the picture. */
    private static final double WIDEST = 3.2;

    /** The least room around the exact path, as a multiple of its reach. */
    private static final double NARROWEST = 1.1;

    private static final int SAMPLES = 4000;

    @Override
    public Painter prepare(PreparedRun prepared, Set<Part> parts) {
        var planes = new HashMap<LaneTrack, PhasePlane>();
        var paths = new HashMap<LaneTrack, double[]>();
        double stretch = Double.NaN;
        Extent exact = Extent.ORIGIN;
        for (LaneTrack track : prepared.tracks()) {
            Optional<PhasePlane> own = PhasePlane.of(track);
            if (own.isPresent()) {
                // Lanes may have params of their own, and still share the first one's scale.
                stretch = planes.isEmpty() ? own.get().stretch() : stretch;
                PhasePlane plane = own.get().stretched(stretch);
                double[] path = plane.exactPath(track.lane().world());
                planes.put(track, plane);
                paths.put(track, path);
                for (int i = 0; i < path.length; i += 2) {
                    exact = exact.including(path[i], path[i + 1]);
                }
            }
        }
        Extent seen = framing(exact, planes);
        return (pen, moment, box, headroom) -> new PhasePainter(
                        pen, moment, Objects.requireNonNull(planes.get(moment.track())), seen, box.below(headroom))
                .paint(Objects.requireNonNull(paths.get(moment.track())), parts);
    }

    /** The exact paths and every lane's, with zero velocity in the middle. */
    private static Extent framing(Extent exact, Map<LaneTrack, PhasePlane> planes) {
        double exactUp = Math.max(exact.top(), -exact.bottom());
        double across = NARROWEST * exact.right();
        double up = NARROWEST * exactUp;
        boolean ring = false;
        for (Map.Entry<LaneTrack, PhasePlane> entry : planes.entrySet()) {
            Recording lane = entry.getKey().lane();
            PhasePlane plane = entry.getValue();
            ring |= plane.ring();
            for (int frame = lane.frames(); frame >= 0; frame -= 1 + lane.frames() / SAMPLES) {
                across = Math.max(across, Math.abs(plane.across(lane, frame)));
                up = Math.max(up, Math.abs(plane.up(lane, frame)));
            }
        }
        across = Math.min(across, WIDEST * exact.right());
        up = Math.min(up, WIDEST * exactUp);
        return new Extent(ring ? -across : 0, -up, across, up);
    }

    @Override
    public boolean suits(LaneTrack track) {
        return PhasePlane.of(track).isPresent();
    }

    @Override
    public Viewpoint.Shape shape(PreparedRun prepared) {
        return Viewpoint.Shape.SQUARE;
    }
}
