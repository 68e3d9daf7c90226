package dtlab.window.widgets;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DisplayList;
import dtlab.core.draw.surface.Pen;
import dtlab.core.text.Text;
import dtlab.window.model.WindowContext;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A canvas that fills its place in the layout and repaints only what has changed. Its painter covers it all. */
public final class CanvasPane extends Region {
    private static final double SLACK = 1.5;

    /** A canvas that is not on screen piles up its commands until it is painted over as a whole. */
    private static final int WHOLE_EVERY = 240;

    private final WindowContext context;
    private Canvas canvas = new Canvas();
    private double widest;
    private double tallest;
    private Object shownSubject = List.of();
    private Object shownLook = List.of();
    private @Nullable DisplayList shown;
    private final ObjectProperty<Supplier<Text>> description = new SimpleObjectProperty<>(() -> Text.EMPTY);
    private long repaints;

    public CanvasPane(WindowContext context) {
        this.context = context;
        canvas.setManaged(false);
        // The picture itself takes the mouse, so that a drag outlives a change of canvas.
        canvas.setMouseTransparent(true);
        getChildren().add(canvas);
        setMinSize(0, 0);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        accessibleTextProperty()
                .bind(Bindings.createStringBinding(
                        () -> context.words().now(description.get().get()),
                        description,
                        context.words().langProperty()));
    }

    /** Says what the picture shows. The words are put together only when a screen reader asks for them. */
    public void describe(Supplier<Text> words) {
        description.set(words);
    }

    /** The picture's box in drawing units. */
    public Box box() {
        return new Box(0, 0, getWidth() / scale(), getHeight() / scale());
    }

    private double scale() {
        return context.zoom().get();
    }

    /** Paints, unless the same subject is already shown at this size and in this look. Says whether it did. */
    public boolean show(Object subject, BiConsumer<Pen, Box> painter) {
        Object look = List.of(context.drawStyle(), box(), scale());
        if ((subject.equals(shownSubject) && look.equals(shownLook)) || getWidth() < 1 || getHeight() < 1) {
            return false;
        }
        var picture = new DisplayList(Fonts::width);
        painter.accept(new Pen(picture, context.drawStyle()), box());
        fitCanvas();
        var surface = new CanvasSurface(canvas.getGraphicsContext2D(), scale());
        if (shown == null || !look.equals(shownLook) || repaints % WHOLE_EVERY == 0) {
            picture.paint(surface);
        } else {
            picture.paintOver(shown, surface);
        }
        shown = picture;
        shownSubject = subject;
        shownLook = look;
        repaints++;
        return true;
    }

    /** A canvas holds the pixels of its greatest width and height for ever, so one that has shrunk much is replaced. */
    private void fitCanvas() {
        widest = Math.max(widest, getWidth());
        tallest = Math.max(tallest, getHeight());
        if (widest * tallest > SLACK * getWidth() * getHeight()) {
            var fresh = new Canvas();
            fresh.setManaged(false);
            fresh.setMouseTransparent(true);
            getChildren().set(getChildren().indexOf(canvas), fresh);
            canvas = fresh;
            widest = getWidth();
            tallest = getHeight();
        }
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
    }

    public long repaints() {
        return repaints;
    }
}
