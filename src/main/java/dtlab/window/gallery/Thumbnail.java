package dtlab.window.gallery;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.ThumbnailPainter;
import dtlab.core.draw.surface.Palette;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasSurface;
import java.util.List;
import java.util.Objects;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The canvas on which {@link ThumbnailPainter} paints an example. */
final class Thumbnail extends Region {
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
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        var surface = new CanvasSurface(canvas.getGraphicsContext2D(), ThumbnailPainter.scale(getWidth()));
        ThumbnailPainter.paint(surface, palette, context.words().lang().get(), prepared, getWidth(), getHeight());
    }
}
