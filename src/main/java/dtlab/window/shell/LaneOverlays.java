package dtlab.window.shell;

import dtlab.core.experiment.Experiment;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Names;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** What lies over the lanes for a few seconds, and then leaves the pictures alone again. Each is built when first due. */
final class LaneOverlays extends StackPane {
    private static final Duration SHOWN_FOR = Duration.seconds(3);

    private final WindowContext context;
    private final Map<Node, PauseTransition> timers = new HashMap<>();
    private @Nullable Button wayBack;
    private @Nullable Label title;

    LaneOverlays(WindowContext context, Command bringBack, Node lanes) {
        super(lanes);
        this.context = context;
        setMinSize(0, 0);
        setPrefSize(0, 0);
        addEventFilter(MouseEvent.MOUSE_MOVED, event -> offerWayBack(bringBack));
        Observable.watch(
                () -> offerWayBack(bringBack),
                context.session().display().state().map(state -> List.of(state.picturesOnly(), state.enlarged())));
        Observable.watch(
                this::announceTitle,
                context.lessonPlayer().presenting(),
                context.session().inLesson(),
                context.session().document().experiment().map(Experiment::title),
                context.words().lang());
    }

    /** A button that brings back what was put away. It shows when that happens, and whenever the pointer moves. */
    private void offerWayBack(Command bringBack) {
        boolean due = context.session().display().hidesSomething().get();
        if (due && wayBack == null) {
            wayBack = context.words()
                    .on(
                            bringBack.button(context.words()),
                            lang -> bringBack.title().in(lang) + "  (" + bringBack.keyText() + ")");
            wayBack.setFocusTraversable(false);
            add(wayBack, Pos.BOTTOM_RIGHT);
        }
        if (wayBack != null) {
            showBriefly(wayBack, due);
        }
    }

    /** A presenter with no lesson has no band of words, so the title and the key for help are shown in passing. */
    private void announceTitle() {
        boolean due = context.lessonPlayer().presenting().get()
                && !context.session().inLesson().get();
        if (due && title == null) {
            title = new Label();
            title.setId("presenter-title");
            title.setMouseTransparent(true);
            add(title, Pos.BOTTOM_CENTER);
        }
        if (title != null) {
            title.setText(Names.quote(
                            context.words().now(context.session().experiment().title())) + "  ·  "
                    + context.words().now("course.keysHint"));
            showBriefly(title, due);
        }
    }

    private void add(Node node, Pos place) {
        setAlignment(node, place);
        setMargin(node, new Insets(12));
        getChildren().add(node);
        var timer = new PauseTransition(SHOWN_FOR);
        timer.setOnFinished(event -> node.setVisible(node.isVisible() && node.isHover()));
        timers.put(node, timer);
    }

    private void showBriefly(Node node, boolean due) {
        node.setVisible(due);
        if (due) {
            Objects.requireNonNull(timers.get(node)).playFromStart();
        }
    }
}
