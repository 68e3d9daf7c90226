package dtlab.core.draw;

import dtlab.core.scene.Extent;
import dtlab.core.scene.Prop;
import dtlab.core.scene.Viewpoint;
import java.util.List;

/** Chooses the part of the scene that all lanes show. One scale for all keeps the gap between them honest. */
final class Framing {
    /** A lane that strays further than this many times the ghost's range gets an arrow instead of more room. */
    private static final double WIDEST = 2.7;

    /** The room, in ghost ranges, in which such a lane is seen leaving. */
    private static final double EXIT = 1.4;

    private static final int SAMPLES = 400;

    private Framing() {}

    static Extent of(List<LaneTrack> tracks, double duration) {
        Viewpoint view = tracks.get(0).view();
        if (view.field() != null) {
            return view.field();
        }
        Extent truth = Extent.ORIGIN;
        for (LaneTrack track : tracks) {
            for (int i = 0; i <= SAMPLES; i++) {
                double[] point = track.ghostAt(duration * i / SAMPLES);
                truth = truth.including(point[0], point[1]);
            }
            for (Prop prop : track.lane().world().props(track.lane().world().start())) {
                if (prop instanceof Prop.Solid solid) {
                    truth = truth.including(solid.right() * 1.05, solid.top());
                } else if (prop instanceof Prop.Level level) {
                    truth = truth.including(0, level.y());
                }
            }
        }
        Extent all = truth;
        for (LaneTrack track : tracks) {
            Extent path = pathOf(track);
            all = all.including(
                            within(path.left(), truth.left(), truth.right()),
                            within(path.bottom(), truth.bottom(), truth.top()))
                    .including(
                            within(path.right(), truth.left(), truth.right()),
                            within(path.top(), truth.bottom(), truth.top()));
        }
        return all.width() < 1e-9 ? all.including(100, 0) : all;
    }

    private static Extent pathOf(LaneTrack track) {
        Extent path = Extent.ORIGIN;
        int frames = track.lane().frames();
        for (int frame = frames; frame >= 0; frame -= 1 + frames / (10 * SAMPLES)) {
            path = path.including(track.across(frame), track.up(frame));
        }
        return path;
    }

    private static double within(double value, double low, double high) {
        double reach = Math.max(-low, high);
        if (reach < 1e-9) {
            return Math.max(-1e12, Math.min(1e12, value));
        }
        return Math.abs(value) <= reach * WIDEST ? value : Math.signum(value) * reach * EXIT;
    }
}
