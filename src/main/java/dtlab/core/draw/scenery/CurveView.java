package dtlab.core.draw.scenery;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.view.View;
import dtlab.core.scene.Viewpoint;
import java.util.Set;

/** The scenery, with the picture that it replaces beside it or below it: for a rule, its curve against time. */
public record CurveView(SceneryView scenery, View curve) implements View {
    private static final double SCENERY_SHARE = 0.58;

    /** The two stand side by side in a box that is this many times as wide as it is high. */
    private static final double WIDE = 1.7;

    @Override
    public Painter prepare(PreparedRun prepared, Set<Part> parts) {
        Painter things = scenery.prepare(prepared, parts);
        Painter graph = curve.prepare(prepared, parts);
        return (pen, moment, box, headroom) -> {
            boolean beside = box.width() >= WIDE * box.height();
            Box first = beside
                    ? box.leftPart(Math.rint(box.width() * SCENERY_SHARE))
                    : box.topPart(Math.rint(box.height() * SCENERY_SHARE));
            Box second = beside ? box.inset(first.width(), 0, 0, 0) : box.below(first.height());
            things.paint(pen, moment, first, headroom);
            graph.paint(pen, moment, second, beside ? headroom : 0);
            if (beside) {
                pen.verticalLine(
                        second.x(),
                        box.y() + headroom,
                        box.bottom(),
                        2,
                        pen.palette().grid());
            } else {
                pen.horizontalLine(
                        box.x(), box.right(), second.y(), 2, pen.palette().grid());
            }
        };
    }

    @Override
    public boolean suits(LaneTrack track) {
        return scenery.suits(track);
    }

    @Override
    public Viewpoint.Shape shape(PreparedRun prepared) {
        return scenery.shape(prepared);
    }
}
