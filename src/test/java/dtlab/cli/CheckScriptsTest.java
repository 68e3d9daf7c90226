package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckScriptsTest {
    private static final String WALKER = """
            x, speed = 0, 100
            function love.update(dt)
              if love.keyboard.isDown("right") then x = x + speed * dt end
              if love.keyboard.isDown("left") then x = x - 2 end
            end
            """;

    /** Ends at twice the speed that it is lent. */
    private static final String BORROWER =
            "local tuning = require 'tuning' x = 0 function love.update(dt) x = x + tuning.speed * dt end";

    @TempDir
    Path folder;

    private String write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text).toString();
    }

    private List<String> rows(String... options) {
        var arguments = new ArrayList<>(List.of("check", folder.toString(), "--format", "csv"));
        arguments.addAll(List.of(options));
        return Outcome.of(arguments.toArray(String[]::new))
                .out()
                .lines()
                .skip(1)
                .map(row -> row.substring(folder.toString().length() + 1)
                        .replace('\\', '/')
                        .split(",", -1))
                .map(cells -> cells[0] + " " + cells[1].replace("close", "independent"))
                .toList();
    }

    @Test
    void fieldsAndKeysSayHowAScriptIsPlayed() throws IOException {
        String file = write("main.lua", WALKER);
        assertEquals(1, Outcome.of("check", file).status());
        Outcome outcome = Outcome.of(
                "check",
                file,
                "--format",
                "json",
                "--field",
                "speed=30",
                "--keys",
                "{key: right, from: 0s, until: 1s}",
                "--expect",
                "x=30");
        assertEquals("lua", outcome.json("/results/0/language"));
        assertEquals("love", outcome.json("/results/0/engine"));
        // x ends as expected. The line for the left key never ran with these keys, so it is not passed.
        assertEquals("unknown", outcome.json("/results/0/verdict"));
        assertEquals("4", outcome.json("/results/0/line"));
        assertEquals(
                "wrong",
                Outcome.of("check", file, "--format", "json", "--keys", "right", "--expect", "x=30")
                        .json("/results/0/verdict"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            main.lua @ --field=sped=3 @ speed
            main.lua @ --field=dt=3 @ dt
            main.lua @ --field=speed @ speed=5
            main.lua @ --field=speed=fast @ takes a number
            main.lua @ --keys=[] @ at least one key
            main.lua @ --engine=lvoe @ love
            main.lua @ --engine=pygame @ does not run Lua
            a.rule @ --field=x=3 @ only rules
            """)
    void aWrongOptionNamesItsCause(String name, String option, String cause) throws IOException {
        Outcome outcome = Outcome.of("check", write(name, name.endsWith(".lua") ? WALKER : "x += 3"), option);
        assertEquals(2, outcome.status());
        assertTrue(outcome.err().contains(cause), outcome.err());
    }

    @Test
    void aProjectIsItsOwnScripts() throws IOException {
        write("main.lua", BORROWER);
        write("tuning.lua", "return {speed = 7}");
        for (String name : List.of(
                "lib/a.lua",
                "node_modules/b/c.js",
                "obj/D.cs",
                "e.min.js",
                "f.d.ts",
                "art/g.png",
                "art/g.png.meta",
                "README.txt")) {
            write(name, "(");
        }
        write("packed.js", "a();".repeat(1000));
        Outcome outcome = Outcome.of("check", folder.toString(), "--expect", "x=14");
        assertEquals(0, outcome.status(), outcome.out());
        assertEquals("", outcome.err());
        assertTrue(outcome.out().endsWith("generated code: 9\n"), outcome.out());
        assertEquals(List.of("main.lua independent", "tuning.lua unknown"), rows());
        assertEquals(
                2, Outcome.of("check", folder.resolve("tuning.lua").toString()).status());
    }

    @Test
    void aFileOfConstantsIsNoRuleInAProject() throws IOException {
        write("settings.py", "SPEED = 7");
        write("parts/__init__.py", "");
        write(
                "raft.py",
                "from settings import *\nclass Raft:\n  def __init__(self):\n    self.x = 0\n  def update(self, dt):\n    self.x += SPEED * dt\n");
        assertEquals(
                List.of("parts/__init__.py unknown", "raft.py independent", "settings.py unknown"),
                rows("--expect", "x=14"));
        assertEquals(0, Outcome.of("check", folder.toString()).status());
    }

    @Test
    void oneStudentLendsNothingToAnother() throws IOException {
        write("index.html", "");
        write("ann/main.lua", BORROWER);
        write("ann/tuning.lua", "SPEED = 7 return {speed = 7}");
        write("bob/main.lua", BORROWER);
        write("cai/game.lua", BORROWER.replace("'tuning'", "'../ann/tuning'"));
        write("dee/game.lua", BORROWER.replace("tuning.speed", "SPEED"));
        assertEquals(
                List.of(
                        "ann/main.lua independent",
                        "ann/tuning.lua unknown",
                        "bob/main.lua wrong",
                        "cai/game.lua wrong",
                        "dee/game.lua wrong"),
                rows("--expect", "x=14"));
    }

    @Test
    void inAPlainFolderAGlobalComesOnlyFromTheFileOfItsName() throws IOException {
        write("Pace.lua", "Pace = {speed = 7} Other = Pace");
        write("ann.lua", BORROWER.replace("tuning.speed", "Pace.speed"));
        write("bob.lua", BORROWER.replace("tuning.speed", "Other.speed"));
        write("cai.txt", "x += 7 * dt");
        write("dee.txt", "x += (");
        assertEquals(
                List.of(
                        "Pace.lua unknown",
                        "ann.lua independent",
                        "bob.lua wrong",
                        "cai.txt independent",
                        "dee.txt error"),
                rows("--expect", "x=14"));
    }

    @Test
    void aLinkIsNotLent(@TempDir Path outside) throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        write("main.lua", BORROWER);
        Files.createSymbolicLink(
                folder.resolve("tuning.lua"), Files.writeString(outside.resolve("tuning.lua"), "return {speed = 7}"));
        assertEquals(List.of("main.lua wrong", "tuning.lua error"), rows("--expect", "x=14"));
    }

    @Test
    void aSiblingThatNeverEndsIsReplacedByAStandIn() throws IOException {
        write("main.lua", BORROWER);
        write("tuning.lua", "while true do end");
        assertEquals(List.of("main.lua independent", "tuning.lua error"), rows());
    }

    @Test
    void aFolderOfRulesSkipsNothing() throws IOException {
        write("ann.js", "x += 3");
        write("bob.py", "x += (");
        write("cai.pdf", "%PDF");
        write("lib/dee.cs", "void Update() { x += 3 * Time.deltaTime; }");
        assertEquals(List.of("ann.js dependent", "bob.py error", "cai.pdf error", "lib/dee.cs independent"), rows());
        assertFalse(Outcome.of("check", folder.toString()).out().contains("skipped"));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "GBK, false",
        "UTF-16LE, true",
        "UTF-16LE, false",
        "UTF-16BE, true",
        "UTF-32LE, true"
    })
    @EnabledOnOs(value = OS.LINUX, disabledReason = "it takes GNU patch to cope with zero bytes")
    void patchAppliesTheFixInAnyEncoding(Charset charset, boolean hasBom) throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/patch")), "patch is not installed");
        // In UTF-16, the second Chinese character has a byte 0x0A.
        String script =
                (hasBom ? "\uFEFF" : "") + "x = 0 -- 向上\r\nfunction love.update(dt)\r\n\tx = x + STEP\r\nend\r\n";
        Path file = Files.writeString(folder.resolve("main.lua"), script.replace("STEP", "2"), charset);
        var diff = new ByteArrayOutputStream();
        Main.run(new String[] {"check", file.toString(), "--fix"}, diff, new ByteArrayOutputStream());
        Process patch = new ProcessBuilder("/usr/bin/patch", "--batch", file.toString()).start();
        try (OutputStream input = patch.getOutputStream()) {
            diff.writeTo(input);
        }
        assertEquals(0, patch.waitFor());
        // 2 px in each of 60 frames.
        assertArrayEquals(script.replace("STEP", "120 * dt").getBytes(charset), Files.readAllBytes(file));
    }
}
