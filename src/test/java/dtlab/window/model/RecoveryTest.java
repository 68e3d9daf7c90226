package dtlab.window.model;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.bench.Benchmarks;
import dtlab.core.format.Examples;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.io.document.ExperimentFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryTest {
    @TempDir
    Path home;

    /** A window's models, with its copy on disk after every edit. */
    private final class Window {
        final Session session = new Session(Examples.load("five-ways"), Threads.DIRECT);
        final Answers answers = new Answers();
        final FileActions files = answers.actions(session, home);
        final Recovery recovery = new Recovery(session, files, Threads.DIRECT, home);

        Window() {
            recovery.findCopy();
        }

        Window at(double fps) {
            SliderSetting.FPS.write(session, fps);
            recovery.tick();
            return this;
        }

        boolean offers() {
            return recovery.offer().get().isPresent();
        }

        /** Leaves what a kill would: the copy as it is, and no lock on it. */
        void kill() throws IOException {
            Path copy = copies().stream()
                    .filter(file -> ExperimentFiles.read(file).equals(session.experiment()))
                    .findFirst()
                    .orElseThrow();
            byte[] bytes = Files.readAllBytes(copy);
            recovery.close();
            leave(bytes);
        }
    }

    private Path leave(byte[] bytes) throws IOException {
        Path folder = Files.createDirectories(home.resolve("recovery/" + UUID.randomUUID()));
        return Files.write(folder.resolve("experiment.yaml"), bytes);
    }

    private List<Path> copies() throws IOException {
        try (Stream<Path> all = Files.walk(home)) {
            return all.filter(file -> file.endsWith("experiment.yaml")).toList();
        }
    }

    private void assertNothingLeft() {
        assertArrayEquals(new String[0], home.resolve("recovery").toFile().list());
    }

    @Test
    void unsavedWorkComesBackAsUnsavedWork() throws IOException {
        new Window().at(48).at(72).kill();
        var next = new Window();
        assertEquals(30, SliderSetting.FPS.read(next.session));
        next.recovery.restore();
        assertEquals(72, SliderSetting.FPS.read(next.session));
        assertFalse(next.offers());
        assertFalse(next.files.mayLeave());
        next.kill();
        var third = new Window();
        assertTrue(third.offers(), "a second kill loses nothing either");
        third.recovery.discard();
        assertNothingLeft();
    }

    /** Another program's window, which writes a file and its copy without a pause until it is killed. */
    public static final class Busy {
        public static void main(String[] args) {
            var test = new RecoveryTest();
            test.home = Path.of(args[0]);
            Window window = test.new Window();
            for (int i = 0; i < 20_000; i++) {
                ExperimentFiles.write(window.at(100 + i % 2).session.experiment(), test.home.resolve("saved.yaml"));
                if (i == 20) {
                    System.out.println();
                }
            }
        }
    }

    @Test
    void aKilledProcessLeavesWholeFilesAndItsCopyOnlyThen() throws Exception {
        Process other = new ProcessBuilder(
                        Benchmarks.java(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Busy.class.getName(),
                        home.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertTrue(other.getInputStream().read() >= 0);
            assertFalse(new Window().offers());
        } finally {
            other.destroyForcibly().waitFor();
        }
        var next = new Window();
        next.recovery.restore();
        assertEquals(100.5, SliderSetting.FPS.read(next.session), 0.5);
        next.session.open(ExperimentFiles.read(home.resolve("saved.yaml")), null);
        assertEquals(100.5, SliderSetting.FPS.read(next.session), 0.5);
        next.recovery.close();
        assertNothingLeft();
    }

    @Test
    void savingUndoingAndClosingLeaveNothing() throws IOException {
        var window = new Window().at(48);
        assertEquals(1, copies().size());
        window.session.undo();
        assertNothingLeft();
        window.at(50).session.document().saveAs(new DiskFile(home.resolve("mine.yaml")));
        assertNothingLeft();
        window.at(55).recovery.close();
        window.at(60);
        assertNothingLeft();
    }

    @Test
    void windowsDoNotTakeEachOthersCopies() throws IOException {
        var first = new Window().at(48);
        var second = new Window().at(72);
        assertFalse(second.offers());
        first.kill();
        var third = new Window();
        assertTrue(third.offers());
        assertFalse(new Window().offers());
        third.recovery.close();
        var fourth = new Window();
        fourth.recovery.restore();
        assertEquals(48, SliderSetting.FPS.read(fourth.session), "an offer that was not answered is made again");
        List.of(second, fourth).forEach(window -> window.recovery.close());
    }

    @Test
    void restoringAsksAboutTheOpenWork() throws IOException {
        new Window().at(48).kill();
        var next = new Window().at(72);
        next.recovery.restore();
        assertEquals(72, SliderSetting.FPS.read(next.session));
        next.answers.unsaved = Prompts.Unsaved.DISCARD;
        next.recovery.restore();
        assertEquals(48, SliderSetting.FPS.read(next.session));
        next.recovery.close();
        assertNothingLeft();
    }

    @Test
    void saveGoesToTheSameFileAndAsksIfThatHasChanged() throws IOException {
        Path file = home.resolve("my 100% work.yaml");
        var window = new Window();
        window.session.document().saveAs(new DiskFile(file));
        window.at(48).kill();
        var next = new Window();
        next.recovery.restore();
        assertTrue(next.files.save());
        assertEquals(next.session.experiment(), ExperimentFiles.read(file));
        // The editor's change is older than the copy.
        Files.writeString(file, "fps: 10\n");
        next.at(50).kill();
        var last = new Window();
        last.recovery.restore();
        assertFalse(last.files.save());
        assertEquals("fps: 10\n", Files.readString(file));
        last.recovery.close();
    }

    @Test
    void aCopyWithNoVersionHasNoFileOnceThatIsNewer() throws IOException {
        Path file = Files.writeString(home.resolve("a.yaml"), "fps: 10\n");
        for (int seconds : List.of(-60, 60)) {
            leave(("# from: " + file.toUri() + "\nfps: 48\n").getBytes(StandardCharsets.UTF_8));
            Files.setLastModifiedTime(file, FileTime.from(Instant.now().plusSeconds(seconds)));
            var next = new Window();
            next.recovery.restore();
            assertEquals(seconds < 0 ? Optional.of(file) : Optional.empty(), DiskFile.of(next.session.document()));
            next.recovery.close();
        }
    }

    /** It has over 100 MB, and over a file's 1 MB outside the lists. Save would refuse it, so the copy is all that there is. */
    @Test
    void aCopyPastTheLimitsOfAFileIsOffered() throws IOException {
        leave((("# " + "x".repeat(997) + "\n").repeat(105_000) + "fps: 48\n").getBytes(StandardCharsets.UTF_8));
        var next = new Window();
        next.recovery.restore();
        assertEquals(48, SliderSetting.FPS.read(next.session));
        next.recovery.close();
    }

    @Test
    void damagedCopiesAreKeptAndPassedOver() throws IOException {
        new Window().at(48).kill();
        leave(new byte[] {0, -1, -2, 7});
        leave(new byte[0]);
        leave("# from: ::\nlanes: [{".getBytes(StandardCharsets.UTF_8));
        var next = new Window();
        next.recovery.restore();
        assertEquals(48, SliderSetting.FPS.read(next.session));
        assertFalse(next.offers());
        next.recovery.close();
        assertEquals(3, copies().size());
    }

    @Test
    void aCopyThatFailedIsTriedAgain() throws IOException {
        Path obstacle = Files.createFile(home.resolve("recovery"));
        var window = new Window().at(48);
        Files.delete(obstacle);
        window.recovery.tick();
        assertEquals(1, copies().size());
        window.recovery.close();
    }
}
