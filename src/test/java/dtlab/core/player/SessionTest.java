package dtlab.core.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dtlab.core.draw.FoldedTime;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.run.Recording;
import dtlab.core.format.Examples;
import dtlab.core.scene.Slot;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.time.Stall;
import dtlab.io.store.PropertiesFile;
import dtlab.window.model.Answers;
import dtlab.window.model.Preferences;
import dtlab.window.model.Prompts;
import dtlab.window.model.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SessionTest {
    private final Session session = new Session(Examples.load("five-ways"), Threads.DIRECT);
    private final Playback playback = session.playback();

    private double perFrameX(double real) {
        Recording lane = session.prepared().get().run().lane("per-frame");
        return lane.block(Slot.X, lane.frameAt(real));
    }

    @Test
    void whilePlayingAChangeAppliesFromThePlayheadAndThenFromTheStart() {
        playback.advance(1);
        SliderSetting.FPS.write(session, 60);
        assertEquals(90, perFrameX(1), 1e-9);
        assertEquals(90 + 180, perFrameX(2), 1e-9);
        playback.advance(3);
        playback.advance(2);
        assertEquals(0, playback.now());
        assertEquals(180, perFrameX(1), 1e-9);
    }

    @Test
    void whilePausedTheWholeRunChangesUnderThePlayhead() {
        playback.advance(1);
        playback.toggle();
        SliderSetting.FPS.write(session, 144);
        assertEquals(1, playback.now());
        assertEquals(432, perFrameX(1), 1e-9);
    }

    @Test
    void oneDragIsOneStepOfUndo() {
        DoubleStream.of(40, 50, 60).forEach(fps -> SliderSetting.FPS.write(session, fps));
        session.undo();
        assertEquals(30, SliderSetting.FPS.read(session));
        assertFalse(session.document().dirty().get());
        session.redo();
        assertEquals(60, SliderSetting.FPS.read(session));
        session.reset();
        assertEquals(30, SliderSetting.FPS.read(session));
        session.undo();
        assertEquals(60, SliderSetting.FPS.read(session));
    }

    @Test
    void aStallLengthensTheRunAndIsWatchedFolded() {
        session.open(Examples.load("four-devices"), null);
        playback.seek(0.5);
        session.stalls().inject();
        session.stalls().resize(8);
        assertEquals(9, playback.duration());
        playback.advance(FoldedTime.LONGEST_WATCH);
        assertEquals(8.5, playback.now(), 1e-9);
        session.stalls().remove();
        assertEquals(1, playback.duration());
        assertEquals(1, playback.now());
    }

    @Test
    void stallsDoNotPileUp() {
        for (double at : new double[] {1, 1, 1.1, 2.1, 2, 4.5, 4.75}) {
            playback.seek(at);
            session.stalls().inject();
        }
        assertEquals(
                List.of(new Stall(1, 0.25), new Stall(2, 0.25), new Stall(0.4, 0.25)),
                session.stalls().all());
        assertEquals(0, playback.now(), "a run that was over plays again");
    }

    @Test
    void framesAreSteppedInTheChosenLane() {
        playback.seek(0.05);
        playback.stepFrame(session.track().lane(), 1);
        assertEquals(2 / 30.0, playback.now(), 1e-12);
        playback.stepFrame(session.track().lane(), -1);
        assertEquals(1 / 30.0, playback.now(), 1e-12);
        assertFalse(playback.playing().get());
    }

    @Test
    void lanesStayBetweenOneAndSixteen() {
        IntStream.range(0, 12).forEach(i -> LaneEdits.duplicate(session));
        assertEquals(
                16,
                session.experiment().lanes().stream().map(Lane::id).distinct().count());
        assertTrue(session.notice().get().isError());
        IntStream.range(0, 20).forEach(i -> LaneEdits.remove(session));
        assertEquals(1, session.prepared().get().tracks().size());
    }

    @Test
    void saveNeverWritesOverAnOpenedFigure(@TempDir Path folder) throws IOException {
        String svg = "<svg><metadata><dtlab-experiment>scene: wall</dtlab-experiment></metadata></svg>";
        Path figure = Files.writeString(folder.resolve("figure.svg"), svg);
        var files = new Answers().actions(session, Path.of("target", "unused"));
        files.open(figure);
        assertEquals("wall", session.experiment().scene().name());
        assertFalse(files.save());
        assertEquals(svg, Files.readString(figure));
    }

    @Test
    void unsavedWorkIsDroppedOnlyWithConsent(@TempDir Path folder) {
        var answers = new Answers();
        var files = answers.actions(session, Path.of("target", "unused"));
        SliderSetting.TIME_SCALE.write(session, 0.5);
        files.openExample("tab-switch");
        assertEquals("jump", session.experiment().scene().name());

        answers.unsaved = Prompts.Unsaved.SAVE;
        answers.file = Optional.of(folder.resolve("missing/mine.yaml"));
        files.openExample("tab-switch");
        assertEquals("jump", session.experiment().scene().name(), "a failed save keeps the work open");

        answers.file = Optional.of(folder.resolve("mine.yaml"));
        files.openExample("tab-switch");
        assertEquals("wall", session.experiment().scene().name());
        files.open();
        assertEquals(0.5, SliderSetting.TIME_SCALE.read(session));
        assertEquals(3, answers.asked);
    }

    @Test
    void theLatestRequestWins() {
        var queue = new ArrayDeque<Runnable>();
        var job = new Threads(queue::push, Runnable::run).newJob();
        var seen = new ArrayList<String>();
        job.start(progress -> "old", seen::add, error -> fail(error));
        job.start(progress -> "new", seen::add, error -> fail(error));
        queue.forEach(Runnable::run);
        assertEquals(List.of("new"), seen);
    }

    @ParameterizedTest
    @CsvSource({
        "CLAMP,1/20,50",
        "CLAMP,100,100",
        "CLAMP,关,Infinity",
        "STALL,8s,8000",
        "FPS,１４４ fps,144",
        "TIME_SCALE,0.5x,0.5"
    })
    void fieldsReadWhatPeopleType(SliderSetting dial, String typed, double value) {
        assertEquals(value, dial.parse(typed), 1e-9);
    }

    @Test
    void aValueOffTheSliderIsRefusedWithItsBounds() {
        assertTrue(assertThrows(InputError.class, () -> SliderSetting.FPS.parse("241"))
                .getMessage()
                .contains("5 to 240"));
    }

    @Test
    void preferencesSurviveARestartAndDamage(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("new/settings.properties");
        new Preferences(new PropertiesFile(file), Lang.EN, false).lang().set(Lang.ZH);
        assertEquals(
                Lang.ZH,
                new Preferences(new PropertiesFile(file), null, null).lang().get());
        Files.writeString(file, "theme=dark\nlang=\\u12");
        assertTrue(new Preferences(new PropertiesFile(file), null, null).dark().get());
    }
}
