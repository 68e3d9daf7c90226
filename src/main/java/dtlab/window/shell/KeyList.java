package dtlab.window.shell;

import dtlab.core.text.Message;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.Dialogs;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The dialog that lists every key. */
final class KeyList {
    /** A column's width in drawing units, and the room that the dialog's frame and button take. */
    private static final double COLUMN = 315;

    private static final double FRAME = 70;

    private KeyList() {}

    static void show(WindowContext context, Commands commands) {
        Localizer words = context.words();
        double zoom = context.zoom().get();
        javafx.scene.Scene window = context.stage().getScene();
        var columns = new HBox();
        columns.getStyleClass().add("key-columns");
        int count = (int) Math.max(1, Math.min(3, window.getWidth() / zoom / COLUMN));
        List<GridPane> grids = Stream.generate(KeyList::grid).limit(count).toList();
        columns.getChildren().addAll(grids);
        commands.groups().forEach((name, group) -> {
            GridPane grid = Collections.min(grids, Comparator.comparingInt(GridPane::getRowCount));
            grid.add(words.label("ui.keys." + name, "heading"), 0, grid.getRowCount(), 2, 1);
            group.stream()
                    .filter(command -> !command.keys().isEmpty())
                    .forEach(command -> add(grid, grid.getRowCount(), words, command));
        });
        var scroll = new ScrollPane(columns);
        scroll.setId("key-list");
        scroll.setFocusTraversable(true);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setMaxHeight(window.getHeight() - FRAME * zoom);
        words.name(scroll, Message.of("ui.do.keys"));
        Dialog<ButtonType> dialog = Dialogs.dialog(context.stage(), words, "ui.do.keys");
        var content = new StackPane(scroll);
        content.setMinHeight(Region.USE_PREF_SIZE);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane()
                .getButtonTypes()
                .add(new ButtonType(words.now("ui.close"), ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.show();
        scroll.requestFocus();
    }

    /** A few commands in two columns, to lay over the window. */
    static Region sheet(Localizer words, List<Command> commands) {
        GridPane grid = grid();
        grid.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        int rows = (commands.size() + 1) / 2;
        for (int i = 0; i < commands.size(); i++) {
            add(grid, i % rows, words, commands.get(i));
        }
        return grid;
    }

    private static GridPane grid() {
        var grid = new GridPane();
        grid.getStyleClass().add("key-list");
        return grid;
    }

    private static void add(GridPane grid, int row, Localizer words, Command command) {
        var keys = new Label(command.keyText());
        keys.getStyleClass().add("keys");
        Label name = words.on(new Label(), command.title());
        name.setMinWidth(Region.USE_PREF_SIZE);
        keys.setMinWidth(Region.USE_PREF_SIZE);
        grid.addRow(row, name, keys);
    }
}
