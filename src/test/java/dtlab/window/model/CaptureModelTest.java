package dtlab.window.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Examples;
import dtlab.core.player.Notice;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.text.Lang;
import dtlab.core.time.FrameList;
import dtlab.io.Zips;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.capture.FrameStats;
import dtlab.io.document.ExperimentFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CaptureModelTest {
    private final Session session = new Session(Examples.load("four-devices"), Threads.DIRECT);
    private final Answers answers = new Answers();
    private final FileActions files = answers.actions(session, Path.of("target", "unused"));

    @TempDir
    Path folder;

    private FrameStats stats() {
        return files.captures().view().get().orElseThrow().stats();
    }

    @Test
    void aCaptureFeedsEveryLaneAndTheSavedFileCarriesItsFrames() throws IOException {
        Path capture = Files.writeString(folder.resolve("game.txt"), "10\n".repeat(500) + "250\n" + "10\n".repeat(500));
        files.open(capture);
        assertEquals(1001, session.prepared().get().run().lane("fast").frames());
        assertEquals(0.25, stats().worst());
        files.captures().showWorst();
        assertEquals(4.25, session.playback().duration(), 0.021);
        assertEquals(2, session.playback().now(), 0.011);

        answers.file = Optional.of(folder.resolve("mine.yaml"));
        files.save();
        Files.delete(capture);
        assertEquals(
                stats().frames(),
                Run.of(ExperimentFiles.read(answers.file.get())).lane("slow").frames());
        session.undo();
        assertEquals(Examples.load("four-devices"), session.experiment());
        assertTrue(files.captures().view().get().isEmpty());
    }

    @Test
    void anUnknownTableAsksForItsColumnAndUnit() throws IOException {
        answers.column = Optional.of(new CaptureOptions("", "took", "us"));
        files.open(Files.writeString(folder.resolve("log.csv"), "frame,took\n" + "1,20000\n".repeat(30)));
        assertEquals(0.02, stats().mean(), 1e-12);
    }

    @Test
    void aDroppedLogOpensWithoutItsFalseStart() throws IOException {
        files.open(Files.writeString(folder.resolve("out.txt"), "dt=7200\n" + "frame 7 dt=0.02\n".repeat(30)));
        assertEquals(30, stats().frames());
        assertEquals(0.02, stats().worst());
        assertTrue(session.notice().get().words().in(Lang.EN).contains("so it is left out"));
    }

    @Test
    void aDroppedDocumentIsNamedForWhatItIs() throws IOException {
        for (String name : List.of("report.docx", "Player.cs", "frames.csv")) {
            session.notice().set(Notice.NONE);
            files.open(Files.write(folder.resolve(name), Zips.of("[Content_Types].xml", "", "word/document.xml", "")));
            String notice = session.notice().get().words().in(Lang.EN);
            assertTrue(notice.contains("a Word document"), notice);
        }
    }

    @Test
    void aDroppedExperimentWithAMistakeIsNotRunAsFrames() throws IOException {
        files.open(Files.writeString(folder.resolve("slow.yaml"), "timeScal: 0,5\n"));
        assertEquals(Examples.load("four-devices"), session.experiment());
        assertTrue(session.notice().get().words().in(Lang.EN).contains("timeScale"));
    }

    @Test
    void thisScreenRecordsRealFramesAndKeepsThem() {
        session.screen().toggle();
        DoubleStream.of(0.016, 0.5, 0.017).forEach(session::pulse);
        SliderSetting.CLAMP.write(session, 100);
        session.pulse(0.02);
        assertTrue(session.screen().running().get(), "a slider does not end the recording");
        String live = session.prepared().get().run().lane("fast").hash();
        session.screen().toggle();
        assertEquals(
                new FrameList(0.016, 0.5, 0.017, 0.02),
                session.experiment().top().get(Keys.PACING));
        assertEquals(live, Run.of(session.experiment()).lane("fast").hash());
        assertEquals(12, session.prepared().get().run().lane("fast").metrics().get("x"), 1e-9);
    }
}
