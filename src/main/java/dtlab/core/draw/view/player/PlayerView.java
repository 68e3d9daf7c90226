package dtlab.core.draw.view.player;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.view.View;
import dtlab.core.experiment.script.Role;
import dtlab.core.scene.Slot;
import dtlab.core.scene.Viewpoint;
import java.util.Set;

/**
 * What a player would see. The camera follows the block as it is drawn, so the block stands still and the scenery
 * shows every unevenness of its motion.
 */
public final class PlayerView implements View {
    @Override
    public Painter prepare(PreparedRun prepared, Set<Part> parts) {
        PlayerScale scale = PlayerScale.of(prepared);
        return (pen, moment, box, headroom) -> new PlayerPainter(pen, moment, scale, box, headroom).paint(parts);
    }

    /** Any scene that is seen from the side, and a script that is about going sideways. */
    @Override
    public boolean suits(LaneTrack track) {
        if (track.isAmongScripts()) {
            return track.lane()
                    .setup()
                    .subject()
                    .filter(it -> it.role() == Role.POSITION && it.focus().equals(it.across()))
                    .isPresent();
        }
        return track.view().across() == Slot.X
                && !track.view().sameScale()
                && !track.view().isScrollingField();
    }

    @Override
    public Viewpoint.Shape shape(PreparedRun prepared) {
        return prepared.isFlat() || prepared.experiment().isScripted() ? Viewpoint.Shape.WIDE : Viewpoint.Shape.TALL;
    }

    /** Nothing on a player's screen changes between frames, not even in a stall. */
    @Override
    public LaneMoment momentAt(LaneTrack track, double realSeconds) {
        LaneMoment moment = LaneMoment.of(track, realSeconds);
        return new LaneMoment(
                track, moment.frame(), track.lane().timing().end(moment.frame()), moment.frozen(), moment.diverged());
    }
}
