package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Sample;
import dtlab.core.lesson.picture.Pictures;
import dtlab.core.text.InputError;
import dtlab.io.Zips;
import dtlab.io.document.LessonFolder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackedLessonTest {
    /** Thirty frames of 3 px. */
    private static final String PAGE = "# Race\n\nIt is [90 px](race.yaml#slow.x).";

    @TempDir
    Path folder;

    private Path zip(String name, Object... namesAndContents) throws IOException {
        return Files.write(folder.resolve(name), Zips.withNamesIn(Charset.forName("GBK"), namesAndContents));
    }

    private static List<String> names(Path path) {
        return LessonFolder.under(path).stream().map(LessonSource::name).toList();
    }

    @Test
    void opensWithOrWithoutATopFolder() throws IOException {
        Path flat = zip("flat.zip", "en.md", PAGE, "race.yaml", Sample.RACE);
        Path top = zip("top.ZIP", "赛跑\\en.md", PAGE, "赛跑\\Race.yaml", Sample.RACE, "__MACOSX/赛跑/en.md", "");
        Path single = zip("single.zip", "README.md", "", "intro.md", PAGE, "race.yaml", Sample.RACE);
        for (Path zip : List.of(flat, top, single)) {
            assertEquals(0, Outcome.of("verify", zip.toString()).status(), zip::toString);
        }
        assertEquals(
                List.of(List.of("flat"), List.of("赛跑"), List.of("intro.md")),
                List.of(names(flat), names(top), names(single)));
        Outcome wrong = Outcome.of(
                "verify",
                zip("wrong.zip", "a/en.md", PAGE.replace("90", "91"), "a/race.yaml", Sample.RACE)
                        .toString());
        assertEquals(1, wrong.status());
        assertTrue(wrong.err().contains("wrong.zip/a/en.md:3: "), wrong.err());
    }

    @Test
    void oneLessonOfACourseIsNamedByItsFolder() throws IOException {
        String page = PAGE.replace("race.yaml", "../shared/race.yaml");
        Path course = zip("c.zip", "c/2/en.md", page, "c/1/zh.md", page, "c/shared/race.yaml", Sample.RACE);
        assertEquals(List.of("1", "2"), names(course));
        Path second = LessonFolder.pathOf(LessonFolder.under(course).get(1)).orElseThrow();
        assertEquals(course.resolve("c/2"), second);
        assertEquals(
                new Outcome(0, "", ""),
                Outcome.of(
                        "handout",
                        second.toString(),
                        "-o",
                        folder.resolve("a.html").toString()));
    }

    @Test
    void nothingBesideTheZipIsRead() throws IOException {
        Files.writeString(folder.resolve("race.yaml"), Sample.RACE);
        Files.writeString(folder.resolve("frames.txt"), "16\n17\n");
        for (String address : List.of(
                "race.yaml",
                "../race.yaml",
                folder.resolve("race.yaml").toString().replace('\\', '/').replaceFirst(".*:", ""))) {
            Path zip = zip("a.zip", "en.md", PAGE.replace("race.yaml", address));
            String cause = address.equals("race.yaml") ? "there is no experiment" : "outside";
            assertTrue(Outcome.of("verify", zip.toString()).err().contains(cause), address);
        }
        Path zip = zip("a.zip", "en.md", PAGE, "race.yaml", "format: 1\nscene: run\nframes: {file: ../frames.txt}");
        String message = assertThrows(
                        InputError.class,
                        () -> Lesson.read(LessonFolder.under(zip).get(0)))
                .getMessage();
        assertTrue(message.contains("frames.txt") && message.contains("outside"), message);
    }

    @Test
    void saysWhatAZipWithNoLessonHolds() throws IOException {
        assertTrue(Outcome.of("verify", zip("a.zip", "a/zh.md.txt", PAGE).toString())
                .err()
                .contains("rename it to zh.md"));
        Path rar = Files.write(folder.resolve("a.rar"), new byte[] {'R', 'a', 'r', '!', 0x1A, 7, 0});
        assertTrue(Outcome.of("verify", rar.toString()).err().contains("RAR archive"));
    }

    @Test
    void packTakesWhatTheLessonUsesAndGivesTheSameHandout() throws IOException {
        Path lesson = folder.resolve("jump");
        byte[] png = Pictures.of("png", 4, 3);
        Sample.write(
                lesson,
                "en.md",
                PAGE + "\n\n![A \"jump\"](img/a.png)\n\n[Script](more/script.yaml) and [frames](more/frames.yaml)");
        Files.write(Files.createDirectory(lesson.resolve("img")).resolve("a.png"), png);
        Path more = Files.createDirectory(lesson.resolve("more"));
        Files.writeString(more.resolve("script.yaml"), "format: 1\nduration: 0.1s\nscript: ../Player.gd");
        Files.writeString(lesson.resolve("Player.gd"), "extends Node2D\nfunc _process(delta):\n\tposition.x += 3\n");
        Files.writeString(more.resolve("frames.yaml"), "format: 1\nscene: run\nframes: {file: frames.txt}");
        Files.writeString(more.resolve("frames.txt"), "16\n17\n18\n");
        Files.writeString(lesson.resolve("marks.csv"), "");
        Path zip = folder.resolve("out.zip");
        Outcome packed = Outcome.of("pack", lesson.toString(), "-o", zip.toString());
        assertEquals(0, packed.status(), packed::err);
        assertTrue(
                packed.out().contains("fixed.yaml, marks.csv") && packed.err().contains("solutions"), packed::toString);
        try (var read = new ZipFile(zip.toFile())) {
            assertEquals(
                    List.of(
                            "Player.gd",
                            "en.md",
                            "img/a.png",
                            "more/frames.txt",
                            "more/frames.yaml",
                            "more/script.yaml",
                            "race.yaml"),
                    read.stream()
                            .map(ZipEntry::getName)
                            .map(name -> name.substring("jump/".length()))
                            .toList());
        }
        Outcome.of("handout", lesson.toString(), "-o", folder.resolve("a.html").toString());
        Files.move(lesson, folder.resolve("moved"));
        Outcome.of("handout", zip.toString(), "-o", folder.resolve("b.html").toString());
        assertArrayEquals(Files.readAllBytes(folder.resolve("a.html")), Files.readAllBytes(folder.resolve("b.html")));
        assertTrue(Files.readString(folder.resolve("b.html"))
                .contains("<img alt=\"A &quot;jump&quot;\" src=\"data:image/png;base64,"
                        + Base64.getEncoder().encodeToString(png)));
    }

    @Test
    void aLessonThatNeedsMoreThanItsFolderIsNotPacked() throws IOException {
        Path lesson = folder.resolve("a");
        Path zip = folder.resolve("out.zip");
        Files.write(folder.resolve("private.png"), Pictures.of("png", 4, 3));
        Sample.write(lesson, "en.md", "Words.\n\n![A](a.png)");
        assertTrue(Outcome.of("pack", lesson.toString(), "-o", zip.toString())
                .err()
                .contains("en.md:3: Cannot show"));
        try {
            Files.createSymbolicLink(lesson.resolve("a.png"), folder.resolve("private.png"));
        } catch (IOException e) {
            abort("this system allows no symbolic links");
        }
        assumeTrue(Files.isSymbolicLink(lesson.resolve("a.png")), "Wine only pretends to make one");
        assertTrue(Outcome.of("pack", lesson.toString(), "-o", zip.toString())
                .err()
                .contains("outside the folder"));
        assertFalse(Files.exists(zip));
        Outcome.of("handout", lesson.toString(), "-o", folder.resolve("a.html").toString());
        assertFalse(Files.readString(folder.resolve("a.html")).contains("<img"));
    }
}
