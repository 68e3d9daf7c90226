package dtlab.window.lanes;

import dtlab.core.player.RunStatus;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Nodes;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Stands in for the lanes while there is no run of the open document: progress and Cancel, or a way to run it. */
final class RunCover extends VBox {
    RunCover(WindowContext context) {
        Session session = context.session();
        setId("run-cover");
        var words = new Label();
        words.getStyleClass().add("heading");
        var bar = new ProgressBar(0);
        bar.accessibleTextProperty().bind(context.words().of("ui.computing"));
        Button cancel = Command.of("cancelRun", null, session::cancelRun).button(context.words());
        cancel.setId("cover-cancel");
        Button again = Command.of("runAgain", Feather.PLAY, () -> {
                    session.playback().restart();
                    session.begin();
                })
                .button(context.words());
        Button anyway = context.words().on(new Button(), "cost.anyway");
        anyway.setId("cover-anyway");
        anyway.setOnAction(event -> session.runOnRequest());
        getChildren().addAll(words, bar, cancel, again, anyway);
        Observable.watch(
                () -> {
                    boolean computing = session.status().get() == RunStatus.COMPUTING;
                    words.setText(context.words().now(session.statusWords()));
                    bar.setProgress(Math.max(0, session.recompute().progress().get()));
                    Nodes.showIf(bar, computing);
                    Nodes.showIf(cancel, computing);
                    Nodes.showIf(again, session.status().get() == RunStatus.STOPPED);
                    Nodes.showIf(anyway, session.status().get() == RunStatus.LONG);
                },
                session.status(),
                session.estimate(),
                session.recompute().progress(),
                context.words().lang());
    }
}
