package dtlab.window.lesson;

import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Nodes;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The student's score in the open lesson. It opens the review of all their work. */
final class ScoreButton extends Button {
    ScoreButton(WindowContext context) {
        super("", new FontIcon(Feather.AWARD));
        LessonPlayer player = context.lessonPlayer();
        setId("score");
        setMinWidth(USE_PREF_SIZE);
        getStyleClass().addAll("flat", "tool");
        context.words().explain(this, Message.of("work.score.help"));
        setOnAction(event -> WorkDialog.show(context));
        Observable.watch(
                () -> player.position().get().ifPresent(at -> {
                    long possible = at.page().steps().stream()
                            .filter(LessonOutline::isScored)
                            .count();
                    setText(context.words().now("work.score", player.progress().points(at), possible));
                    Nodes.showIf(this, possible > 0);
                }),
                player.position(),
                player.progress().solves());
    }
}
