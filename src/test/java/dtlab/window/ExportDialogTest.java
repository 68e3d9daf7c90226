package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.experiment.ViewKind;
import dtlab.core.experiment.run.Run;
import dtlab.core.text.Lang;
import dtlab.io.document.ExperimentFiles;
import dtlab.window.export.ExportModel;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;

class ExportDialogTest extends WindowFixture {
    @Test
    void itStartsFromTheViewAndTheLaneOnScreen() {
        open("one-jump");
        interact(() -> {
            context.session().chosenLane().set(2);
            context.session().display().show(ViewKind.LOOP);
        });
        settle();
        ExportModel model = Fx.call(() -> new ExportModel(context.session(), Lang.EN));
        assertEquals(ViewKind.LOOP, model.view.get());
        assertEquals(List.of("explicit"), model.lanes);
    }

    @Test
    void theDialogCopiesAndWritesWhatIsOpen() {
        open("tab-switch");
        clickOn("#export");
        while (lookup("#export-save").query().isDisabled()) {
            settle();
        }
        clickOn("#export-copy");
        assertEquals(
                2048, Fx.call(() -> Clipboard.getSystemClipboard().getImage().getWidth()));
        answers.file = Optional.of(home.resolve("figure.svg"));
        clickOn("#export-save");
        while (lookup("#export-cancel").query().isVisible()) {
            settle();
        }
        assertShows("Saved", lookup("#export-status").queryLabeled().getText());
        assertEquals(
                2600,
                Run.of(ExperimentFiles.read(answers.file.get()))
                        .lane("raw")
                        .metrics()
                        .get("x"),
                1e-9);
        clickOn("Close");
    }
}
