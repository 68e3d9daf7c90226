package dtlab.core.draw.lane;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.experiment.Layout;
import java.util.List;
import java.util.stream.IntStream;

/** Shares a box among the lanes. All get the same size, to whole units. */
final class LaneGrid {
    private static final double GAP = 4;

    /** Rows or columns wrap into a grid rather than get smaller than this. */
    private static final double LOWEST = 26;

    private static final double NARROWEST = 150;
    private static final double NARROWEST_MAGNIFIED = 680;

    private LaneGrid() {}

    /** A box for each lane, or one for all in an overlay. */
    static List<Box> of(Layout layout, int lanes, Box box) {
        if (layout == Layout.OVERLAY) {
            return List.of(box);
        }
        int columns = switch (layout) {
            case COLUMNS -> wrapped(lanes, wrapped(lanes, (int) (box.width() / NARROWEST)));
            case GRID -> (int) Math.ceil(Math.sqrt(lanes));
            default -> wrapped(lanes, (int) (box.height() / LOWEST));
        };
        int rows = wrapped(lanes, columns);
        double width = Math.floor((box.width() + GAP) / columns);
        double height = Math.floor((box.height() + GAP) / rows);
        return IntStream.range(0, lanes)
                .mapToObj(i -> new Box(
                        box.x() + i % columns * width,
                        box.y() + Math.floorDiv(i, columns) * height,
                        width - GAP,
                        height - GAP))
                .toList();
    }

    /** The height at which lanes of this width leave nothing out. */
    static double naturalHeight(PreparedRun prepared, Layout layout, double width) {
        int lanes = prepared.tracks().size();
        if (layout == Layout.OVERLAY) {
            return OverlayPainter.naturalHeight(lanes, width);
        }
        List<Box> boxes = of(layout, lanes, new Box(0, 0, width, Integer.MAX_VALUE));
        long rows = boxes.stream().map(Box::y).distinct().count();
        return (double) rows * (LanePainter.naturalHeight(prepared, boxes.get(0).width()) + GAP) - GAP;
    }

    /** How much larger a lane can be drawn in a box that is far taller than it needs, in steps of an eighth. */
    static double magnification(PreparedRun prepared, Box lane) {
        double roomy = 1.25 * Math.max(150, LanePainter.naturalHeight(prepared, lane.width()));
        return Math.max(1, Math.floor(8 * Math.min(lane.height() / roomy, lane.width() / NARROWEST_MAGNIFIED)) / 8);
    }

    /** How many lines it takes to hold the lanes at so many to a line. */
    private static int wrapped(int lanes, int perLine) {
        return -Math.floorDiv(-lanes, Math.max(1, perLine));
    }
}
