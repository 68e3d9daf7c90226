package dtlab.window.plots;

import dtlab.core.draw.plot.PlotDescriptions;
import dtlab.core.draw.plot.TimePlot;
import dtlab.core.draw.plot.TimePlotPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.player.Playback;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasPane;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** One time plot. The curves are painted once; the playhead is a node that moves, and the values have their own canvas. */
final class TimePlotView extends Region {
    /** While playing, values change no faster than they can be read. */
    private static final long VALUES_EVERY_NANOS = 100_000_000L;

    private final WindowContext context;
    private final CanvasPane curves;
    private final CanvasPane values;
    private final Region playhead = new Region();
    private TimePlot plot;
    private long valuesPainted;
    private Box area = new Box(0, 0, 0, 0);

    TimePlotView(WindowContext context, TimePlot first) {
        this.context = context;
        plot = first;
        curves = new CanvasPane(context);
        values = new CanvasPane(context);
        playhead.getStyleClass().add("playhead");
        getChildren().addAll(curves, values, playhead);
        getChildren().forEach(child -> child.setManaged(false));
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setFocusTraversable(true);
        getStyleClass().add("graph");
        accessibleTextProperty().bind(curves.accessibleTextProperty());
        List.of(curves, values).forEach(part -> part.setAccessibleRole(AccessibleRole.NODE));
        setCursor(Cursor.H_RESIZE);
        setOnMousePressed(this::scrub);
        setOnMouseDragged(this::scrub);
    }

    private void scrub(MouseEvent event) {
        Playback playback = context.session().playback();
        playback.playing().set(false);
        playback.seek(new TimePlotPainter(plot, curves.box())
                .realAt(event.getX() / context.zoom().get()));
    }

    void paint(TimePlot newest) {
        plot = newest;
        double zoom = context.zoom().get();
        double now = context.session().playback().now();
        curves.resize(getWidth(), getHeight());
        var painter = new TimePlotPainter(plot, curves.box());
        boolean changed = curves.show(plot, (pen, box) -> painter.paintCurves(pen));
        if (changed) {
            Box strip = painter.valuesBox();
            area = painter.area();
            values.resizeRelocate(
                    Math.rint(strip.x() * zoom),
                    Math.rint(strip.y() * zoom),
                    Math.rint(strip.width() * zoom),
                    Math.rint(strip.height() * zoom));
            playhead.resizeRelocate(
                    0, Math.rint(area.y() * zoom), Math.rint(2 * zoom), Math.rint(area.height() * zoom));
        }
        curves.describe(() -> PlotDescriptions.plot(newest, now));
        double share = Math.min(1, now / plot.run().duration());
        playhead.setTranslateX(Math.rint((area.x() + share * area.width() - 1) * zoom));
        if (changed
                || !context.session().playback().playing().get()
                || System.nanoTime() - valuesPainted > VALUES_EVERY_NANOS) {
            valuesPainted = System.nanoTime();
            values.show(List.of(plot, now), (pen, box) -> painter.paintValues(pen, now));
        }
    }
}
