package dtlab.window.lanes;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.player.LaneEdits;
import dtlab.core.player.LanesModel;
import dtlab.core.player.RunStatus;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.window.model.FxValues;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasPane;
import dtlab.window.widgets.CanvasSurface;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Pulse;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import javafx.animation.PauseTransition;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The lanes, each on its own canvas. A click chooses one, and a drag moves it to another place. */
public final class LanesView extends Region {
    private static final double MARGIN = 4;

    /** A run that arrives within this time needs no progress bar, which would only flicker. */
    private static final Duration QUIET = Duration.millis(150);

    private final WindowContext context;
    private final Session session;
    private final List<CanvasPane> pictures = new ArrayList<>();
    private final LanesModel model;
    private @Nullable RunCover cover;

    private final PauseTransition quiet = new PauseTransition(QUIET);

    private int hovered;

    public LanesView(WindowContext context, Pulse pulse, Command editCode) {
        this.context = context;
        session = context.session();
        model = new LanesModel(session, CanvasSurface::measuringPen);
        setId("lanes");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        accessibleTextProperty()
                .bind(FxValues.text(
                        () -> context.words().now(model.summary()),
                        session.status(),
                        session.prepared(),
                        session.chosenLane(),
                        session.playback().playhead(),
                        context.words().lang()));
        session.chosenLane().onChange((was, now) -> notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT));
        pulse.paints(this, this::paint);
        quiet.setOnFinished(event -> showCover());
        Observable.watch(this::followStatus, session.status());
        setOnMousePressed(event -> {
            requestFocus();
            laneAt(event).ifPresent(session.chosenLane()::set);
        });
        context.launch().add(() -> offerEditing(editCode));
        setOnMouseReleased(event -> {
            if (!event.isStillSincePress()
                    && context.lessonPlayer().position().get().isEmpty()) {
                laneAt(event).ifPresent(lane -> LaneEdits.move(session, lane - session.laneIndex()));
            }
        });
    }

    private boolean isReady() {
        return session.status().get() == RunStatus.READY;
    }

    /** Another experiment's lanes go at once. They come back when they have been painted anew. */
    private void followStatus() {
        quiet.stop();
        if (isReady()) {
            if (cover != null) {
                cover.setVisible(false);
            }
            return;
        }
        pictures.forEach(picture -> picture.setVisible(false));
        if (session.status().get() == RunStatus.COMPUTING) {
            quiet.playFromStart();
        } else {
            showCover();
        }
    }

    private void showCover() {
        if (cover == null) {
            cover = new RunCover(context);
            getChildren().add(cover);
        }
        cover.setVisible(true);
    }

    /** A button appears on the lane under the pointer; a double click does the same as it does. */
    private void offerEditing(Command editCode) {
        Button edit = editCode.iconButton(context.words());
        edit.setId("edit-lane");
        edit.getStyleClass().remove("flat");
        edit.setManaged(false);
        edit.setVisible(false);
        edit.setFocusTraversable(false);
        edit.setViewOrder(-1);
        edit.setOnAction(event -> {
            session.chosenLane()
                    .set(Math.min(hovered, session.experiment().lanes().size() - 1));
            edit.setVisible(false);
            editCode.run();
        });
        getChildren().add(edit);
        // Its lane moves away from under it when a panel opens.
        widthProperty().addListener(changed -> edit.setVisible(false));
        setOnMouseMoved(event -> {
            OptionalInt lane = laneAt(event);
            edit.setVisible(lane.isPresent()
                    && !session.display().hidesSomething().get()
                    && editCode.enabled().get());
            lane.stream().filter(index -> !pictures.isEmpty()).forEach(index -> {
                hovered = index;
                Bounds box = pictures.get(Math.min(index, pictures.size() - 1)).getBoundsInParent();
                edit.autosize();
                edit.relocate(box.getMaxX() - edit.getWidth() - MARGIN, box.getMaxY() - edit.getHeight() - MARGIN);
            });
        });
        setOnMouseExited(event -> edit.setVisible(false));
        setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && event.isStillSincePress() && isReady()) {
                edit.setVisible(false);
                editCode.run();
            }
        });
    }

    private OptionalInt laneAt(MouseEvent event) {
        double zoom = context.zoom().get();
        painter();
        return model.laneAt(event.getX() / zoom, event.getY() / zoom);
    }

    /** The layout as it stands, which is worked out again only when something that it depends on has changed. */
    public LanesPainter painter() {
        double zoom = context.zoom().get();
        var box = new Box(0, 0, getWidth() / zoom, getHeight() / zoom);
        return model.painter(model.options(context.lessonPlayer().isAsking()), box, context.drawStyle());
    }

    @Override
    protected void layoutChildren() {
        double zoom = context.zoom().get();
        if (cover != null) {
            cover.resizeRelocate(0, 0, getWidth(), getHeight());
        }
        if (!isReady()) {
            return;
        }
        List<LanesPainter.Panel> panels = painter().panels();
        while (pictures.size() > panels.size()) {
            getChildren().remove(pictures.remove(pictures.size() - 1));
        }
        while (pictures.size() < panels.size()) {
            var picture = new CanvasPane(context);
            picture.setId("lane-" + pictures.size());
            picture.setManaged(false);
            pictures.add(picture);
            getChildren().add(picture);
        }
        for (int i = 0; i < panels.size(); i++) {
            Box box = panels.get(i).box();
            pictures.get(i)
                    .resizeRelocate(
                            Math.rint(box.x() * zoom),
                            Math.rint(box.y() * zoom),
                            Math.floor(box.width() * zoom),
                            Math.floor(box.height() * zoom));
        }
    }

    private boolean paint() {
        if (!isReady()) {
            return false;
        }
        boolean easing = model.ease();
        layoutChildren();
        LanesPainter lanes = painter();
        // The frame says whose settings and frames are on show, so it is left out where nothing else is.
        boolean marksChoice = pictures.size() > 1
                && !session.display().state().get().picturesOnly()
                && !context.lessonPlayer().presenting().get();
        for (int i = 0; i < pictures.size(); i++) {
            List<LaneMoment> moments =
                    lanes.momentsAt(lanes.panels().get(i), session.playback().now());
            boolean chosen = marksChoice && i == session.laneIndex();
            boolean changed =
                    pictures.get(i).show(List.of(moments, lanes, chosen), model.panel(lanes, moments, chosen));
            pictures.get(i).setVisible(true);
            if (changed) {
                pictures.get(i).describe(() -> LanesModel.describe(moments));
            }
        }
        return easing;
    }
}
