package dtlab.core.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.Examples;
import dtlab.core.time.Pacing;
import dtlab.window.model.Threads;
import java.util.ArrayDeque;
import org.junit.jupiter.api.Test;

/** Here a run takes as long as the test likes: it is computed only when {@link #finish} is called. */
class RunStatusTest {
    private final ArrayDeque<Runnable> work = new ArrayDeque<>();
    private final Session session = new Session(Examples.load(Examples.OPENING), new Threads(work::add, Runnable::run));

    private void finish() {
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }

    private void assertStatus(RunStatus expected) {
        assertEquals(expected, session.status().get());
    }

    private void assertRecovers() {
        assertStatus(RunStatus.COMPUTING);
        finish();
        assertStatus(RunStatus.READY);
        assertEquals(session.experiment(), session.prepared().get().experiment());
    }

    private void cancel() {
        session.cancelRun();
        finish();
        assertStatus(RunStatus.STOPPED);
    }

    @Test
    void anOpenedExperimentWaitsAtItsStart() {
        session.open(Examples.load("five-ways"), null);
        session.pulse(0.05);
        assertEquals(0, session.playback().now());
        assertRecovers();
    }

    @Test
    void anEditKeepsTheLanesUnlessItChangesTheScene() {
        SliderSetting.FPS.write(session, 60);
        assertStatus(RunStatus.READY);
        session.edit(experiment ->
                LaneEdits.withScene(experiment, Examples.load("tab-switch").scene()));
        assertRecovers();
    }

    @Test
    void aCancelledRunComesBackByRestartEditOrUndo() {
        session.open(Examples.load("five-ways"), null);
        cancel();
        session.playback().restart();
        cancel();
        SliderSetting.FPS.write(session, 60);
        assertRecovers();
        SliderSetting.FPS.write(session, 240);
        cancel();
        session.undo();
        assertRecovers();
    }

    @Test
    void anExperimentThatCannotRunSaysSoUntilItIsMended() {
        session.open(Examples.load("five-ways").withDuration(3600).with(Keys.PACING, Pacing.Rate.of(1000)), null);
        for (int attempt = 0; attempt < 2; attempt++) {
            assertStatus(RunStatus.COMPUTING);
            finish();
            assertStatus(RunStatus.STOPPED);
            assertTrue(session.notice().get().isError());
            session.playback().restart();
        }
        session.edit(experiment -> experiment.withDuration(1));
        assertRecovers();
    }
}
