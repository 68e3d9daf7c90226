package dtlab.ui;

import dtlab.draw.Box;
import dtlab.draw.Pen;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;

/** A canvas that fills its place in the layout and repaints only when what it shows has changed. */
final class Picture extends Region {
    private final Desk desk;
    private final Canvas canvas = new Canvas();
    private Object painted = List.of();
    private long repaints;

    Picture(Desk desk) {
        this.desk = desk;
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinSize(0, 0);
    }

    /** The picture's box in drawing units. */
    Box box() {
        return new Box(
                0, 0, getWidth() / desk.zoom().get(), getHeight() / desk.zoom().get());
    }

    /** Paints, unless the same subject is already shown at this size and in this look. Says whether it did. */
    boolean show(Object subject, BiConsumer<Pen, Box> painter) {
        Object wanted = List.of(subject, desk.look(), box(), desk.zoom().get());
        if (wanted.equals(painted) || getWidth() < 1 || getHeight() < 1) {
            return false;
        }
        painted = wanted;
        repaints++;
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        painter.accept(new Pen(new CanvasSurface(graphics, desk.zoom().get()), desk.look()), box());
        return true;
    }

    long repaints() {
        return repaints;
    }
}
