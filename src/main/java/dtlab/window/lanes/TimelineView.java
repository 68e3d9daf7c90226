package dtlab.window.lanes;

import dtlab.core.draw.plot.TimelinePainter;
import dtlab.core.player.Session;
import dtlab.core.player.TimelineModel;
import dtlab.window.model.FxValues;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasPane;
import dtlab.window.widgets.Pulse;
import java.util.function.DoubleConsumer;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The timeline: drag along it to scrub, drag a stall to move it, and click its cross to remove it. */
public final class TimelineView extends StackPane {

    private final WindowContext context;
    private final Session session;
    private final CanvasPane picture;
    private final TimelineModel model;
    private final Region playhead = new Region();
    private DoubleConsumer onDrag = x -> {};

    TimelineView(WindowContext context, Pulse pulse) {
        this.context = context;
        session = context.session();
        picture = new CanvasPane(context);
        model = new TimelineModel(session, picture::box);
        setId("timeline");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        accessibleHelpProperty().bind(context.words().of("ui.timeline"));
        accessibleTextProperty()
                .bind(FxValues.text(
                        () -> context.words().now(model.description()),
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
        setOnMousePressed(event -> {
            requestFocus();
            onDrag = model.press(units(event.getX()), units(event.getY()));
        });
        setOnMouseDragged(event -> onDrag.accept(units(event.getX())));
        setOnMouseReleased(event -> session.document().endGesture());
        setOnMouseMoved(event ->
                setCursor(model.stallAt(units(event.getX()), units(event.getY())) < 0 ? Cursor.DEFAULT : Cursor.HAND));
    }

    private double units(double pixels) {
        return pixels / context.zoom().get();
    }

    public TimelinePainter painter() {
        return model.painter();
    }

    TimelineModel model() {
        return model;
    }

    private boolean paint() {
        picture.show(model.subject(), (pen, box) -> model.paint(pen));
        double zoom = context.zoom().get();
        playhead.resize(Math.rint(3 * zoom), Math.rint(getHeight() - 15 * zoom));
        playhead.setTranslateX(Math.rint((painter().xOf(session.playback().now()) - 1.5) * zoom));
        return false;
    }
}
