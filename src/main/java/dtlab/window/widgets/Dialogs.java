package dtlab.window.widgets;

import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.io.FileNames;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.document.OutsideFiles;
import dtlab.window.model.Localizer;
import dtlab.window.model.Prompts;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The real dialogs behind {@link Prompts}. */
public final class Dialogs implements Prompts {
    private final Stage owner;
    private final Localizer words;
    private @Nullable File folder;
    private int openQuestions;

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
        ButtonType answer = answerTo(dialog).orElse(cancel);
        return answer.equals(save) ? Unsaved.SAVE : answer.equals(discard) ? Unsaved.DISCARD : Unsaved.CANCEL;
    }

    @Override
    public Conflict askConflict(Path file, boolean offerSaveAs) {
        var choices = new LinkedHashMap<String, Conflict>();
        choices.put("disk.conflict.load", Conflict.LOAD);
        choices.put("disk.conflict.replace", Conflict.REPLACE);
        if (offerSaveAs) {
            choices.put("ui.do.saveAs", Conflict.SAVE_AS);
        }
        choices.put("ui.cancel", Conflict.CANCEL);
        return askAboutFile(
                "disk.conflict.title", Message.of("disk.conflict.lead"), file, "disk.conflict.help", choices);
    }

    @Override
    public boolean canInterrupt() {
        return openQuestions == 0 && Window.getWindows().stream().anyMatch(Window::isFocused);
    }

    @Override
    public OutsideFiles.Answer askOutside(Path by, Path file) {
        if (!Platform.isFxApplicationThread()) {
            return CompletableFuture.supplyAsync(() -> askOutside(by, file), Platform::runLater)
                    .join();
        }
        var choices = new LinkedHashMap<String, OutsideFiles.Answer>();
        choices.put("disk.outside.file", OutsideFiles.Answer.FILE);
        choices.put("disk.outside.folder", OutsideFiles.Answer.FOLDER);
        choices.put("disk.outside.no", OutsideFiles.Answer.NO);
        String name = FileNames.show(Objects.requireNonNullElse(by.getFileName(), by));
        return askAboutFile(
                "disk.outside.title",
                Message.of("disk.outside.lead", Names.quote(name)),
                file,
                "disk.outside.help",
                choices);
    }

    /**
     * The choices are by the keys of their buttons. The last is the harmless one: it has the focus, so that a key meant for
     * something else does no damage.
     */
    private <T> T askAboutFile(String titleKey, Text lead, Path file, String helpKey, Map<String, T> choices) {
        Dialog<ButtonType> dialog = dialog(owner, words, titleKey);
        DialogPane pane = dialog.getDialogPane();
        Label path = paragraph(Text.of(Names.oneLine(FileNames.show(file.toAbsolutePath()))));
        path.getStyleClass().add("heading");
        VBox page = Forms.page(paragraph(lead), path, paragraph(Message.of(helpKey)));
        page.setSpacing(10);
        pane.setContent(page);
        var keys = new ArrayList<>(choices.keySet());
        for (String key : keys) {
            boolean last = key.equals(keys.get(keys.size() - 1));
            var type = new ButtonType(
                    words.now(key), last ? ButtonBar.ButtonData.CANCEL_CLOSE : ButtonBar.ButtonData.LEFT);
            pane.getButtonTypes().add(type);
        }
        pane.getButtonTypes().forEach(type -> ButtonBar.setButtonUniformSize(pane.lookupButton(type), false));
        ButtonType harmless = pane.getButtonTypes().get(keys.size() - 1);
        Platform.runLater(pane.lookupButton(harmless)::requestFocus);
        int chosen = pane.getButtonTypes().indexOf(answerTo(dialog).orElse(harmless));
        return Objects.requireNonNull(choices.get(keys.get(chosen)));
    }

    private Label paragraph(Text text) {
        var label = new Label(words.now(text));
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.prefWidthProperty().bind(label.fontProperty().map(font -> font.getSize() * 36));
        return label;
    }

    private Optional<ButtonType> answerTo(Dialog<ButtonType> dialog) {
        openQuestions++;
        try {
            return dialog.showAndWait();
        } finally {
            openQuestions--;
        }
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
        return answerTo(dialog)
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
