package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.view.View;
import dtlab.core.experiment.Layout;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.ViewKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Lays out and paints a set of lanes. The window, the presenter and every figure paint their lanes through this. */
public final class LanesPainter {
    /** The heights at which a lane has all the room that it can use, for a figure that is as high as it needs. */
    private static final double FLAT_HEIGHT = 92;

    private static final double WIDE_HEIGHT = 160;
    private static final double TALL_HEIGHT = 380;

    /** A view with code of its own may have to put it above its picture. */
    private static final double ONE_LANE_HEIGHT = 500;

    /**
     * A box and the lanes in it: one, all of them in an overlay, or none while its lane is covered.
     *
     * @param stage the part of the box that is picture
     */
    public record Panel(Box box, Box stage, List<LaneTrack> tracks) {}

    private final PreparedRun prepared;
    private final LaneOptions options;
    private final Layout layout;
    private final LaneLayout lane;
    private final List<Panel> panels;
    private final Map<View, View.Painter> pictures = new HashMap<>();

    /** Lays the lanes out in a box, with the pen's language and text widths. Nothing is drawn yet. */
    public LanesPainter(Pen pen, PreparedRun prepared, LaneOptions wanted, Box box) {
        this.prepared = prepared;
        options = effective(prepared, wanted);
        List<LaneTrack> shown = shown(prepared, options);
        layout = layoutOf(prepared, options);
        List<Box> boxes = layout == Layout.OVERLAY ? List.of(box) : LaneGrid.of(layout, shown.size(), box);
        lane = LaneLayout.of(
                pen,
                shown,
                options,
                !Views.of(options.view()).showsOneLane(),
                boxes.get(0).width(),
                boxes.get(0).height());
        List<LaneTrack> uncovered = shown.stream()
                .filter(track -> shown.size() == 1 || track.index() < options.revealed())
                .toList();
        panels = layout == Layout.OVERLAY
                ? List.of(new Panel(box, OverlayPainter.stage(box, shown.size(), options.parts()), uncovered))
                : IntStream.range(0, boxes.size())
                        .mapToObj(i -> {
                            Box at = boxes.get(i);
                            var stage = new Box(
                                    at.x() + lane.stage().x(),
                                    at.y() + lane.stage().y(),
                                    lane.stage().width(),
                                    lane.stage().height());
                            return new Panel(at, stage, i < uncovered.size() ? List.of(shown.get(i)) : List.of());
                        })
                        .toList();
    }

    /** Before a prediction every other view would give the answer away, and a view that suits no lane is of no use. */
    private static LaneOptions effective(PreparedRun prepared, LaneOptions options) {
        boolean usable = options.detail() != LaneOptions.Detail.BLANK
                && prepared.tracks().stream().anyMatch(Views.of(options.view())::suits);
        return new LaneOptions(
                options.layout(),
                usable ? options.view() : ViewKind.STAGE,
                options.parts(),
                options.detail(),
                Math.min(options.chosen(), prepared.tracks().size() - 1),
                options.enlarged(),
                options.revealed());
    }

    private static List<LaneTrack> shown(PreparedRun prepared, LaneOptions options) {
        return options.enlarged() || Views.of(options.view()).showsOneLane()
                ? List.of(prepared.tracks().get(options.chosen()))
                : prepared.tracks();
    }

    private static Layout layoutOf(PreparedRun prepared, LaneOptions options) {
        boolean overlayFails = options.layout() == Layout.OVERLAY
                && (options.view() != ViewKind.STAGE
                        || options.enlarged()
                        || prepared.tracks().get(0).view().isWrappingField());
        if (options.layout() != Layout.AUTO && !overlayFails) {
            return options.layout();
        }
        return switch (Views.of(options.view()).shape(prepared)) {
            case WIDE -> Layout.ROWS;
            case TALL -> Layout.COLUMNS;
            case SQUARE -> Layout.GRID;
        };
    }

    /** The height at which lanes of this width have all the room that they can use. */
    public static double naturalHeight(PreparedRun prepared, LaneOptions wanted, double width) {
        LaneOptions options = effective(prepared, wanted);
        if (Views.of(options.view()).showsOneLane()) {
            return ONE_LANE_HEIGHT;
        }
        Layout layout = layoutOf(prepared, options);
        int lanes = layout == Layout.OVERLAY ? 1 : shown(prepared, options).size();
        int columns = layout == Layout.ROWS ? 1 : LaneGrid.columns(layout, lanes, new Box(0, 0, width, width * 0.75));
        boolean flat = prepared.isFlat() && options.view() == ViewKind.STAGE;
        double each = layout == Layout.OVERLAY
                ? TALL_HEIGHT
                : layout == Layout.ROWS
                        ? flat ? FLAT_HEIGHT : WIDE_HEIGHT
                        : Math.min(TALL_HEIGHT, Math.max(WIDE_HEIGHT, (flat ? 0.6 : 1.9) * width / columns));
        return LaneGrid.wrapped(lanes, columns) * (each + LaneGrid.GAP) - LaneGrid.GAP;
    }

    public List<Panel> panels() {
        return panels;
    }

    /** The top of each stage that is kept for the finding. */
    public double headroom() {
        return layout == Layout.OVERLAY ? 0 : lane.headroom();
    }

    /** What a panel shows at a real time. While this stays equal, so does its picture. */
    public List<LaneMoment> momentsAt(Panel panel, double realSeconds) {
        return panel.tracks().stream()
                .map(track -> Views.of(options.view(), track).momentAt(track, realSeconds))
                .toList();
    }

    /** Paints every panel in its place. */
    public void paint(Pen pen, double realSeconds) {
        panels.forEach(panel -> paint(pen, momentsAt(panel, realSeconds), panel.box()));
    }

    /** Paints one panel in a box of its size, for a front end that gives each panel a canvas of its own. */
    public void paint(Pen pen, List<LaneMoment> moments, Box box) {
        if (layout == Layout.OVERLAY) {
            OverlayPainter.paint(pen, prepared, options, moments, box);
        } else if (moments.isEmpty()) {
            pen.fill(box, pen.palette().page());
            pen.frame(box, 1.5, pen.palette().grid());
        } else {
            LaneMoment moment = moments.get(0);
            View view = Views.of(options.view(), moment.track());
            Presentation presentation = prepared.experiment().presentation();
            boolean blank = options.detail() == LaneOptions.Detail.BLANK;
            new LanePainter(pen, lane, options, box)
                    .paint(
                            moment,
                            pictures.computeIfAbsent(
                                    view,
                                    it -> blank
                                            ? it.prepareStart(prepared, options.parts())
                                            : it.prepare(prepared, options.parts())),
                            blank ? Optional.empty() : view.finding(moment),
                            !presentation.plots().isEmpty()
                                    || !presentation.sweep().isEmpty());
        }
    }
}
