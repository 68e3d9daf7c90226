package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class LectureWindowTest extends WindowFixture {
    private String words(String query) {
        return Fx.call(() ->
                from(lookup(query).<Node>query())
                        .lookup((Node node) -> node instanceof Text)
                        .queryAllAs(Text.class)
                        .stream()
                        .map(Text::getText)
                        .collect(Collectors.joining()));
    }

    private void openOwn() throws IOException {
        Path folder = Files.createDirectory(home.resolve("mine"));
        Files.writeString(folder.resolve("run.yaml"), "scene: run");
        Files.writeString(
                folder.resolve("en.md"),
                "## Words\nOnly words. <!-- Secret -->\n## Code\n```\n" + ("x += 1 + ".repeat(5) + "\n").repeat(15)
                        + "```\nHow far?\n\n[Run](run.yaml)\n\n- [ ] Far\n- [x] Near\n");
        interact(() -> context.files().open(folder));
        await("#lesson");
    }

    @Test
    void notesAreOnlyInTheirOwnWindowWhereTheClickerWorksAndAFullSlideIsWhole() throws IOException {
        openOwn();
        assertFalse(shows("#lanes") || shows("#transport"), "a step of words shows no experiment");
        type(KeyCode.F5);
        resize(1280, 720);
        assertShows("Only words.", words("#slide"));
        assertFalse(shows("#notes") || shows("#lanes"));
        type(KeyCode.O);
        await("#notes");
        assertShows("Secret", words("#notes"));
        assertShows("Next: Code", words("#notes"));
        assertFalse(words("#centre").contains("Secret") || words("#band").contains("Secret"));

        Node notes = lookup("#notes").query();
        for (KeyCode key : List.of(KeyCode.PAGE_DOWN, KeyCode.O)) {
            interact(
                    () -> notes.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false)));
        }
        resize(1280, 720);
        assertFalse(shows("#notes"));
        Bounds slide = Fx.call(() -> onScene("#slide"));
        assertTrue(slide.contains(Fx.call(() -> onScene("#slide .lines"))), "the code is clipped");
        assertTrue(lookup("#lanes").<Region>query().getWidth() >= 640);
    }

    private Bounds onScene(String query) {
        Node node = lookup(query).query();
        return node.localToScene(node.getLayoutBounds());
    }

    @Test
    void aTalkIsMadeSavedAndGivenAndALetterVotes() throws IOException {
        answers.file = Optional.of(home.resolve("monday.yaml"));
        interact(() -> context.files().talks().edit());
        await("#talk-editor");
        TreeView<?> tree = lookup("#talk-lessons").query();
        interact(() -> {
            tree.getTreeItem(0).setExpanded(true);
            tree.getSelectionModel().selectIndices(1, 2);
            List.of("add", "up", "save", "give")
                    .forEach(id -> lookup("#talk-" + id).queryButton().fire());
        });
        await("#band");
        assertShows("step: Four players", Files.readAllLines(answers.file.get()).get(3));
        assertShows("1/2", words("#band-position"));
        interact(() -> context.stage()
                .getScene()
                .getRoot()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.B, false, false, false, false)));
        assertEquals(1, context.lessonPlayer().position().get().orElseThrow().choice());
        assertFalse(shows("#blank"));
    }
}
