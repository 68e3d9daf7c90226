package dtlab.core.draw.game.dash;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.view.View;
import dtlab.core.scene.Viewpoint;
import dtlab.core.scene.world.dash.BlockDashWorld;
import dtlab.core.scene.world.dash.DashState;
import dtlab.core.text.Text;
import java.util.Optional;
import java.util.Set;

/** The stage of Block Dash: the level around the block, seen by a camera that follows it. */
public final class BlockDashView implements View {
    @Override
    public Painter prepare(PreparedRun prepared, Set<Part> parts) {
        boolean withWords = parts.contains(Part.VERDICT);
        return (pen, moment, box, headroom) -> {
            if (box.width() >= 1 && box.height() >= 1 && moment.lane().world() instanceof BlockDashWorld world) {
                paint(pen, moment, world, box, headroom, withWords);
            }
        };
    }

    private static void paint(
            Pen pen, LaneMoment moment, BlockDashWorld world, Box box, double headroom, boolean withWords) {
        var state = new DashState(moment.lane().state(moment.frame()));
        double[] place = state.placeToDraw(
                moment.track().across(moment.frame()), moment.track().up(moment.frame()));
        var camera = FollowCamera.of(box, headroom, place[0], place[1]);
        var level = new LevelPainter(pen, camera, world, state);
        pen.surface().clip(box);
        BackdropPainter.paint(pen, camera);
        level.paint();
        new HeroPainter(pen, camera, moment, state).paint(place[0], place[1]);
        pen.surface().unclip();
        HudPainter.paintProgress(pen, box, world, place[0], moment.track().index());
        if (withWords) {
            level.paintNames();
            HudPainter.paintScore(pen, box.below(headroom), state);
        }
    }

    @Override
    public boolean suits(LaneTrack track) {
        return track.lane().world() instanceof BlockDashWorld;
    }

    @Override
    public Viewpoint.Shape shape(PreparedRun prepared) {
        return Viewpoint.Shape.WIDE;
    }

    /** The finish, or else what went wrong. A game in progress is not praised for keeping time. */
    @Override
    public Optional<Finding> finding(LaneMoment moment) {
        Text finish = moment.lane().world().success(moment.lane().state(moment.frame()));
        return finish.isEmpty() || moment.diverged()
                ? moment.finding()
                        .filter(found -> found.tone() != Finding.Tone.GOOD || found.topic() == Finding.Topic.REPLAY)
                        .filter(found -> found.topic() != Finding.Topic.SMOOTHNESS)
                : Optional.of(new Finding(finish, Finding.Tone.GOOD, Finding.Topic.OUTCOME));
    }
}
