package dtlab.window.lanes;

import dtlab.core.draw.plot.PlotDescriptions;
import dtlab.core.draw.plot.TimelinePainter;
import dtlab.core.player.Session;
import dtlab.core.player.StallEditor;
import dtlab.core.time.Stall;
import dtlab.window.model.FxValues;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasPane;
import dtlab.window.widgets.Pulse;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The timeline: drag along it to scrub, drag a stall to move it, and click its cross to remove it. */
public final class TimelineView extends StackPane {

    private final WindowContext context;
    private final Session session;
    private final CanvasPane picture;
    private final Region playhead = new Region();
    private DoubleConsumer onDrag = x -> {};

    TimelineView(WindowContext context, Pulse pulse) {
        this.context = context;
        session = context.session();
        picture = new CanvasPane(context);
        setId("timeline");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        accessibleHelpProperty().bind(context.words().of("ui.timeline"));
        accessibleTextProperty()
                .bind(FxValues.text(
                        () -> context.words()
                                .now(PlotDescriptions.timeline(
                                        session.track().lane(),
                                        session.playback().duration(),
                                        session.playback().now(),
                                        session.stalls().chosen().get())),
                        session.prepared(),
                        session.chosenLane(),
                        session.playback().playhead(),
                        session.stalls().chosen(),
                        context.words().lang()));
        picture.setAccessibleRole(AccessibleRole.NODE);
        playhead.getStyleClass().add("playhead");
        playhead.setManaged(false);
        getChildren().addAll(picture, playhead);
        pulse.paints(picture, this::paint);
        pulse.wakeOn(session.stalls().chosen());
        setOnMousePressed(event -> press(units(event.getX()), units(event.getY())));
        setOnMouseDragged(event -> onDrag.accept(units(event.getX())));
        setOnMouseReleased(event -> session.document().endGesture());
        setOnMouseMoved(event ->
                setCursor(stallAt(units(event.getX()), units(event.getY())) < 0 ? Cursor.DEFAULT : Cursor.HAND));
    }

    private double units(double pixels) {
        return pixels / context.zoom().get();
    }

    public TimelinePainter painter() {
        return new TimelinePainter(session.prepared().get(), session.track().lane(), picture.box());
    }

    private boolean paint() {
        TimelinePainter painter = painter();
        int chosen = session.stalls().chosen().get();
        picture.show(
                List.of(painter.lane(), painter.lane().frames(), chosen), (pen, box) -> painter.paint(pen, chosen));
        double zoom = context.zoom().get();
        playhead.resize(Math.rint(3 * zoom), Math.rint(getHeight() - 15 * zoom));
        playhead.setTranslateX(Math.rint((painter.xOf(session.playback().now()) - 1.5) * zoom));
        return false;
    }

    private int stallAt(double x, double y) {
        List<Stall> stalls = session.stalls().all();
        return IntStream.range(0, stalls.size())
                .filter(i -> painter().handle(stalls.get(i)).contains(x, y))
                .max()
                .orElse(-1);
    }

    private void press(double x, double y) {
        requestFocus();
        StallEditor stalls = session.stalls();
        int index = stallAt(x, y);
        stalls.choose(index);
        if (index < 0) {
            session.playback().playing().set(false);
            onDrag = to -> session.playback().seek(painter().realAt(to));
            onDrag.accept(x);
        } else if (painter().removeButton(stalls.all().get(index)).contains(x, y)) {
            stalls.remove();
            onDrag = to -> {};
        } else {
            double from = stalls.all().get(index).at();
            double perUnit = painter().secondsPerUnit();
            onDrag = to -> stalls.moveTo(from + (to - x) * perUnit);
        }
    }
}
