package dtlab.window.shell;

import dtlab.window.editor.CodePage;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.settings.SettingsPages;
import dtlab.window.widgets.Commands;
import java.util.ArrayList;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** The settings, the code and the plots, beside the lanes. A page is built when it is first shown. */
final class SidePanel extends VBox {
    private final Localizer words;
    private final SegmentedButton tabs = new SegmentedButton();
    private final ScrollPane body = new ScrollPane();

    SidePanel(WindowContext context, Commands commands, Supplier<Region> plots) {
        words = context.words();
        setId("side");
        tabs.getStyleClass().add("tabs");
        tabs.setFocusTraversable(false);
        tabs.setMaxWidth(Double.MAX_VALUE);
        body.setFitToWidth(true);
        body.setFitToHeight(true);
        body.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(body, Priority.ALWAYS);
        HBox.setHgrow(tabs, Priority.ALWAYS);
        var head = new HBox(tabs, commands.get("closeSide").iconButton(words));
        head.getStyleClass().add("head");
        getChildren().addAll(head, body);
        add("lane", () -> SettingsPages.lane(context, commands));
        add("experiment", () -> SettingsPages.experiment(context));
        add("code", () -> new CodePage(context, false));
        add("plots", plots);
    }

    private void add(String id, Supplier<Region> builder) {
        ToggleButton tab = words.on(new ToggleButton(), "ui.page." + id);
        tab.setId("page-" + id);
        tab.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(tab, Priority.ALWAYS);
        var built = new ArrayList<Region>();
        Runnable show = () -> {
            if (built.isEmpty()) {
                built.add(builder.get());
                built.get(0).setMinHeight(Region.USE_PREF_SIZE);
            }
            body.setContent(built.get(0));
            pseudoClassStateChanged(PseudoClass.getPseudoClass("wide"), built.get(0) instanceof CodePage);
        };
        tab.selectedProperty().addListener((property, was, selected) -> {
            if (selected) {
                show.run();
            }
        });
        // A second click on the open page must not leave none chosen.
        tab.setOnAction(event -> tab.setSelected(true));

        tab.setMinWidth(USE_PREF_SIZE);
        tabs.getButtons().add(tab);
    }

    /** Puts the caret in the chosen lane's code, if that page is open. */
    void startTyping() {
        // The page joins the scene only once the scroll pane has its skin.
        applyCss();
        if (body.getContent() instanceof CodePage page) {
            page.startTyping();
        }
    }

    /** Opens the first page, unless one is open. */
    void openAny() {
        if (body.getContent() == null) {
            open("lane");
        }
    }

    void open(String id) {
        tabs.getButtons().forEach(tab -> tab.setSelected(tab.getId().equals("page-" + id)));
    }
}
