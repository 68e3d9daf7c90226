package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.Layout;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out and paints a set of lanes. The window, the presenter and every figure paint their lanes through this. */
public record LanesPainter(PreparedRun prepared, Layout layout, Detail detail) {
    /** How much a lane tells. */
    public enum Detail {
        /** Before a prediction: no result, and no ruler that would give one away. */
        BLANK,
        /** For print and a projector, where the code stands alone. */
        PLAIN,
        /** The same, with room kept for {@link #LINE_VALUES}, so that pausing moves nothing. */
        ROOM_FOR_VALUES,
        /** Each line of code shows what it computed. */
        LINE_VALUES
    }

    /** A box and the lanes in it: one, or all of them in an overlay. */
    public record Panel(Box box, List<LaneTrack> tracks) {
        public List<LaneMoment> at(double realSeconds) {
            return tracks.stream()
                    .map(track -> LaneMoment.of(track, realSeconds))
                    .toList();
        }
    }

    /** Shares a box among the lanes. */
    public List<Panel> panels(Box box) {
        List<LaneTrack> tracks = prepared.tracks();
        List<Box> boxes = LaneGrid.of(layout, tracks.size(), box);
        return IntStream.range(0, boxes.size())
                .mapToObj(i -> new Panel(boxes.get(i), layout == Layout.OVERLAY ? tracks : List.of(tracks.get(i))))
                .toList();
    }

    /** Paints every panel in its place. */
    public void paint(Pen pen, double realSeconds, Box box) {
        panels(box).forEach(panel -> paint(pen, panel.at(realSeconds), panel.box()));
    }

    /** Paints one panel's lanes, for a front end that gives each panel a canvas of its own. */
    public void paint(Pen pen, List<LaneMoment> moments, Box box) {
        if (layout == Layout.OVERLAY) {
            OverlayPainter.paint(pen, prepared, moments, box, detail == Detail.BLANK);
        } else {
            new LanePainter(pen, prepared, detail).paint(moments.get(0), box);
        }
    }

    /** How much larger a panel can be drawn, where its box is far taller than it needs. */
    public double magnification(Panel panel) {
        return layout == Layout.OVERLAY ? 1 : LaneGrid.magnification(prepared, panel.box());
    }

    /** The height at which lanes of this width leave nothing out. */
    public double naturalHeight(double width) {
        return LaneGrid.naturalHeight(prepared, layout, width);
    }
}
