package dtlab.cli;

import static org.junit.jupiter.api.Assertions.*;

import dtlab.core.lesson.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandTest {
    @TempDir
    Path folder;

    @Test
    void aLessonOfProseAndFiguresAloneVerifies() {
        Path page = Sample.write(
                folder.resolve("01-bare"),
                "en.md",
                "---\nformat: 1\nauthor: Me\n---\nIt reaches [432](race.yaml#fast.x) in [144](race.yaml#fast.frames) frames.\n");
        for (Path source : List.of(folder, page.getParent(), page)) {
            assertEquals(
                    new Outcome(0, "01-bare: figures 2, tasks 0, faults 0\n", ""),
                    Outcome.of("verify", source.toString()));
        }
    }

    @Test
    void aWrongFigureGivesOneAndBadInputTwoWithoutStoppingTheRest() {
        Path wrong = Sample.write(folder.resolve("b"), "en.md", "Not\n[91](race.yaml#slow.x).");
        assertEquals(
                new Outcome(
                        1,
                        "b: figures 1, tasks 0, faults 1\n",
                        wrong + ":2: the lesson says 91, but race.yaml#slow.x gives 90\n"),
                Outcome.of("verify", folder.toString()));
        Path broken = Sample.write(folder.resolve("a"), "en.md", "[90](gone.yaml#slow.x)");
        Outcome both = Outcome.of("verify", folder.toString());
        assertEquals(2, both.status());
        assertTrue(both.err().startsWith(broken + ":1: ") && both.out().startsWith("b: "), both::toString);
    }

    @Test
    void nothingToVerifyIsBadInput() {
        assertEquals(2, Outcome.of("verify", folder.toString()).status());
        assertEquals(2, Outcome.of("verify", folder.resolve("gone").toString()).status());
    }

    @Test
    void theBuiltInLessonsAreListedAndFoundByNumber() throws IOException {
        String name = "01-pixels-per-frame";
        assertTrue(Outcome.of("verify", "1").out().startsWith(name + ": "));
        assertTrue(Outcome.of("list").out().contains("\nLessons\n  " + name + " "));
        assertEquals(name, Outcome.of("list", "--format", "json").json("/lessons/0/name"));
        assertTrue(Outcome.of("list", "--format", "csv", "--lang", "zh")
                .out()
                .lines()
                .anyMatch(row -> row.matches(name + ",课程,.+,lesson")));
    }
}
