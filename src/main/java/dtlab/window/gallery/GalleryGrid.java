package dtlab.window.gallery;

import dtlab.core.player.gallery.GalleryEntry;
import dtlab.core.player.gallery.GalleryModel;
import dtlab.core.player.state.Observable;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.GridView;
import org.controlsfx.control.PopOver;

/** The cards, in as many columns as fill the width. A GridView has no selection, so this shows the model's. */
final class GalleryGrid extends StackPane {
    /** Sizes at zoom 1. A card is its thumbnail and this much for its words. */
    private static final double NARROWEST_CARD = 250;

    private static final double WORDS_HEIGHT = 78;
    private static final double SPACING = 5;
    private static final double THUMBNAIL_ASPECT = 0.5;

    /** What a GridView keeps for its scroll bar when it counts its columns. */
    private static final double SCROLL_BAR = 18;

    private final WindowContext context;
    private final GalleryModel model;
    private final GridView<GalleryEntry> grid = new GridView<>();
    private final PopOver details = new PopOver();
    private int columns = 1;

    GalleryGrid(WindowContext context, GalleryModel model, Consumer<GalleryEntry> open) {
        this.context = context;
        this.model = model;
        setId("gallery-grid");
        setMinSize(0, 0);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.TEXT);
        grid.setFocusTraversable(false);
        grid.setHorizontalCellSpacing(SPACING);
        grid.setVerticalCellSpacing(SPACING);
        grid.setCellFactory(view -> new GalleryCard(context, model, open, this::explain));
        var nothing = new Label();
        nothing.setId("gallery-nothing");
        nothing.setWrapText(true);
        getChildren().addAll(grid, nothing);
        details.setDetachable(false);
        details.setAnimated(false);
        // Without a compositor, whatever lies around an arrow or a round corner is painted white.
        details.setArrowSize(0);
        details.setCornerRadius(0);
        details.getRoot().getStylesheets().setAll(context.stage().getScene().getStylesheets());

        Observable.watch(
                () -> {
                    grid.getItems().setAll(model.shown().get());
                    nothing.setVisible(grid.getItems().isEmpty());
                    nothing.setText(context.words().now(model.nothingFound()));
                    setAccessibleText(model.selected()
                            .get()
                            .map(entry -> context.words().now(entry.label()))
                            .orElse(nothing.getText()));
                },
                model.shown(),
                model.search,
                model.group);
        model.selected().onChange((was, now) -> showSelection());
        model.runs().onChange((was, now) -> cards().forEach(GalleryCard::refresh));
        widthProperty().addListener(changed -> sizeCards());
    }

    private void sizeCards() {
        double zoom = context.zoom().get();
        double room = getWidth() - SCROLL_BAR - 1;
        columns = (int) Math.max(1, room / (NARROWEST_CARD * zoom + 2 * SPACING));
        double width = Math.floor(room / columns) - 2 * SPACING;
        grid.setCellWidth(width);
        grid.setCellHeight(Math.rint(width * THUMBNAIL_ASPECT + WORDS_HEIGHT * zoom));
    }

    int columns() {
        return columns;
    }

    /** How many whole rows are in sight. */
    int rowsInSight() {
        return (int) Math.max(1, getHeight() / (grid.getCellHeight() + 2 * SPACING));
    }

    private Stream<GalleryCard> cards() {
        return grid.lookupAll(".gallery-card").stream().map(GalleryCard.class::cast);
    }

    private void showSelection() {
        hideDetails();
        cards().forEach(GalleryCard::refresh);
        model.selected()
                .get()
                .ifPresent(entry -> setAccessibleText(context.words().now(entry.label())));
        if (grid.lookup(".virtual-flow") instanceof VirtualFlow<?> rows
                && !grid.getItems().isEmpty()) {
            rows.scrollTo(model.selectedIndex() / columns);
        }
    }

    /** Shows or hides the pop-over that tells more about the selected example. */
    void toggleDetails() {
        if (details.isShowing()) {
            hideDetails();
        } else {
            showSelection();
            grid.layout();
            cards().filter(card -> card.getParent().isVisible()
                            && model.selected().get().equals(Optional.ofNullable(card.getItem())))
                    .findFirst()
                    .ifPresent(card -> explain(card.getItem(), card));
        }
    }

    void hideDetails() {
        details.hide();
    }

    private void explain(GalleryEntry entry, Node card) {
        model.select(entry);
        Localizer words = context.words();
        var content = new VBox(
                paragraph(words.now(entry.title()), "heading"),
                paragraph(words.now(entry.hint()), "hint"),
                paragraph(words.now(entry.group()) + " · dtlab open " + entry.name(), "muted"));
        content.setId("gallery-details");
        details.setContentNode(content);
        boolean onLeft = 2 * (model.selectedIndex() % columns) < columns;
        details.setArrowLocation(onLeft ? PopOver.ArrowLocation.LEFT_CENTER : PopOver.ArrowLocation.RIGHT_CENTER);
        details.show(card);
    }

    private static Label paragraph(String words, String style) {
        var label = new Label(words);
        label.getStyleClass().add(style);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }
}
