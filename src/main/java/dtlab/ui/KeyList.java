package dtlab.ui;

import java.util.List;
import java.util.Map;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** The dialog that lists every key. */
final class KeyList {
    private static final int ROWS_PER_COLUMN = 19;

    private KeyList() {}

    static void show(Desk desk, Commands commands) {
        Words words = desk.words();
        var grid = new GridPane();
        grid.getStyleClass().add("key-list");
        int row = 0;
        int column = 0;
        for (Map.Entry<String, List<Command>> group : commands.groups().entrySet()) {
            List<Command> keyed = group.getValue().stream()
                    .filter(command -> !command.keys().isEmpty())
                    .toList();
            if (row + keyed.size() > ROWS_PER_COLUMN) {
                row = 0;
                column += 2;
            }
            grid.add(words.label("ui.keys." + group.getKey(), "heading"), column, row++, 2, 1);
            for (Command command : keyed) {
                add(grid, words, command, column, row++);
            }
        }
        Dialog<ButtonType> dialog = Dialogs.dialog(desk.stage(), words, "ui.do.keys");
        dialog.getDialogPane().setContent(grid);
        dialog.getDialogPane()
                .getButtonTypes()
                .add(new ButtonType(words.now("ui.close"), ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.show();
    }

    /** A few commands in one column, to lay over the window. */
    static Region sheet(Words words, List<Command> commands) {
        var grid = new GridPane();
        grid.getStyleClass().add("key-list");
        grid.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        for (int row = 0; row < commands.size(); row++) {
            add(grid, words, commands.get(row), 0, row);
        }
        return grid;
    }

    private static void add(GridPane grid, Words words, Command command, int column, int row) {
        var keys = new Label(command.keyText());
        keys.getStyleClass().add("keys");
        Label name = words.on(new Label(), command.title());
        name.setMinWidth(Region.USE_PREF_SIZE);
        keys.setMinWidth(Region.USE_PREF_SIZE);
        grid.add(name, column, row);
        grid.add(keys, column + 1, row);
    }
}
