package dtlab.window.model;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.player.Notice;
import dtlab.core.player.Opening;
import dtlab.core.player.Session;
import dtlab.core.player.editor.ScriptSummary;
import dtlab.core.text.Lang;
import dtlab.io.document.ExperimentFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptWatcherTest {
    private static final String SOURCE = "x = 0 -- 位置\nfunction love.update(dt)\n  x = x + 2\nend\n";

    private final Session session = new Session(Opening.experiment(), Threads.DIRECT);
    private final Answers answers = new Answers();

    @TempDir
    Path folder;

    private Path script;
    private FileActions files;

    @BeforeEach
    void writeTheScript() throws IOException {
        script = Files.writeString(folder.resolve("main.lua"), SOURCE);
        files = answers.actions(session, folder);
    }

    private double slowLaneX() {
        return session.prepared().get().run().lanes().get(0).metrics().get("x");
    }

    private void takeTheFix() {
        ScriptSummary.apply(
                ScriptSummary.of(session).flatMap(ScriptSummary::fix).orElseThrow(), session);
    }

    @Test
    void theLanesFollowASaveByRenameAndOutlastAMistake() throws IOException {
        files.open(script);
        // 75 frames in 2.5 s.
        assertEquals(150, slowLaneX());
        Files.delete(script);
        files.tick();
        assertEquals(Notice.NONE, session.notice().get());
        Files.move(
                Files.writeString(folder.resolve("main.tmp"), SOURCE.replace("+ 2", "+ 4")),
                script,
                StandardCopyOption.REPLACE_EXISTING);
        files.tick();
        assertEquals(300, slowLaneX());
        assertFalse(session.document().dirty().get());

        Files.writeString(script, SOURCE.replace("+ 2", "+ )"));
        files.tick();
        assertEquals(300, slowLaneX());
        assertTrue(session.notice().get().words().in(Lang.EN).startsWith("main.lua, line 3: "));
        assertTrue(files.scriptWatcher().unwritten().isEmpty());
        Files.writeString(script, SOURCE);
        files.tick();
        assertEquals(150, slowLaneX());
        assertEquals(Notice.NONE, session.notice().get());
    }

    @Test
    void aScriptThatAnExperimentNamesIsFollowedToo() throws IOException {
        files.open(Files.writeString(folder.resolve("lab.yaml"), "script: main.lua\nfps: 10\n"));
        Files.writeString(script, SOURCE.replace("+ 2", "+ 1"));
        files.tick();
        assertEquals(40, slowLaneX());
    }

    @Test
    void neitherAFixNorSaveTouchesTheScript() throws IOException {
        files.open(script);
        takeTheFix();
        answers.file = Optional.of(folder.resolve("saved.yaml"));
        assertTrue(files.save());
        files.tick();
        assertEquals(SOURCE, Files.readString(script));
        assertEquals(session.experiment(), ExperimentFiles.read(folder.resolve("saved.yaml")));
    }

    @Test
    void writingKeepsTheEncodingAndTheLineEndings() throws IOException {
        for (String name : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "GB18030")) {
            String mark = name.startsWith("UTF") ? "\uFEFF" : "";
            Files.writeString(script, mark + SOURCE.replace("\n", "\r\n"), Charset.forName(name));
            files.open(script);
            takeTheFix();
            files.scriptWatcher().write();
            assertArrayEquals(
                    (mark + session.experiment().setup(0).code().replace("\n", "\r\n")).getBytes(name),
                    Files.readAllBytes(script),
                    name);
            assertFalse(session.document().dirty().get());
        }
    }

    @Test
    void writingAsksIfTheFileHasChangedMeanwhile() throws IOException {
        files.open(script);
        takeTheFix();
        Files.writeString(script, SOURCE + "-- mine\n");
        files.scriptWatcher().write();
        assertEquals(1, answers.conflicts);
        assertEquals(SOURCE + "-- mine\n", Files.readString(script));
        answers.conflict = Prompts.Conflict.REPLACE;
        files.scriptWatcher().write();
        assertEquals(session.experiment().setup(0).code(), Files.readString(script));
        assertTrue(Files.readString(script).contains("* dt"));
    }

    @Test
    void aFixIsNotDroppedForTheFilesChangeUnasked() throws IOException {
        files.open(script);
        takeTheFix();
        Experiment fixed = session.experiment();
        Files.writeString(script, SOURCE.replace("+ 2", "+ 3"));
        files.tick();
        files.tick();
        assertEquals(1, answers.conflicts);
        assertEquals(fixed, session.experiment());
        answers.conflict = Prompts.Conflict.LOAD;
        Files.writeString(script, SOURCE.replace("+ 2", "+ 4"));
        files.tick();
        assertEquals(300, slowLaneX());
        assertFalse(session.document().dirty().get());
    }

    @Test
    void aDeletedScriptIsWrittenAgain() throws IOException {
        files.open(script);
        takeTheFix();
        Files.delete(script);
        files.scriptWatcher().write();
        assertEquals(session.experiment().setup(0).code(), Files.readString(script));
    }
}
