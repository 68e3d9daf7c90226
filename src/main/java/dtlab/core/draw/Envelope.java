package dtlab.core.draw;

import dtlab.core.scene.Extent;
import java.util.ArrayList;
import java.util.List;

/** The boxes that a lane's path stays in, piece by piece. A path too long to draw as a line is drawn as these. */
public final class Envelope {
    private static final int MOST_PIECES = 240;

    private final int framesPerPiece;
    private final List<Extent> pieces = new ArrayList<>();

    Envelope(LaneTrack track) {
        int frames = track.lane().frames();
        framesPerPiece = 1 + frames / MOST_PIECES;
        for (int first = 0; first + framesPerPiece <= frames; first += framesPerPiece) {
            double left = Double.MAX_VALUE;
            double bottom = Double.MAX_VALUE;
            double right = -Double.MAX_VALUE;
            double top = -Double.MAX_VALUE;
            for (int frame = first; frame <= first + framesPerPiece; frame++) {
                double across = track.across(frame);
                double up = track.up(frame);
                left = Math.min(left, across);
                right = Math.max(right, across);
                bottom = Math.min(bottom, up);
                top = Math.max(top, up);
            }
            pieces.add(new Extent(left, bottom, right, top));
        }
    }

    /** The pieces that have ended by a frame. */
    public List<Extent> until(int frame) {
        return pieces.subList(0, Math.min(pieces.size(), frame / framesPerPiece));
    }
}
