package dtlab.ui.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.capture.CaptureOptions;
import dtlab.capture.FrameStats;
import dtlab.experiment.Keys;
import dtlab.experiment.Run;
import dtlab.file.Examples;
import dtlab.file.ExperimentReader;
import dtlab.time.FrameList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RealFramesTest {
    private final Session session = new Session(Examples.load("four-devices"), Threads.DIRECT);
    private final Answers answers = new Answers();
    private final FileActions files = answers.actions(session, Path.of("target", "unused"));

    @TempDir
    Path folder;

    private FrameStats stats() {
        return files.realFrames().view().get().orElseThrow().stats();
    }

    @Test
    void aCaptureFeedsEveryLaneAndTheSavedFileCarriesItsFrames() throws IOException {
        Path capture = Files.writeString(folder.resolve("game.txt"), "10\n".repeat(500) + "250\n" + "10\n".repeat(500));
        files.open(capture);
        assertEquals(1001, session.exhibit().get().run().lane("fast").frames());
        assertEquals(0.25, stats().worst());
        files.realFrames().showWorst();
        assertEquals(4.25, session.playback().duration(), 0.021);
        assertEquals(2, session.playback().now(), 0.011);

        answers.file = Optional.of(folder.resolve("mine.yaml"));
        files.save();
        Files.delete(capture);
        assertEquals(
                stats().frames(),
                Run.of(ExperimentReader.read(answers.file.get())).lane("slow").frames());
        session.undo();
        assertEquals(Examples.load("four-devices"), session.experiment());
        assertTrue(files.realFrames().view().get().isEmpty());
    }

    @Test
    void anUnknownTableAsksForItsColumnAndUnit() throws IOException {
        answers.column = Optional.of(new CaptureOptions("", "took", "us"));
        files.open(Files.writeString(folder.resolve("log.csv"), "frame,took\n" + "1,20000\n".repeat(30)));
        assertEquals(0.02, stats().mean(), 1e-12);
    }

    @Test
    void thisScreenRecordsRealFramesAndKeepsThem() {
        session.screen().toggle();
        DoubleStream.of(0.016, 0.5, 0.017).forEach(session::pulse);
        Dial.CLAMP.write(session, 100);
        session.pulse(0.02);
        assertTrue(session.screen().running().get(), "a slider does not end the recording");
        String live = session.exhibit().get().run().lane("fast").hash();
        session.screen().toggle();
        assertEquals(
                new FrameList(0.016, 0.5, 0.017, 0.02),
                session.experiment().top().get(Keys.PACING));
        assertEquals(live, Run.of(session.experiment()).lane("fast").hash());
        assertEquals(12, session.exhibit().get().run().lane("fast").metrics().get("x"), 1e-9);
    }
}
