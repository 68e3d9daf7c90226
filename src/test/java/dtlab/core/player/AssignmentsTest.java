package dtlab.core.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.text.InputError;
import dtlab.window.model.Threads;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AssignmentsTest {
    private final ArrayDeque<Runnable> work = new ArrayDeque<>();
    private final Experiment published = Examples.load("five-ways");
    private final Session session = new Session(Opening.blank(), new Threads(work::add, Runnable::run));
    private final List<String> outcomes = new ArrayList<>();

    AssignmentsTest() {
        session.open(published, null);
    }

    private void apply(String... assignments) {
        Assignments.apply(
                session,
                session.experiment(),
                List.of(assignments),
                "#",
                failure -> outcomes.add(failure.map(InputError::getMessage).orElse("shown")));
    }

    private void finish() {
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }

    private int frames() {
        return session.track().lane().frames();
    }

    @Test
    void aChangeCountsForTheWholePassAndIsAnnouncedOnceItIsOnShow() {
        finish();
        session.playback().seek(2);
        apply("fps=10");
        assertEquals(List.of(), outcomes);
        finish();
        assertEquals(List.of("shown"), outcomes);
        assertEquals(4 * 10, frames());
        assertEquals(2, session.playback().now());
    }

    @Test
    void aRunPastALimitIsUndoneBeforeAnyoneElseSeesIt() {
        session.whenSettled(failure -> outcomes.add(frames() + " frames"));
        apply("fps=1000", "duration=3600");
        finish();
        assertTrue(outcomes.get(0).contains("5000000"), outcomes.get(0));
        assertEquals(4 * 30 + " frames", outcomes.get(1));
        assertEquals(published, session.experiment());
        assertTrue(session.notice().get().isError());
    }

    @Test
    void cancellingGoesBackToWhatWasThere() {
        apply("fps=10");
        session.cancelRun();
        finish();
        assertEquals(List.of("#: the run was cancelled"), outcomes);
        assertEquals(RunStatus.READY, session.status().get());
        assertEquals(4 * 30, frames());
    }
}
