package dtlab.ui;

import dtlab.text.Message;
import dtlab.text.Names;
import dtlab.text.Text;
import dtlab.ui.model.Game;
import dtlab.ui.model.Notice;
import dtlab.ui.model.Session;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** The line above the lanes: what to try, or what just happened or went wrong, and how far a long run has come. */
final class HintBar extends HBox {
    private static final javafx.css.PseudoClass ERROR = javafx.css.PseudoClass.getPseudoClass("error");

    HintBar(Desk desk, Commands commands) {
        Session session = desk.session();
        setId("hint");
        setMinHeight(USE_PREF_SIZE);
        var text = new Label();
        text.setId("hint-text");
        text.setWrapText(true);
        text.setMaxWidth(Double.MAX_VALUE);
        text.maxHeightProperty().bind(desk.zoom().multiply(76));
        HBox.setHgrow(text, Priority.ALWAYS);
        Button dismiss = Command.of("dismiss", Feather.X, () -> session.notice().set(Notice.NONE))
                .iconButton(desk.words());
        var progress = new ProgressBar(0);
        progress.setId("progress");
        progress.setMinWidth(Region.USE_PREF_SIZE);
        progress.accessibleTextProperty().bind(desk.words().of("ui.computing"));
        Game game = session.game();
        Button play = commands.get("game").startStopButton(desk.words(), "ui.game.stop", game.running());
        Desk.watch(() -> MainWindow.showIf(play, !game.keys().isEmpty()), session.exhibit(), game.running());
        Button link = Command.of("link", Feather.LINK, () -> {
                    Clipboard.getSystemClipboard()
                            .setContent(Map.of(
                                    DataFormat.PLAIN_TEXT,
                                    session.experiment().look().link()));
                    session.tell(
                            "ui.linkCopied",
                            Names.oneLine(session.experiment().look().link()));
                })
                .button(desk.words());
        Desk.watch(
                () -> MainWindow.showIf(
                        link, !session.experiment().look().link().isEmpty()),
                session.document().experiment());
        Button stop = commands.get("screen")
                .startStopButton(
                        desk.words(), "ui.screen.stop", session.screen().running());
        Desk.watch(
                () -> MainWindow.showIf(stop, session.screen().running().get()),
                session.screen().running());
        getChildren().addAll(text, progress, dismiss, link, play, stop);
        Desk.watch(
                () -> {
                    Notice notice = session.notice().get();
                    Text hint = session.screen().running().get()
                            ? Message.of("ui.screen.hint")
                            : game.running().get()
                                    ? Message.of("ui.game.keys."
                                            + session.experiment().scene().name())
                                    : session.experiment().look().hint();
                    boolean quiet = notice.equals(Notice.NONE);
                    text.setText(
                            desk.words().now(!quiet ? notice.words() : hint.isEmpty() ? Message.of("ui.hint") : hint));
                    pseudoClassStateChanged(ERROR, notice.isError());
                    MainWindow.showIf(dismiss, !quiet);
                    // A lesson has its own words, and a projector has no room to spare.
                    boolean guided = desk.course().place().get().isPresent()
                            || desk.course().presenting().get();
                    MainWindow.showIf(this, !guided || !quiet || session.isLive() || progress.isVisible());
                },
                progress.visibleProperty(),
                desk.course().place(),
                desk.course().presenting(),
                session.notice(),
                session.screen().running(),
                game.running(),
                session.document().experiment(),
                desk.words().lang());
        Desk.watch(
                () -> {
                    double share = Math.max(
                            session.recompute().progress().get(),
                            desk.files().realFrames().job().progress().get());
                    progress.setProgress(Math.max(0, share));
                    MainWindow.showIf(progress, share >= 0);
                },
                session.recompute().progress(),
                desk.files().realFrames().job().progress());
    }
}
