package dtlab.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.io.Zips;
import dtlab.io.capture.table.CsvRow;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckZipTest {
    private static final String RIGHT = "x += 180 * dt\n";
    private static final String PER_FRAME = "x += 3\n";
    private static final String BORROWER =
            "local tuning = require 'tuning' x = 0 function love.update(dt) x = x + tuning.step(dt) end";
    private static final String TIMED = "return {step = function(dt) return 100 * dt end}";
    private static final String UNTIMED = "return {step = function(dt) return 2 end}";
    private static final byte[] WORD = Zips.of("[Content_Types].xml", "", "word/document.xml", "");

    @TempDir
    Path folder;

    /** Each file with its verdict, or with its error. Scripts that only lend code are left out. */
    private List<String> check(Path given) {
        return Outcome.of("check", given.toString(), "--format", "csv")
                .out()
                .lines()
                .skip(1)
                .map(row -> CsvRow.split(row, ','))
                .filter(cells -> !cells.get(0).endsWith("tuning.lua"))
                .map(cells -> cells.get(0).substring(given.toString().length()).replace('\\', '/') + " "
                        + cells.get(cells.get(1).equals("error") ? 4 : 1))
                .toList();
    }

    private Path zip(Object... namesAndContents) throws IOException {
        return Files.write(folder.resolve("class.zip"), Zips.withNamesIn(Charset.forName("GBK"), namesAndContents));
    }

    @Test
    void moodlesFoldersHoldZipsAndWrongFiles() throws IOException {
        Path zip = zip(
                "Ann_1_assignsubmission_file_/game.zip",
                Zips.of(
                        "game/main.lua",
                        BORROWER,
                        "game/tuning.lua",
                        TIMED,
                        "game/art/a/b.png",
                        "",
                        "__MACOSX/._main.lua",
                        "junk"),
                "Ann_1_assignsubmission_file_/report.docx",
                WORD,
                "Bo_2_assignsubmission_file_/report.docx",
                WORD,
                "Cy_3_assignsubmission_file_/game.rar",
                "Rar!\u001A\u0007".getBytes(ISO_8859_1),
                "Di_4_assignsubmission_file_/shots.zip",
                Zips.of("a.pdf", "%PDF-1.7"),
                "张三_5_assignsubmission_file_/作业.zip",
                Zips.of("again.zip", Zips.of("main.lua", BORROWER, "tuning.lua", UNTIMED)));
        assertEquals(
                List.of(
                        "/Ann_1_assignsubmission_file_/game.zip/game/main.lua independent",
                        "/Bo_2_assignsubmission_file_/report.docx this is a Word document, not plain text; copy its text into a plain text file",
                        "/Cy_3_assignsubmission_file_/game.rar this is a RAR archive, not a zip. Pack the files as a .zip",
                        "/Di_4_assignsubmission_file_/shots.zip the zip holds no rule or script",
                        "/张三_5_assignsubmission_file_/作业.zip/again.zip/main.lua dependent"),
                check(zip));
    }

    @Test
    void inCanvassFlatZipEachStudentImportsTheirOwnFile() throws IOException {
        assertEquals(
                List.of("/ann_1_1001_main.lua independent", "/bo_LATE_2_1003_main.lua dependent"),
                check(zip(
                        "ann_1_1001_main.lua",
                        BORROWER,
                        "ann_1_1002_tuning.lua",
                        TIMED,
                        "bo_LATE_2_1003_main.lua",
                        BORROWER,
                        "bo_LATE_2_1004_tuning.lua",
                        UNTIMED)));
    }

    @Test
    void aZipAmongAProjectsAssetsIsSkipped() throws IOException {
        String script = "extends Node2D\nfunc _process(delta):\n\tposition.x += 3\n";
        assertEquals(
                List.of("/game/player.gd dependent"),
                check(zip(
                        "game/project.godot",
                        "",
                        "game/player.gd",
                        script,
                        "game/old.zip",
                        Zips.of("player.gd", script))));
    }

    @Test
    void blackboardsReceiptsAreNoSubmissions() throws IOException {
        String ann = "Week 1_ann_attempt_2025-03-01-10-15-00";
        assertEquals(
                List.of("/" + ann + "_move.txt independent"),
                check(zip(ann + ".txt", "Name: Ann (ann)", ann + "_move.txt", RIGHT)));
    }

    @Test
    void zipsInAFolderAreOpenedAndOneThatIsCutShortFailsAlone() throws IOException {
        byte[] whole = Zips.of("move.txt", PER_FRAME);
        Files.write(folder.resolve("a.zip"), whole);
        Files.write(folder.resolve("b.zip"), Arrays.copyOf(whole, 40));
        assertEquals(
                List.of(
                        "/a.zip/move.txt dependent",
                        "/b.zip the zip is damaged or cut short. Download or pack it again"),
                check(folder));
    }

    @Test
    void zipsNestThreeDeepAndALargeFileIsRefused() throws IOException {
        byte[] deep = Zips.of("2.zip", Zips.of("3.zip", Zips.of("4.zip", Zips.of("a.rule", RIGHT))));
        List<String> rows = check(zip("1.zip", deep, "big.rule", new byte[2 << 20]));
        assertEquals(2, rows.size());
        assertTrue(
                rows.get(0).startsWith("/1.zip/2.zip/3.zip/4.zip ")
                        && rows.get(0).contains("3"),
                rows.get(0));
        assertTrue(rows.get(1).startsWith("/big.rule ") && rows.get(1).contains("1 MB"), rows.get(1));
    }

    @Test
    void aFixNamesTheFileAsItWouldBeUnpacked() throws IOException {
        String diff = Outcome.of("check", zip("ann/move.rule", PER_FRAME).toString(), "--fix")
                .out();
        assertTrue(diff.lines().findFirst().orElseThrow().strip().endsWith("/class/ann/move.rule"), diff);
    }

    @Test
    void everyCommandNamesADocumentForWhatItIs() throws IOException {
        String report = Files.write(folder.resolve("report.docx"), WORD).toString();
        for (String command : List.of("check", "run", "sweep", "capture", "verify")) {
            Outcome outcome = Outcome.of(command, report);
            assertEquals(2, outcome.status());
            assertTrue(outcome.err().contains("a Word document"), command + ": " + outcome.err());
        }
    }
}
