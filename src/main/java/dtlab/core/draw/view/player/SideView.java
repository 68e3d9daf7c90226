package dtlab.core.draw.view.player;

import dtlab.core.draw.LaneTrack;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.script.Subject;
import dtlab.core.scene.Slot;

/** A lane's place as the player's camera takes it: in pixels, with y up. A script's object is measured from where it starts. */
final class SideView {
    /** As Unity's sprites have it. */
    private static final double PIXELS_A_UNIT = 100;

    private SideView() {}

    static double across(LaneTrack track, int frame) {
        return PlayerScale.held(track.isAmongScripts() ? travelled(track, Slot.X, frame) : track.across(frame));
    }

    static double up(LaneTrack track, int frame) {
        return PlayerScale.held(track.isAmongScripts() ? travelled(track, Slot.Y, frame) : track.up(frame));
    }

    private static double travelled(LaneTrack track, int slot, int frame) {
        Recording lane = track.lane();
        Subject subject = lane.setup().subject().orElseThrow();
        return (lane.block(slot, frame) - lane.block(slot, 0))
                * (subject.inPixels() ? 1 : PIXELS_A_UNIT)
                * (slot == Slot.Y && !subject.yUp() ? -1 : 1);
    }
}
