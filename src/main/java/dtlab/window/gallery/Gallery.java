package dtlab.window.gallery;

import dtlab.core.player.gallery.GalleryEntry;
import dtlab.core.player.gallery.GalleryModel;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Dialogs;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The dialog in which examples are searched, looked at and opened. Nothing is read or run until it is shown. */
public final class Gallery {
    /** The share of the window's width that it takes, and the height at zoom 1 that its frame and button need. */
    private static final double WIDTH_SHARE = 0.94;

    private static final double FRAME = 115;

    private final WindowContext context;
    private final Localizer words;
    private final GalleryModel model;
    private final Dialog<ButtonType> dialog;
    private final TextField search = new TextField();
    private final GalleryGrid grid;

    private Gallery(WindowContext context) {
        this.context = context;
        words = context.words();
        model = new GalleryModel(context.session().scheduler().newJob());
        dialog = Dialogs.dialog(context.stage(), words, "ui.do.examples");
        grid = new GalleryGrid(context, model, this::open);
    }

    public static void show(WindowContext context) {
        context.session().stopLive();
        new Gallery(context).build();
    }

    private void build() {
        VBox.setVgrow(grid, Priority.ALWAYS);
        var content = new VBox(searchRow(), groups(), grid);
        content.setId("gallery");
        javafx.scene.Scene window = context.stage().getScene();
        content.setPrefSize(
                window.getWidth() * WIDTH_SHARE,
                window.getHeight() - FRAME * context.zoom().get());
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane()
                .getButtonTypes()
                .add(new ButtonType(words.now("ui.close"), ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.getDialogPane().addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        // A run that plays on behind the dialog would only slow the thumbnails down.
        Value<Boolean> playing = context.session().playback().playing();
        boolean wasPlaying = playing.get();
        playing.set(false);
        dialog.setOnHiding(event -> {
            grid.hideDetails();
            model.stopComputing();
            playing.set(wasPlaying);
        });
        dialog.show();
        search.requestFocus();
        model.computeRuns();
    }

    private Region searchRow() {
        search.setId("gallery-search");
        search.textProperty().addListener((property, was, now) -> model.search.set(now));
        Label name = words.label("gallery.search", "heading");
        name.setLabelFor(search);
        words.name(search, Message.of("gallery.search"));
        Label count = new Label();
        count.setId("gallery-count");
        Observable.watch(
                () -> count.setText(
                        words.now("gallery.count", model.shown().get().size(), model.total())),
                model.shown());
        var gap = new Region();
        HBox.setHgrow(gap, Priority.ALWAYS);
        List.of(name, count).forEach(label -> label.setMinWidth(Region.USE_PREF_SIZE));
        var row = new HBox(name, search, count, gap, words.label("gallery.keys", "muted"));
        row.getStyleClass().add("row");
        return row;
    }

    private Region groups() {
        var row = new FlowPane();
        row.setId("gallery-groups");
        var toggles = new ToggleGroup();
        List<Optional<Text>> choices = Stream.concat(
                        Stream.of(Optional.<Text>empty()),
                        model.groups().stream().map(Optional::of))
                .toList();
        for (Optional<Text> group : choices) {
            ToggleButton button = words.on(new ToggleButton(), group.orElse(Message.of("gallery.all")));
            button.setToggleGroup(toggles);
            row.getChildren().add(button);
        }
        toggles.selectedToggleProperty().addListener((property, was, now) -> {
            if (now == null) {
                toggles.selectToggle(toggles.getToggles().get(0));
            } else {
                model.group.set(choices.get(toggles.getToggles().indexOf(now)));
            }
        });
        toggles.selectToggle(toggles.getToggles().get(0));
        return row;
    }

    /** Arrows and Enter steer the cards from wherever the focus is, unless the control there needs them. */
    private void press(KeyEvent event) {
        Node focused = dialog.getDialogPane().getScene().getFocusOwner();
        KeyCode code = event.getCode();
        if (focused instanceof ButtonBase && !(focused instanceof ToggleButton) && code == KeyCode.ENTER) {
            return;
        }
        boolean sideways =
                grid.isFocused() || (search.isFocused() && search.getText().isEmpty());
        int places = switch (code) {
            case LEFT -> sideways ? -1 : 0;
            case RIGHT -> sideways || (search.isFocused() && search.getAnchor() == search.getLength()) ? 1 : 0;
            case UP -> -grid.columns();
            case DOWN -> grid.columns();
            case PAGE_UP -> -grid.columns() * grid.rowsInSight();
            case PAGE_DOWN -> grid.columns() * grid.rowsInSight();
            case HOME -> sideways ? -model.total() : 0;
            case END -> sideways ? model.total() : 0;
            default -> 0;
        };
        if (places != 0) {
            model.move(places);
            grid.requestFocus();
            event.consume();
        } else if (code == KeyCode.ENTER) {
            event.consume();
            model.selected().get().ifPresent(this::open);
        } else if (code == KeyCode.F1) {
            event.consume();
            grid.toggleDetails();
        } else if (!search.isFocused() && edits(event, focused instanceof ButtonBase)) {
            // The character that this key types arrives next, and then finds the search field.
            search.requestFocus();
            search.end();
            if (code == KeyCode.BACK_SPACE) {
                search.deletePreviousChar();
                event.consume();
            }
        }
    }

    private static boolean edits(KeyEvent event, boolean onButton) {
        KeyCode code = event.getCode();
        return code.isLetterKey()
                || code.isDigitKey()
                || code == KeyCode.BACK_SPACE
                || (code == KeyCode.SPACE && !onButton);
    }

    private void open(GalleryEntry entry) {
        dialog.close();
        context.files().openExample(entry.name());
    }
}
