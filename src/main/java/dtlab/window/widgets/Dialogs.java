package dtlab.window.widgets;

import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.io.capture.CaptureOptions;
import dtlab.window.model.Localizer;
import dtlab.window.model.Prompts;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The real dialogs behind {@link Prompts}. */
public final class Dialogs implements Prompts {
    private final Stage owner;
    private final Localizer words;
    private @Nullable File folder;

    public Dialogs(Stage owner, Localizer words) {
        this.owner = owner;
        this.words = words;
    }

    /** A dialog that belongs to the window and looks like it. */
    public static <T> Dialog<T> dialog(Stage owner, Localizer words, String titleKey) {
        var dialog = new Dialog<T>();
        dialog.initOwner(owner);
        dialog.setTitle(words.now(titleKey));
        Focus.follow(dialog.getDialogPane().getScene());
        dialog.setOnShown(event -> {
            if (dialog.getDialogPane().getScene().getWindow() instanceof Stage stage) {
                // Under Openbox, a window that is being decorated can shrink to its least size.
                stage.setMinWidth(Math.min(dialog.getDialogPane().getWidth(), owner.getWidth()));
                stage.setMinHeight(Math.min(dialog.getDialogPane().getHeight(), owner.getHeight()));
            }
        });
        dialog.getDialogPane().getStylesheets().addAll(owner.getScene().getStylesheets());
        return dialog;
    }

    @Override
    public Unsaved askUnsaved(Text title) {
        var save = new ButtonType(words.now("ui.do.save"), ButtonBar.ButtonData.YES);
        var discard = new ButtonType(words.now("ui.unsaved.discard"), ButtonBar.ButtonData.NO);
        var cancel = new ButtonType(words.now("ui.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE);
        Dialog<ButtonType> dialog = dialog(owner, words, "ui.unsaved.title");
        Label question = words.on(new Label(), Message.of("ui.unsaved.question", Names.quote(words.now(title))));
        dialog.getDialogPane().setContent(Forms.page(question));
        dialog.getDialogPane().getButtonTypes().setAll(save, discard, cancel);
        ButtonType answer = dialog.showAndWait().orElse(cancel);
        return answer.equals(save) ? Unsaved.SAVE : answer.equals(discard) ? Unsaved.DISCARD : Unsaved.CANCEL;
    }

    @Override
    public Optional<CaptureOptions> askColumn(Text problem, List<String> columns) {
        ChoiceBox<String> column = words.choice(columns, name -> Text.of(Names.quote(name)));
        ChoiceBox<String> unit = words.choice(List.of("ms", "s", "us", "ns"), Text::of);
        Label why = words.on(new Label(), problem);
        why.setWrapText(true);
        why.setPrefWidth(480);
        Dialog<ButtonType> dialog = dialog(owner, words, "ui.capture.ask");
        dialog.getDialogPane()
                .setContent(Forms.page(
                        why,
                        Forms.row(words, Message.of("ui.capture.column"), column),
                        Forms.row(words, Message.of("ui.capture.unit"), unit)));
        var open = new ButtonType(words.now("ui.capture.read"), ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane()
                .getButtonTypes()
                .setAll(open, new ButtonType(words.now("ui.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.getDialogPane()
                .lookupButton(open)
                .disableProperty()
                .bind(column.valueProperty().isNull().or(unit.valueProperty().isNull()));
        return dialog.showAndWait()
                .filter(open::equals)
                .map(pressed -> new CaptureOptions("", column.getValue(), unit.getValue()));
    }

    @Override
    public Optional<Path> askOpen() {
        return remember(chooser("ui.do.open").showOpenDialog(owner));
    }

    @Override
    public Optional<Path> askSave(String suggestedName) {
        String extension = suggestedName.substring(suggestedName.lastIndexOf('.'));
        FileChooser chooser = chooser("ui.do.save");
        chooser.setInitialFileName(suggestedName);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(extension, "*" + extension));
        // The chooser asked about overwriting only the name as typed, so the extension is added only to make a new
        // file.
        return remember(chooser.showSaveDialog(owner)).map(file -> {
            Path completed = Path.of(file + extension);
            return String.valueOf(file.getFileName()).contains(".") || Files.exists(completed) ? file : completed;
        });
    }

    private FileChooser chooser(String titleKey) {
        var chooser = new FileChooser();
        chooser.setTitle(words.now(titleKey));
        if (folder != null && folder.isDirectory()) {
            chooser.setInitialDirectory(folder);
        }
        return chooser;
    }

    private Optional<Path> remember(@Nullable File chosen) {
        if (chosen != null) {
            folder = chosen.getParentFile();
        }
        return Optional.ofNullable(chosen).map(File::toPath);
    }
}
