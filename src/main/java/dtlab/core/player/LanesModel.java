package dtlab.core.player;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.lane.Readouts;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.Pen;
import dtlab.core.scene.Extent;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a front end's lanes show: their layout, the framing on its way to a new run's, and their words for a screen reader. */
public final class LanesModel {
    /** Share of the way to a new framing that the picture moves in each pulse. */
    private static final double EASING = 0.25;

    /** A change of framing below this share is made at once. Easing it would repaint every lane ten times over. */
    private static final double SLIGHT = 0.1;

    /** Easing ends this near to the new framing. */
    private static final double ARRIVED = 0.004;

    private final Session session;
    private final Function<DrawStyle, Pen> measuringPen;
    private PreparedRun shown;
    private @Nullable LanesPainter painter;
    private Object laidOut = List.of();
    private boolean easing;

    public LanesModel(Session session, Function<DrawStyle, Pen> measuringPen) {
        this.session = session;
        this.measuringPen = measuringPen;
        shown = session.prepared().get();
    }

    /** Moves the framing towards the newest run's, so that a slider never makes the scale jump far. Says whether there is more to go. */
    public boolean ease() {
        PreparedRun newest = session.prepared().get();
        Extent from = shown.framing();
        Extent to = newest.framing();
        double gap = Math.abs(from.width() - to.width()) / to.width()
                + Math.abs(from.height() - to.height()) / Math.max(1e-9, to.height());
        boolean sameSubject =
                shown.experiment().scene().equals(newest.experiment().scene())
                        && session.playback().now() > 0.1;
        easing = sameSubject
                && gap > (easing ? ARRIVED : SLIGHT)
                && gap < 10
                && !session.playback().reducedMotion().get();
        shown = easing ? newest.framed(from.towards(to, EASING)) : newest;
        return easing;
    }

    /** What to paint with. While a lesson is {@code asking}, even a run's start would give answers away, by its ruler and its exact path. */
    public LaneOptions options(boolean asking) {
        return session.display()
                .options(
                        shown.experiment().presentation(),
                        asking && session.playback().now() == 0);
    }

    /** The layout as it stands, which is worked out again only when something that it depends on has changed. */
    public LanesPainter painter(LaneOptions options, Box box, DrawStyle style) {
        Object wanted = List.of(shown, options, box, style);
        if (painter == null || !wanted.equals(laidOut)) {
            laidOut = wanted;
            painter = new LanesPainter(measuringPen.apply(style), shown, options, box);
        }
        return painter;
    }

    /** The lane at a point of the last layout. */
    public OptionalInt laneAt(double x, double y) {
        if (painter == null || session.status().get() != RunStatus.READY) {
            return OptionalInt.empty();
        }
        return painter.panels().stream()
                .filter(panel -> panel.tracks().size() == 1 && panel.box().contains(x, y))
                .mapToInt(panel -> panel.tracks().get(0).index())
                .findFirst();
    }

    /** Paints one panel, with a frame in the lane's colour if it is marked as the chosen one. */
    public BiConsumer<Pen, Box> panel(LanesPainter lanes, List<LaneMoment> moments, boolean chosen) {
        return (pen, box) -> {
            lanes.paint(pen, moments, box);
            if (chosen) {
                pen.frame(box, 1.5, pen.palette().lane(session.laneIndex()));
            }
        };
    }

    /** The chosen lane at the playhead, or why there are no lanes. */
    public Text summary() {
        if (session.status().get() != RunStatus.READY) {
            return session.statusWords();
        }
        return Message.of(
                "ui.lanes",
                session.track().index() + 1,
                session.prepared().get().tracks().size(),
                Readouts.describe(
                        LaneMoment.of(session.track(), session.playback().now())));
    }

    /** What one panel shows. */
    public static Text describe(List<LaneMoment> moments) {
        return moments.isEmpty()
                ? Message.of("ui.lane.covered")
                : Text.join("\n", moments.stream().map(Readouts::describe).toList());
    }
}
