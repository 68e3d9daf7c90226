package dtlab.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.run.Experiments;
import dtlab.core.lesson.Sample;
import dtlab.core.text.InputError;
import dtlab.io.document.ExperimentFiles;
import dtlab.io.figure.FigureFiles;
import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Small files that stand for something huge, and what the fuzzing has found. */
class BombsTest {
    @TempDir
    Path folder;

    private static void assertRefused(String words, Executable attempt) {
        String message = assertThrows(InputError.class, attempt).getMessage();
        assertTrue(message.contains(words), message);
    }

    private Experiment open(String content) throws IOException {
        return ExperimentFiles.read(Files.writeString(folder.resolve("file"), content));
    }

    @Test
    void anEscapeBeyondUnicodeIsRefusedAtItsLine() {
        assertRefused(":2: a \\U escape", () -> open("scene: run\ntitle: \"\\Uffffffff\""));
    }

    @Test
    void aliasesOfAListCountItsText() {
        String bomb = "a: &a [" + "x".repeat(100_000) + "]\nb: &b [" + "*a, ".repeat(1000) + "]\nc: ["
                + "*b, ".repeat(1000) + "]\n";
        assertRefused("aliases expand", () -> open(bomb));
        assertRefused("aliases expand", () -> Sample.read(folder, "---\n" + bomb + "---\n# Title"));
        assertRefused("aliases expand", () -> Sample.read(folder, "```task\n" + bomb + "```"));
    }

    @Test
    void tablesThatAreFilledUpToAWideHeadAreRefused() {
        for (int width : new int[] {200, 1001}) {
            assertRefused(
                    "20000 cells",
                    () -> Sample.read(
                            folder, "|a".repeat(width) + "|\n" + "|-".repeat(width) + "|\n" + "|b\n".repeat(width)));
        }
    }

    @Test
    void oneLongAddressUsedManyTimesIsRefused() {
        assertRefused(
                "1000000 characters",
                () -> Sample.read(folder, "[a]: https://" + "x".repeat(100_000) + "\n\n" + "[a] ".repeat(30_000)));
    }

    @Test
    void anSvgOfEndlessDepthIsRefused() {
        assertRefused("2000000 elements", () -> open("<svg>" + "<g>".repeat(2_000_000)));
    }

    @Test
    void aPdfsMarkCountsOnlyInTheStreamsOwnDictionary() throws IOException {
        String mark = "/" + FigureFiles.KEY + " true";
        String pdf = "%PDF-1.4\n1 0 obj\n<< /Title (" + mark.repeat(1000) + ") >>\nendobj\n"
                + "2 0 obj\n<< >>\nstream\nscene: wall\nendstream\nendobj\n"
                + "3 0 obj\n<< " + mark + " >>\nstream\nscene: jump\nendstream\nendobj\n%%EOF";
        assertEquals("jump", open(pdf).scene().name());
    }

    @Test
    void whatCouldNotBeOpenedAgainIsNotSaved() throws IOException {
        Experiment experiment =
                open("lanes: [{note: &long " + "n".repeat(100_000) + "}" + ", {note: *long}".repeat(15) + "]");
        Path file = folder.resolve("file");
        assertRefused("1 MB", () -> ExperimentFiles.write(experiment, file));
        assertEquals(experiment, ExperimentFiles.read(file));
        Experiment listed = Experiments.scene("run")
                .frames(new Random(1).doubles(60_000, 0.01, 0.02).toArray())
                .build();
        ExperimentFiles.write(listed, file);
        assertTrue(Files.size(file) > 1 << 20);
        assertEquals(listed, ExperimentFiles.read(file));
    }
}
