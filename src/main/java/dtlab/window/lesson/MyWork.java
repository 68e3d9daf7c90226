package dtlab.window.lesson;

import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.handin.HandIn;
import dtlab.core.lesson.handin.HandInWriter;
import dtlab.core.player.lesson.Homework;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.io.AtomicFile;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import dtlab.io.document.LessonFolder;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Dialogs;
import dtlab.window.widgets.Forms;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** What a student does with their work as a whole: hands it in, takes it to another machine, or starts over. */
final class MyWork {
    private final WindowContext context;
    private final Localizer words;
    private final LessonProgress progress;
    private final Homework homework;

    MyWork(WindowContext context) {
        this.context = context;
        words = context.words();
        progress = context.lessonPlayer().progress();
        homework = new Homework(context.session(), context.lessonPlayer(), this::lessonAt);
    }

    /** The id of a lesson on disk is its path. */
    private Optional<LessonSource> lessonAt(String id) {
        try {
            return LessonFolder.under(FileNames.path(id), context.files().outside()).stream()
                    .filter(source -> source.id().equals(id))
                    .findFirst();
        } catch (InvalidPathException fromAnotherSystem) {
            return Optional.empty();
        }
    }

    Homework homework() {
        return homework;
    }

    /** Writes the hand-in. {@code then} runs only if it was written. */
    void save(Runnable then) {
        homework.handIn(Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(), work -> {
            if (work.answers().isEmpty()) {
                context.session().tell("work.nothing");
            } else if (work.student().isEmpty()) {
                askName(() -> save(then));
            } else {
                context.prompts().askSave(HandInWriter.fileName(work.student())).ifPresent(file -> {
                    byte[] json = HandInWriter.json(work).getBytes(StandardCharsets.UTF_8);
                    if (context.session().attempt(() -> AtomicFile.write(file, out -> out.write(json)))) {
                        context.session().tell("work.saved", work.answers().size(), FileNames.show(file));
                        then.run();
                    }
                });
            }
        });
    }

    private void askName(Runnable then) {
        var name = new TextField();
        name.setId("student-name");
        Dialog<ButtonType> dialog = Dialogs.dialog(context.stage(), words, "work.save");
        var ok = new ButtonType(words.now("work.name.done"), ButtonBar.ButtonData.OK_DONE);
        Label question = words.label("work.name.ask");
        question.setLabelFor(name);
        dialog.getDialogPane().setContent(Forms.page(question, name));
        dialog.getDialogPane().getButtonTypes().setAll(ok, cancel());
        Node given = dialog.getDialogPane().lookupButton(ok);
        given.setId("name-given");
        given.disableProperty().bind(name.textProperty().map(String::isBlank));
        whenAnswered(dialog, answer -> {
            if (answer.equals(ok)) {
                progress.setStudent(name.getText());
                then.run();
            }
        });
        name.requestFocus();
    }

    /** Takes in the answers of a hand-in that was saved before. */
    void open() {
        context.prompts()
                .askOpen()
                .ifPresent(
                        file -> homework.restore(() -> TextFiles.read(file, HandIn.MOST_BYTES), FileNames.show(file)));
    }

    /** Asks first if that would forget any answers. */
    void startOver() {
        LessonPlayer player = context.lessonPlayer();
        player.keepAttempt();
        Optional<LessonSource> open =
                player.position().get().map(at -> at.lesson().source());
        if (open.filter(progress::hasWork).isEmpty()) {
            player.startOver();
            return;
        }
        // Saving takes a while, in which another lesson may have been opened.
        Runnable forget = () -> {
            if (player.position().get().map(at -> at.lesson().source()).equals(open)) {
                player.startOver();
            }
        };
        var saveFirst = new ButtonType(words.now("work.over.save"), ButtonBar.ButtonData.YES);
        var discard = new ButtonType(words.now("work.over.forget"), ButtonBar.ButtonData.NO);
        Dialog<ButtonType> dialog = Dialogs.dialog(context.stage(), words, "ui.do.startOver");
        dialog.getDialogPane().setContent(Forms.page(words.label("work.over.ask")));
        dialog.getDialogPane().getButtonTypes().setAll(saveFirst, discard, cancel());
        dialog.getDialogPane().lookupButton(discard).setId("forget-work");
        whenAnswered(dialog, answer -> {
            if (answer.equals(saveFirst)) {
                save(forget);
            } else if (answer.equals(discard)) {
                forget.run();
            }
        });
    }

    private ButtonType cancel() {
        return new ButtonType(words.now("ui.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE);
    }

    /** Shows a dialog, and acts on its button once it has closed, so that the next dialog does not open over it. */
    static void whenAnswered(Dialog<ButtonType> dialog, Consumer<ButtonType> action) {
        DialogPane pane = dialog.getDialogPane();
        pane.getButtonTypes().forEach(type -> ButtonBar.setButtonUniformSize(pane.lookupButton(type), false));
        dialog.resultProperty().addListener((property, was, answer) -> Platform.runLater(() -> action.accept(answer)));
        dialog.show();
    }
}
