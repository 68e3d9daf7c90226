package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.view.View;
import dtlab.core.scene.Viewpoint;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The stage of a run: the first of some special ones that suits it, such as a game's, or else the block in its scene. */
record StageChoice(List<View> special, View usual) implements View {
    private View of(LaneTrack track) {
        for (View view : special) {
            if (view.suits(track)) {
                return view;
            }
        }
        return usual;
    }

    @Override
    public Painter prepare(PreparedRun prepared, Set<Part> parts) {
        return of(prepared.tracks().get(0)).prepare(prepared, parts);
    }

    @Override
    public Painter prepareStart(PreparedRun prepared, Set<Part> parts) {
        return of(prepared.tracks().get(0)).prepareStart(prepared, parts);
    }

    @Override
    public boolean suits(LaneTrack track) {
        return of(track).suits(track);
    }

    @Override
    public Viewpoint.Shape shape(PreparedRun prepared) {
        return of(prepared.tracks().get(0)).shape(prepared);
    }

    @Override
    public LaneMoment momentAt(LaneTrack track, double realSeconds) {
        return of(track).momentAt(track, realSeconds);
    }

    @Override
    public Optional<Finding> finding(LaneMoment moment) {
        return of(moment.track()).finding(moment);
    }
}
