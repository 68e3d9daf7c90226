package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.ViewKind;
import dtlab.core.experiment.cost.LongJobs;
import dtlab.core.experiment.run.Run;
import dtlab.core.format.Examples;
import dtlab.core.text.Lang;
import dtlab.export.FileKind;
import dtlab.io.document.ExperimentFiles;
import dtlab.window.export.ExportModel;
import dtlab.window.lesson.LessonMenu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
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
    void aLongRunIsOfferedOnTheLanesAndExportedWithoutAPreview() {
        interact(() -> context.session().open(LongJobs.parse(LongJobs.SEEMS_HEAVY), null));
        settle();
        assertTrue(shows("#cover-anyway"));
        ExportModel model = Fx.call(() -> new ExportModel(context.session(), Lang.EN));
        while (!Fx.call(() -> model.possible().get())) {
            settle();
        }
        assertEquals(Optional.empty(), model.figure().get());
        assertTrue(model.notice().get().words().in(Lang.EN).contains("about 3 min"));
        clickOn("#cover-anyway");
        settle();
        assertFalse(shows("#cover-anyway"));
    }

    @Test
    void aMenuThatOpensJustAfterTheThemeHasChangedFindsItsColours() {
        try (var monitor = new FaultMonitor(context)) {
            clickOn("#export");
            settle();
            ChoiceBox<?> menu = lookup("#export-layout").query();
            interact(() -> {
                context.preferences().dark().set(true);
                menu.show();
            });
            settle();
            interact(menu::hide);
            assertEquals(0, monitor.faults().size(), monitor.faults().toString());
        }
    }

    @Test
    void aWebPageHasSlidersInPlaceOfASizeAndOpensAgain() {
        open("tab-switch");
        clickOn("#export");
        assertFalse(shows("#export-sliders"));
        interact(() -> lookup("#export-kind").<ChoiceBox<FileKind>>query().setValue(FileKind.HTML));
        assertTrue(shows("#export-sliders") && !shows("#export-width") && !shows("#export-plots"));
        Path page = home.resolve("figure.html");
        answers.file = Optional.of(page);
        while (lookup("#export-save").query().isDisabled()) {
            settle();
        }
        clickOn("#export-save");
        while (lookup("#export-cancel").query().isVisible()) {
            settle();
        }
        clickOn("Close");
        open("one-jump");
        interact(() -> context.files().open(page));
        while (!Fx.call(() -> context.session().experiment().equals(Examples.load("tab-switch")))) {
            settle();
        }
    }

    @Test
    void aLessonIsPublishedFromItsMenu() throws IOException {
        lesson(1, step -> true);
        Path zip = home.resolve("lesson.zip");
        answers.file = Optional.of(zip);
        interact(() -> new LessonMenu(context)
                .items().stream()
                        .flatMap(item -> item instanceof Menu menu ? menu.getItems().stream() : Stream.empty())
                        .filter(item -> item.getId().equals("publish-one-zip"))
                        .forEach(MenuItem::fire));
        while (!Files.exists(zip)) {
            settle();
        }
        try (var written = new ZipFile(zip.toFile())) {
            assertNotNull(written.getEntry("imsmanifest.xml"));
        }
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
