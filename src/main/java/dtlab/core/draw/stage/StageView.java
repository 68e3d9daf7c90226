package dtlab.core.draw.stage;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.view.View;
import dtlab.core.scene.Viewpoint;
import java.util.List;
import java.util.Set;

/** The usual view: the block in its scene. */
public final class StageView implements View {
    @Override
    public Painter prepare(PreparedRun prepared, Set<Part> parts) {
        return (pen, moment, box, headroom) ->
                new StagePainter(pen, prepared, parts, box, headroom).paint(List.of(moment));
    }

    @Override
    public Painter prepareStart(PreparedRun prepared, Set<Part> parts) {
        return (pen, start, box, headroom) ->
                new StagePainter(pen, prepared, parts, box, headroom).paintStart(List.of(start));
    }

    @Override
    public boolean suits(LaneTrack track) {
        return true;
    }

    @Override
    public Viewpoint.Shape shape(PreparedRun prepared) {
        return prepared.tracks().get(0).view().shape();
    }
}
