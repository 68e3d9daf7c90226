package dtlab.window.editor;

import dtlab.core.player.Session;
import dtlab.core.player.editor.ScriptSummary;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Names;
import dtlab.window.model.Localizer;
import dtlab.window.model.ScriptWatcher;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.Nodes;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** What can be done with the script on show: take its fix, write it to its file, see its code, and play it. Each button is there only while it is of use. */
public final class ScriptButtons extends HBox {
    public ScriptButtons(WindowContext context, Commands commands) {
        Session session = context.session();
        Localizer words = context.words();
        ScriptWatcher watcher = context.files().scriptWatcher();
        getStyleClass().add("row");
        setMinWidth(USE_PREF_SIZE);
        Button fix = words.on(new Button(), "editor.fix.show");
        fix.setId("script-fix");
        fix.getStyleClass().add("accent");
        fix.setOnAction(event -> ScriptSummary.of(session)
                .flatMap(ScriptSummary::fix)
                .ifPresent(found -> new FixDialog(context, found).show(() -> ScriptSummary.apply(found, session))));
        var write = new Button();
        write.setId("script-write");
        write.setMnemonicParsing(false);
        write.setOnAction(event -> watcher.write());
        Button play = commands.get("game").button(words);
        play.setId("script-play");
        Button code = words.on(commands.get("editCode").button(words), "ui.page.code");
        code.setId("script-code");
        // With the side panel open, its tab leads there.
        code.visibleProperty().bind(Bindings.not(commands.get("closeSide").enabled()));
        code.managedProperty().bind(code.visibleProperty());
        getChildren().addAll(fix, write, play, code);
        Observable.watch(
                () -> {
                    Optional<ScriptSummary> summary = ScriptSummary.of(session);
                    Nodes.showIf(this, summary.isPresent() && !session.isLive());
                    Nodes.showIf(fix, summary.flatMap(ScriptSummary::fix).isPresent());
                    Nodes.showIf(
                            play,
                            session.experiment().isScripted()
                                    && !session.game().scriptKeys().isEmpty());
                    Nodes.showIf(write, watcher.unwritten().isPresent());
                    watcher.unwritten()
                            .ifPresent(script ->
                                    write.setText(words.now("lanescript.write", Names.quote(script.title()))));
                },
                session.prepared(),
                session.document().experiment(),
                session.chosenLane(),
                session.game().running(),
                watcher.changes(),
                words.lang());
    }
}
