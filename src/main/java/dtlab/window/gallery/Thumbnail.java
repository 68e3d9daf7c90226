package dtlab.window.gallery;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasSurface;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** An example's lanes at the end of its run, with no words: what the window would show, made small. */
final class Thumbnail extends Region {
    /** Lanes are laid out at this width and then scaled, so they stand as they do in the window. */
    private static final double UNITS = 620;

    /** Lines stay this many pixels wide. */
    private static final double THINNEST_PIXELS = 1.2;

    private final WindowContext context;
    private final Canvas canvas = new Canvas();
    private @Nullable PreparedRun run;
    private List<Object> painted = List.of();

    Thumbnail(WindowContext context) {
        this.context = context;
        getStyleClass().add("thumbnail");
        canvas.setManaged(false);
        getChildren().add(canvas);
    }

    /** Null while the run is being computed. */
    void show(@Nullable PreparedRun wanted) {
        if (!Objects.equals(run, wanted)) {
            run = wanted;
            requestLayout();
        }
    }

    @Override
    protected void layoutChildren() {
        canvas.setVisible(run != null);
        if (run == null || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        Palette palette = context.preferences().palette();
        List<Object> wanted = List.of(run, palette, getWidth(), getHeight());
        if (!wanted.equals(painted)) {
            painted = wanted;
            paint(run, palette);
        }
    }

    private void paint(PreparedRun prepared, Palette palette) {
        double scale = getWidth() / UNITS;
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        var pen = new Pen(
                new CanvasSurface(canvas.getGraphicsContext2D(), scale),
                new DrawStyle(palette, context.words().lang().get(), THINNEST_PIXELS / scale));
        var box = new Box(0, 0, UNITS, getHeight() / scale);
        pen.fill(box, palette.panel());
        LaneOptions options =
                LaneOptions.of(prepared.experiment().presentation()).withParts(Set.of());
        new LanesPainter(pen, prepared, options, box).paint(pen, prepared.run().duration());
    }
}
