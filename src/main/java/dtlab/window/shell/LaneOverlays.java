package dtlab.window.shell;

import dtlab.core.experiment.Experiment;
import dtlab.core.player.Session;
import dtlab.core.player.game.Games;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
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
    private @Nullable Button invitation;

    LaneOverlays(WindowContext context, Command bringBack, Command play, Node lanes) {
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
        Session session = context.session();
        Observable.watch(() -> invite(play), session.document().experiment().map(Experiment::scene));
        session.game().running().onChange((was, now) -> {
            if (invitation != null) {
                invitation.setVisible(false);
            }
        });
    }

    /** A game opens on a recording, which could be taken for a game that ignores the keys. */
    private void invite(Command play) {
        boolean due = Games.hasRecording(context.session());
        if (due && invitation == null) {
            invitation =
                    context.words().on(play.button(context.words()), Message.of("play.invitation", play.keyText()));
            invitation.setId("game-invitation");
            invitation.getStyleClass().add("accent");
            invitation.setFocusTraversable(false);
            add(invitation, Pos.CENTER);
        }
        if (invitation != null) {
            showBriefly(invitation, due);
        }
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
