package dtlab.window.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import dtlab.core.lesson.Sample;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.text.Lang;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An editor, or a second window, changes a file that is open. */
class FileFollowerTest {
    @TempDir
    Path folder;

    private Path file;
    private Window window;

    private final class Window {
        final Session session = new Session(Examples.load("five-ways"), Threads.DIRECT);
        final Answers answers = new Answers();
        final FileActions files = answers.actions(session, folder);

        Window() {
            files.open(file);
            files.tick();
        }

        double fps() {
            return SliderSetting.FPS.read(session);
        }

        Window at(double fps) {
            SliderSetting.FPS.write(session, fps);
            return this;
        }

        void waitAWhile() {
            for (int i = 0; i < 3; i++) {
                files.tick();
            }
        }

        boolean isDirty() {
            return session.document().dirty().get();
        }

        String notice() {
            return session.notice().get().words().in(Lang.EN);
        }
    }

    private static String yaml(int fps) {
        return "scene: run\nduration: 1s\nfps: " + fps + "\n";
    }

    /** As an editor that saves within the same second: the time stays, and mostly the size. */
    private void edit(String text) {
        try {
            FileTime time = Files.getLastModifiedTime(file);
            Files.setLastModifiedTime(Files.writeString(file, text), time);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void assertHolds(int fps) throws IOException {
        assertTrue(Files.readString(file).contains("fps: " + fps + "\n"), Files.readString(file));
    }

    @BeforeEach
    void open() throws IOException {
        file = Files.writeString(folder.resolve("lab.yaml"), yaml(30));
        window = new Window();
    }

    @Test
    void withNothingUnsavedTheWindowFollowsAndUndoGoesBack() {
        edit(yaml(40));
        window.files.tick();
        assertEquals(40, window.fps());
        assertFalse(window.isDirty());
        window.session.undo();
        assertEquals(30, window.fps());
        assertEquals(0, window.answers.conflicts);
    }

    @Test
    void aSaveBeforeTheNextTickKeepsTheEditorsChange() throws IOException {
        edit(yaml(40));
        assertTrue(window.files.save());
        assertEquals(yaml(40), Files.readString(file));
        assertEquals(40, window.fps());
        assertEquals(0, window.answers.conflicts);
    }

    @Test
    void aSaveByRenameIsFollowedWithNoComplaint() throws IOException {
        Files.move(file, folder.resolve("lab.yaml~"));
        window.files.tick();
        assertEquals("", window.notice());
        Files.move(Files.writeString(folder.resolve("new"), yaml(40)), file, StandardCopyOption.REPLACE_EXISTING);
        window.files.tick();
        assertEquals(40, window.fps());
    }

    @Test
    void whenBothHaveChangedItAsksOnceAndAgainAtEachSave() throws IOException {
        window.at(50).answers.attentive = false;
        edit(yaml(40));
        window.waitAWhile();
        assertEquals(0, window.answers.conflicts, "not while the user is in the editor");
        window.answers.attentive = true;
        window.waitAWhile();
        assertEquals(1, window.answers.conflicts);
        assertFalse(window.files.save());
        window.waitAWhile();
        assertEquals(2, window.answers.conflicts);
        assertEquals(50, window.fps());
        assertHolds(40);
        window.answers.conflict = Prompts.Conflict.REPLACE;
        assertTrue(window.files.save());
        window.waitAWhile();
        assertHolds(50);
        assertEquals(3, window.answers.conflicts);
    }

    @Test
    void loadingCanBeUndoneAndSaveAsKeepsBoth() throws IOException {
        window.at(50).answers.conflict = Prompts.Conflict.LOAD;
        edit(yaml(40));
        window.files.tick();
        assertEquals(40, window.fps());
        window.session.undo();
        edit(yaml(45));
        window.answers.conflict = Prompts.Conflict.SAVE_AS;
        window.answers.file = Optional.of(folder.resolve("mine.yaml"));
        assertTrue(window.files.save());
        assertHolds(45);
        file = folder.resolve("mine.yaml");
        assertHolds(50);
    }

    @Test
    void aChangeWhileTheQuestionIsUpIsAskedAboutToo() throws IOException {
        window.at(50).answers.conflict = Prompts.Conflict.REPLACE;
        edit(yaml(40));
        window.answers.meanwhile = () -> {
            edit(yaml(41));
            window.answers.conflict = Prompts.Conflict.CANCEL;
        };
        assertFalse(window.files.save());
        assertHolds(41);
    }

    @Test
    void twoWindowsLoseNothingOfEachOthers() throws IOException {
        Window other = new Window().at(60);
        assertTrue(window.at(50).files.save());
        other.answers.unsaved = Prompts.Unsaved.SAVE;
        assertFalse(other.files.mayQuit());
        other.answers.file = Optional.of(folder.resolve("./lab.yaml"));
        assertFalse(other.files.saveAs());
        assertEquals(2, other.answers.conflicts);
        assertHolds(50);
    }

    @Test
    void aNewCommentIsNoConflictAndIsKept() throws IOException {
        window.at(50);
        edit("# mine\n" + yaml(30));
        window.files.tick();
        assertTrue(window.files.save());
        assertEquals(0, window.answers.conflicts);
        assertTrue(Files.readString(file).contains("# mine"));
        assertHolds(50);
    }

    @Test
    void aBrokenFileIsNamedAndNotWrittenOverUnasked() throws IOException {
        edit("scene: run\nfps: many\n");
        window.waitAWhile();
        assertTrue(window.notice().contains("lab.yaml:2: "), window.notice());
        assertEquals(30, window.fps());
        assertFalse(window.files.save());
        assertEquals("scene: run\nfps: many\n", Files.readString(file));
        edit(yaml(40));
        window.files.tick();
        assertEquals(40, window.fps());
    }

    @Test
    void aDeletedFileLeavesUnsavedWorkUntilItIsBack() throws IOException {
        Files.delete(file);
        window.waitAWhile();
        assertTrue(window.notice().startsWith("lab.yaml has been deleted"));
        assertFalse(window.files.mayQuit());
        Files.writeString(file, yaml(30));
        window.files.tick();
        assertFalse(window.isDirty());
        Files.delete(file);
        window.waitAWhile();
        assertTrue(window.files.save());
        assertHolds(30);
        assertEquals(0, window.answers.conflicts);
    }

    @Test
    void aTalkIsFollowedAndAskedAboutInTheSameWay() throws IOException {
        Sample.write(folder.resolve("race"), "en.md", Sample.PAGE);
        String talk = "minutes: 10\ntalk: [{lesson: ./race, step: Predict}]\n";
        file = Files.writeString(folder.resolve("talk.yaml"), talk);
        window.files.open(file);
        TalkActions talks = window.files.talks();
        edit(talk.replace("10", "20"));
        window.files.tick();
        assertEquals(20, talks.draft().plan().get().plannedMinutes());
        talks.draft().setMinutes(OptionalInt.of(40));
        edit(talk.replace("10", "30"));
        window.answers.file = Optional.of(file);
        assertEquals(Optional.empty(), talks.save());
        assertTrue(Files.readString(file).contains("minutes: 30"));
        window.answers.conflict = Prompts.Conflict.REPLACE;
        assertEquals(Optional.of(file), talks.save());
        assertTrue(Files.readString(file).contains("minutes: 40"));
    }

    @Test
    void aLessonIsFollowedWithinTheSameSecond() {
        file = Sample.write(folder.resolve("race"), "en.md", "# One\n\n[Run](race.yaml)\n");
        window.files.open(file);
        window.files.tick();
        edit("# Two\n\n[Run](race.yaml)\n");
        window.files.tick();
        assertEquals(
                "Two",
                window.files
                        .lessonPlayer()
                        .position()
                        .get()
                        .orElseThrow()
                        .page()
                        .title());
    }

    @Test
    void aPredictionAndAnAttemptInOneWindowShowInTheOther() {
        file = Sample.write(folder.resolve("race"), "en.md", Sample.PAGE);
        var one = new Window();
        var two = new Window();
        one.files.lessonPlayer().choose(1);
        two.files.tick();
        assertEquals(1, two.files.lessonPlayer().position().get().orElseThrow().choice());
        one.files.lessonPlayer().goTo(1);
        two.files.lessonPlayer().goTo(1);
        one.at(55).files.tick();
        two.files.tick();
        assertEquals(55, two.fps());
        two.at(66).files.tick();
        one.files.tick();
        assertEquals(66, one.fps());
    }
}
