package dtlab.core.draw;

import dtlab.core.scene.Extent;
import dtlab.core.scene.Prop;
import dtlab.core.scene.Viewpoint;
import java.util.List;

/** Chooses the part of the scene that all lanes show. One scale for all keeps the gap between them honest. */
final class Framing {
    /** A lane that strays further than this many times the exact path's range gets an arrow instead of more room. */
    private static final double WIDEST = 2.7;

    /** The room, in such ranges, in which that lane is seen leaving. */
    private static final double EXIT = 1.4;

    /** Room above a single jump, so that the scale stays put while the frame rate is above about 15. */
    private static final double HEADROOM = 7 / 6.0;

    private static final int SAMPLES = 4000;

    private Framing() {}

    /** {@code unstalled} is the real time that the run would last without its stalls, which must not set the scale. */
    static Extent of(List<LaneTrack> tracks, double unstalled) {
        Viewpoint view = tracks.get(0).view();
        if (view.field() != null) {
            return view.field();
        }
        Extent truth = Extent.ORIGIN;
        for (LaneTrack track : tracks) {
            boolean stalls = view.across() != Viewpoint.TIME && !track.leaps().isEmpty() && unstalled > 0;
            truth = union(truth, (stalls ? ExactPath.of(track.lane(), unstalled) : track.exactPath()).extent());
            for (Prop prop : track.lane().world().props(track.lane().world().start())) {
                if (prop instanceof Prop.Solid solid) {
                    truth = truth.including(solid.right() * 1.05, solid.top());
                } else if (prop instanceof Prop.Level level) {
                    truth = truth.including(0, level.y());
                }
            }
        }
        boolean single = !Double.isNaN(tracks.get(0).lane().world().naturalSeconds());
        Extent all = single ? truth.including(0, truth.top() * HEADROOM) : truth;
        for (LaneTrack track : tracks) {
            Extent path = pathOf(track);
            if (view.shape() == Viewpoint.Shape.TALL) {
                // A jump is about its height. A lane that races ahead leaves the stage, and does not squeeze the arcs.
                path = new Extent(0, path.bottom(), 0, path.top());
            }
            all = union(
                    union(all, within(path, truth)), within(track.exactPath().extent(), truth));
        }
        return all.width() < 1e-9 ? all.including(100, 0) : all;
    }

    private static Extent union(Extent one, Extent other) {
        return one.including(other.left(), other.bottom()).including(other.right(), other.top());
    }

    private static Extent pathOf(LaneTrack track) {
        Extent path = Extent.ORIGIN;
        int frames = track.lane().frames();
        for (int frame = frames; frame >= 0; frame -= 1 + frames / SAMPLES) {
            path = path.including(track.across(frame), track.up(frame));
        }
        return path;
    }

    private static Extent within(Extent path, Extent truth) {
        return new Extent(
                within(path.left(), truth.left(), truth.right()),
                within(path.bottom(), truth.bottom(), truth.top()),
                within(path.right(), truth.left(), truth.right()),
                within(path.top(), truth.bottom(), truth.top()));
    }

    private static double within(double value, double low, double high) {
        double reach = Math.max(-low, high);
        if (reach < 1e-9) {
            return Math.max(-1e12, Math.min(1e12, value));
        }
        return Math.abs(value) <= reach * WIDEST ? value : Math.signum(value) * reach * EXIT;
    }
}
