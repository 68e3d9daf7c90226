package dtlab.core.draw.lane;

import dtlab.core.draw.surface.Box;
import dtlab.core.experiment.Layout;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Shares a box among the lanes. All get the same size, to whole units. */
final class LaneGrid {
    static final double GAP = 5;

    /** Rows or columns wrap into a grid rather than get smaller than this. */
    private static final double LOWEST = 54;

    private static final double NARROWEST = 118;

    private LaneGrid() {}

    static List<Box> of(Layout layout, int lanes, Box box) {
        int columns = columns(layout, lanes, box);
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

    static int columns(Layout layout, int lanes, Box box) {
        return switch (layout) {
            case COLUMNS -> wrapped(lanes, wrapped(lanes, (int) (box.width() / NARROWEST)));
            case GRID ->
                IntStream.rangeClosed(1, lanes)
                        .boxed()
                        .max(Comparator.comparingDouble(
                                count -> Math.min(box.width() / count, box.height() / wrapped(lanes, count))))
                        .orElse(1);
            default ->
                Math.min(wrapped(lanes, (int) (box.height() / LOWEST)), Math.max(1, (int) (box.width() / NARROWEST)));
        };
    }

    /** How many lines it takes to hold the lanes at so many to a line. */
    static int wrapped(int lanes, int perLine) {
        return -Math.floorDiv(-lanes, Math.max(1, perLine));
    }
}
