package dtlab.window.gallery;

import dtlab.core.player.gallery.GalleryEntry;
import dtlab.core.player.gallery.GalleryModel;
import dtlab.core.text.Message;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.GridCell;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One cell of the gallery: a thumbnail, the question that the example answers, and its title. */
final class GalleryCard extends GridCell<GalleryEntry> {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final Localizer words;
    private final GalleryModel model;
    private final Consumer<GalleryEntry> open;
    private final Thumbnail thumbnail;
    private final Label question = new Label();
    private final Label title = new Label();
    private final VBox content;

    GalleryCard(
            WindowContext context,
            GalleryModel model,
            Consumer<GalleryEntry> open,
            BiConsumer<GalleryEntry, Node> explain) {
        words = context.words();
        this.model = model;
        this.open = open;
        getStyleClass().add("gallery-card");
        setAccessibleRole(AccessibleRole.BUTTON);
        thumbnail = new Thumbnail(context);
        thumbnail.setPrefSize(0, 0);
        VBox.setVgrow(thumbnail, Priority.ALWAYS);
        question.getStyleClass().addAll("heading", "question");
        question.setWrapText(true);
        title.getStyleClass().add("muted");
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);
        var about = new Button("", new FontIcon(Feather.INFO));
        about.getStyleClass().addAll("flat", "about");
        about.setFocusTraversable(false);
        about.setMinWidth(Region.USE_PREF_SIZE);
        words.explain(about, Message.of("gallery.about"));
        about.setOnAction(event -> explain.accept(getItem(), this));
        var footer = new HBox(title, about);
        footer.getStyleClass().add("row");
        content = new VBox(thumbnail, question, footer);
        content.prefWidthProperty().bind(widthProperty());
        content.prefHeightProperty().bind(heightProperty());
        content.getStyleClass().add("content");
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                executeAccessibleAction(AccessibleAction.FIRE);
            }
        });
    }

    @Override
    public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
        if (action == AccessibleAction.FIRE && getItem() != null) {
            open.accept(getItem());
        } else {
            super.executeAccessibleAction(action, parameters);
        }
    }

    @Override
    protected void updateItem(@Nullable GalleryEntry entry, boolean empty) {
        super.updateItem(entry, empty);
        setGraphic(entry == null ? null : content);
        setId(entry == null ? null : "example-" + entry.name());
        if (entry != null) {
            question.setText(words.now(entry.question()));
            title.setText(words.now(entry.title()));
            setAccessibleText(words.now(entry.label()));
            setAccessibleHelp(words.now(entry.hint()));
            refresh();
        }
    }

    /** Follows the selection, and takes its run once that is there. */
    void refresh() {
        GalleryEntry entry = getItem();
        if (entry != null) {
            pseudoClassStateChanged(CHOSEN, model.selected().get().equals(Optional.of(entry)));
            thumbnail.show(model.runs().get().get(entry.name()));
        }
    }
}
