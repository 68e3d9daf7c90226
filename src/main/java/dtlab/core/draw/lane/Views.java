package dtlab.core.draw.lane;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.game.blaster.BlasterView;
import dtlab.core.draw.game.dash.BlockDashView;
import dtlab.core.draw.scenery.CurveView;
import dtlab.core.draw.scenery.SceneryView;
import dtlab.core.draw.script.ScriptView;
import dtlab.core.draw.stage.StageView;
import dtlab.core.draw.view.View;
import dtlab.core.draw.view.area.AreaView;
import dtlab.core.draw.view.loop.LoopView;
import dtlab.core.draw.view.phase.PhaseView;
import dtlab.core.draw.view.player.PlayerView;
import dtlab.core.experiment.ViewKind;
import java.util.List;

/** Every view, by its name in files. */
public final class Views {
    private static final SceneryView SCENERY = new SceneryView();
    private static final View CURVE =
            new StageChoice(List.of(new CurveView(SCENERY, new StageView())), new ScriptView(true));
    private static final View STAGE = new StageChoice(
            List.of(SCENERY, new BlockDashView(), new BlasterView(), new ScriptView(false)), new StageView());
    private static final View AREA = new AreaView();
    private static final View PHASE = new PhaseView();
    private static final View PLAYER = new PlayerView();
    private static final View LOOP = new LoopView();

    private Views() {}

    public static View of(ViewKind kind) {
        return switch (kind) {
            case STAGE -> STAGE;
            case CURVE -> CURVE;
            case AREA -> AREA;
            case PHASE -> PHASE;
            case PLAYER -> PLAYER;
            case LOOP -> LOOP;
        };
    }

    /** The view, if it suits the lane; else the stage. */
    public static View of(ViewKind kind, LaneTrack track) {
        return of(kind).suits(track) ? of(kind) : STAGE;
    }
}
