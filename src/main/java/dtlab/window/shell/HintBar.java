package dtlab.window.shell;

import dtlab.core.player.Notice;
import dtlab.core.player.RunStatus;
import dtlab.core.player.Session;
import dtlab.core.player.editor.Hints;
import dtlab.core.player.editor.ScriptSummary;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Names;
import dtlab.window.editor.ScriptButtons;
import dtlab.window.lesson.ContinueButton;
import dtlab.window.model.FxValues;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.Nodes;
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

    HintBar(WindowContext context, Commands commands) {
        Session session = context.session();
        setId("hint");
        setMinHeight(USE_PREF_SIZE);
        var text = new Label();
        text.setId("hint-text");
        text.setWrapText(true);
        text.setMaxWidth(Double.MAX_VALUE);
        text.maxHeightProperty().bind(FxValues.property(context.zoom().map(zoom -> zoom * 76)));
        HBox.setHgrow(text, Priority.ALWAYS);
        Button dismiss = Command.of("dismiss", Feather.X, () -> session.notice().set(Notice.NONE))
                .iconButton(context.words());
        var progress = new ProgressBar(0);
        progress.setId("progress");
        progress.setMinWidth(Region.USE_PREF_SIZE);
        progress.accessibleTextProperty().bind(context.words().of("ui.computing"));
        Button link = Command.of("link", Feather.LINK, () -> {
                    Clipboard.getSystemClipboard()
                            .setContent(Map.of(
                                    DataFormat.PLAIN_TEXT,
                                    session.experiment().presentation().link()));
                    session.tell(
                            "ui.linkCopied",
                            Names.oneLine(session.experiment().presentation().link()));
                })
                .button(context.words());
        Observable.watch(
                () -> Nodes.showIf(
                        link, !session.experiment().presentation().link().isEmpty()),
                session.document().experiment());
        Button stop = commands.get("screen")
                .startStopButton(
                        context.words(), "ui.screen.stop", session.screen().running());
        Observable.watch(
                () -> Nodes.showIf(stop, session.screen().running().get()),
                session.screen().running());
        Button cancel = Command.of("cancelRun", null, session::cancelRun).button(context.words());
        getChildren().addAll(text, progress, cancel, dismiss, link, stop, new ContinueButton(context));
        Observable.watch(
                () -> {
                    if (ScriptSummary.of(session).isPresent()
                            && getChildren().stream().noneMatch(ScriptButtons.class::isInstance)) {
                        getChildren().add(new ScriptButtons(context, commands));
                    }
                },
                session.prepared(),
                session.chosenLane());
        Observable.watch(
                () -> {
                    Notice notice = session.notice().get();
                    boolean quiet = notice.equals(Notice.NONE);
                    text.setText(context.words().now(quiet ? Hints.of(session) : notice.words()));
                    pseudoClassStateChanged(ERROR, notice.isError());
                    Nodes.showIf(dismiss, !quiet);
                    // A lesson has its own words, and a projector has no room to spare.
                    boolean guided = context.lessonPlayer().position().get().isPresent()
                            || context.lessonPlayer().presenting().get();
                    Nodes.showIf(
                            this,
                            !guided || !quiet || session.screen().running().get() || progress.isVisible());
                },
                FxValues.of(progress.visibleProperty()),
                context.lessonPlayer().position(),
                context.lessonPlayer().presenting(),
                session.notice(),
                session.prepared(),
                session.chosenLane(),
                session.game().running(),
                session.screen().running(),
                session.document().experiment(),
                context.words().lang());
        Observable.watch(
                () -> {
                    double share = Math.max(
                            session.recompute().progress().get(),
                            context.files().captures().job().progress().get());
                    progress.setProgress(Math.max(0, share));
                    // Where the lanes are covered, the cover shows the progress.
                    boolean covered = session.status().get() != RunStatus.READY;
                    Nodes.showIf(progress, share >= 0 && !covered);
                    Nodes.showIf(cancel, session.recompute().progress().get() >= 0 && !covered);
                },
                session.status(),
                session.recompute().progress(),
                context.files().captures().job().progress());
    }
}
