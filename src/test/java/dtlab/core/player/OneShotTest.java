package dtlab.core.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.run.Recording;
import dtlab.core.format.Examples;
import dtlab.core.scene.Slot;
import dtlab.core.time.Stall;
import dtlab.window.model.Threads;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sliders on the opening screen: a flight of 0.8 s in a run of 1 s, at 120 px/s and 15 FPS. */
class OneShotTest {
    private final Session session = new Session(Examples.load(Examples.OPENING), Threads.DIRECT);
    private final Playback playback = session.playback();

    private Recording lane(String id) {
        return session.prepared().get().run().lane(id);
    }

    private double longestMove(String id) {
        Recording lane = lane(id);
        return IntStream.rangeClosed(1, lane.frames())
                .mapToDouble(frame -> lane.block(Slot.X, frame) - lane.block(Slot.X, frame - 1))
                .max()
                .orElseThrow();
    }

    private void at(double seconds, boolean playing) {
        playback.seek(seconds);
        playback.playing().set(playing);
    }

    @ParameterizedTest
    @CsvSource({"0.5, true, 0.5", "1, true, 1", "0.5, false, 0.5", "1, false, 1", "0, false, 1"})
    void theFrameRateChangesTheWholeJump(double from, boolean playing, double to) {
        at(from, playing);
        SliderSetting.FPS.write(session, 240);
        assertEquals(to, playback.now(), 1e-9);
        assertEquals(144 + 720 / 480.0, lane("explicit").metrics().get("apex"), 1e-6);
        assertEquals(144 - 720 / 480.0, lane("semi-implicit").metrics().get("apex"), 1e-6);
        assertEquals(2 * 240, lane("per-frame").metrics().get("x"), 1e-6);
    }

    @ParameterizedTest
    @CsvSource({
        "0, false, 0.3, 0",
        "0.35, true, 0.35, 0.35",
        "0.35, false, 0.35, 0.35",
        "0.7, true, 0.3, 0",
        "0.95, false, 0.3, 0",
        "1, true, 0.3, 0",
        "1, false, 0.3, 0"
    })
    void aStallComesInFlightAndAheadOfThePlayhead(double from, boolean playing, double stallAt, double to) {
        at(from, playing);
        session.stalls().inject();
        assertEquals(List.of(new Stall(stallAt, 0.25)), session.stalls().all());
        assertEquals(to, playback.now(), 1e-9);
        assertTrue(playback.playing().get());
        assertTrue(longestMove("dt-scaled") >= 120 * 0.25);
        assertEquals(2, longestMove("per-frame"), 1e-9);
    }

    @Test
    void anotherStallTakesThePlaceOfTheFirst() {
        for (int press = 0; press < 20; press++) {
            playback.advance(0.09 * press);
            session.stalls().inject();
            assertEquals(1, session.stalls().all().size());
            double at = session.stalls().all().get(0).at();
            assertTrue(playback.now() <= at + 1e-9 && at <= 0.4, "at " + at);
        }
        assertEquals(1.25, playback.duration(), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"0, false, 1.5", "0.5, false, 1.5", "0.9, false, 0.9", "1, true, 1.5", "0.05, true, 0.05"})
    void theStallSliderMakesAStallAndAPausedRunShowsItsLeap(double from, boolean playing, double to) {
        at(from, playing);
        SliderSetting.STALL.write(session, 500);
        assertEquals(List.of(new Stall(0.3, 0.5)), session.stalls().all());
        assertEquals(to, playback.now(), 1e-9);
        assertEquals(playing, playback.playing().get());
    }

    @Test
    void theClampGetsALeapToShortenAndOneUndoTakesBothBack() {
        at(0, false);
        SliderSetting.CLAMP.write(session, 200);
        assertEquals(120 * 0.2, longestMove("dt-scaled"), 1e-6);
        SliderSetting.CLAMP.write(session, 100);
        assertEquals(120 * 0.1, longestMove("dt-scaled"), 1e-6);
        assertTrue(playback.atEnd());
        session.undo();
        assertFalse(session.document().dirty().get());
    }

    @Test
    void aClampThatCutsEveryFrameOrIsInALessonAddsNoStall() {
        SliderSetting.CLAMP.write(session, 50);
        session.inLesson().set(true);
        SliderSetting.CLAMP.write(session, 200);
        assertEquals(List.of(), session.stalls().all());
    }

    @ParameterizedTest
    @CsvSource({"0.5, true, 2", "0.5, false, 2", "1, true, 0", "1, false, 0"})
    void slowMotionPlaysOnFromWhereTheBlockIs(double from, boolean playing, double to) {
        at(from, playing);
        SliderSetting.TIME_SCALE.write(session, 0.25);
        assertEquals(4, playback.duration(), 1e-9);
        assertEquals(to, playback.now(), 1e-9);
        assertTrue(playback.playing().get());
    }

    @Test
    void withReducedMotionNoSliderStartsTheRun() {
        playback.reducedMotion().set(true);
        at(1, false);
        SliderSetting.TIME_SCALE.write(session, 0.25);
        session.stalls().inject();
        assertTrue(playback.atEnd() && !playback.playing().get());
    }

    @Test
    void aStallKeepsItsPlaceInTheFlightUnderAnyTimeScale() {
        SliderSetting.TIME_SCALE.write(session, 0.1);
        at(3, true);
        session.stalls().inject();
        at(5.25, true);
        SliderSetting.TIME_SCALE.write(session, 2);
        assertEquals(List.of(new Stall(0.15, 0.25)), session.stalls().all());
        assertEquals(0.25 + 5 / 20.0, playback.now(), 1e-9);
    }
}
