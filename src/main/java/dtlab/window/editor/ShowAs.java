package dtlab.window.editor;

import dtlab.core.experiment.listing.EngineListings;
import dtlab.core.player.Session;
import dtlab.core.player.editor.RuleDraft;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.text.Message;
import dtlab.window.model.FxValues;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Forms;
import dtlab.window.widgets.LazyMenu;
import dtlab.window.widgets.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * Shows the chosen lane's built-in listing as an engine's script, in place of dtlab's own editor and verdict. The choice
 * stays while other lanes are chosen, and a lane that cannot be written for that engine shows its own code.
 */
final class ShowAs extends VBox {
    private static final String OWN = "dtlab";

    private final Value<Optional<ScriptEngine>> chosen = new Value<>(Optional.empty());
    private List<EngineListings.Listing> offered = List.of();
    private Optional<String> shown = Optional.empty();
    /** Made when it is first needed. */
    private @Nullable RuleEditor script;

    /** {@code own} are the parts of the page that belong to dtlab's own code. */
    ShowAs(WindowContext context, RuleDraft draft, Node... own) {
        Session session = context.session();
        Localizer words = context.words();
        var menu = new LazyMenu(this::choices);
        menu.setId("show-as");
        words.explain(menu, Message.of("editor.showAs.help"));
        Button copy = words.on(new Button(), "editor.showAs.copy");
        copy.setId("copy-code");
        copy.setMinWidth(USE_PREF_SIZE);
        copy.setOnAction(event -> {
            Clipboard.getSystemClipboard()
                    .setContent(Map.of(
                            DataFormat.PLAIN_TEXT, shown.orElse(draft.text().get())));
            session.tell("editor.showAs.copied");
        });
        HBox row = Forms.row(words, Message.of("editor.showAs"), menu);
        row.getChildren().add(copy);

        var ownPage = new VBox(own);
        VBox.setVgrow(this, Priority.ALWAYS);
        VBox.setVgrow(ownPage, Priority.ALWAYS);
        getStyleClass().add("stack");
        ownPage.getStyleClass().add("stack");
        getChildren().addAll(row, ownPage);

        Observable.watch(
                () -> {
                    if (getScene() == null) {
                        return;
                    }
                    offered = draft.problem().get().isPresent() ? List.of() : EngineListings.of(draft.setup());
                    Optional<EngineListings.Listing> listing = offered.stream()
                            .filter(each -> chosen.get().equals(Optional.of(each.engine())))
                            .findFirst();
                    shown = listing.map(EngineListings.Listing::source);
                    menu.setText(listing.map(EngineListings.Listing::title).orElse(OWN));
                    listing.ifPresent(each -> show(words, each));
                    menu.setDisable(offered.isEmpty());
                    // The row stays while built-in code is being edited, so that the editor does not jump.
                    Nodes.showIf(
                            row,
                            draft.setup().script().isEmpty() && !draft.setup().watches());
                    if (script != null) {
                        Nodes.showIf(script, listing.isPresent());
                    }
                    Nodes.showIf(ownPage, listing.isEmpty());
                },
                chosen,
                draft.problem(),
                session.document().experiment(),
                session.chosenLane(),
                FxValues.of(sceneProperty()));
    }

    private void show(Localizer words, EngineListings.Listing listing) {
        if (script == null) {
            script = RuleEditor.readOnly(words, "", Set.of(), Optional.empty());
            script.setId("engine-listing");
            VBox.setVgrow(script, Priority.ALWAYS);
            getChildren().add(script);
        }
        script.setLanguage(Optional.of(listing.language()));
        script.setTextFromTop(listing.source());
    }

    private List<MenuItem> choices() {
        var items = new ArrayList<>(List.of(choice(OWN, Optional.empty())));
        offered.forEach(listing -> items.add(choice(listing.title(), Optional.of(listing.engine()))));
        return items;
    }

    private MenuItem choice(String title, Optional<ScriptEngine> engine) {
        var item = new MenuItem(title);
        item.setOnAction(event -> chosen.set(engine));
        return item;
    }
}
