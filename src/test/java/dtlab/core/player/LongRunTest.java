package dtlab.core.player;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.cost.LongJobs;
import dtlab.core.format.Examples;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.window.model.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LongRunTest {
    private final Session session = new Session(Examples.load("five-ways"), Threads.DIRECT);

    @Test
    void aLongFileOpensAndRunsOnRequest() {
        Experiment slow = LongJobs.parse(LongJobs.SEEMS_HEAVY);
        session.open(slow, null);
        assertEquals(slow, session.experiment());
        assertEquals(RunStatus.LONG, session.status().get());
        assertEquals(
                "This experiment would take about 3 min to run.",
                session.statusWords().in(Lang.EN));
        session.playback().restart();
        assertEquals(RunStatus.LONG, session.status().get());

        session.runOnRequest();
        assertEquals(RunStatus.READY, session.status().get());
        assertEquals(2_000_000, session.prepared().get().run().lanes().get(0).steps());

        session.playback().playing().set(false);
        session.edit(experiment -> experiment.withDuration(400));
        assertEquals(
                "This experiment would take about 7 min to run.",
                session.statusWords().in(Lang.EN));
        session.edit(experiment -> experiment.withDuration(1));
        assertEquals(RunStatus.READY, session.status().get());
    }

    @Test
    void aLinksSettingsAreRefusedAndNotOffered() {
        Experiment published = session.experiment();
        var outcome = new ArrayList<Optional<InputError>>();
        Assignments.apply(
                session, published, List.of("duration=1h", "fps=240", "rule=" + LongJobs.RULE), "#", outcome::add);
        assertTrue(outcome.get(0).orElseThrow().getMessage().contains("the limit is 60 s"));
        assertEquals(published, session.experiment());
        assertEquals(RunStatus.READY, session.status().get());
    }

    @Test
    void aLongSweepWaitsToBeAskedFor() {
        var sweeper = new SweepRunner(session);
        // 4 runs of 200,000 steps are 78 s by the estimate, and one alone is shown at once.
        session.open(
                LongJobs.parse(LongJobs.SEEMS_HEAVY.replace(
                        "duration: 200", "duration: 20, sweep: {vary: seed, values: 1..4, metric: steps}")),
                null);
        assertEquals(RunStatus.READY, session.status().get());
        assertTrue(sweeper.waiting().get());
        assertEquals("This sweep would take about 80 s.", sweeper.remark().get().in(Lang.EN));
        sweeper.restart();
        assertFalse(sweeper.waiting().get());
        assertArrayEquals(
                new double[] {2e5, 2e5, 2e5, 2e5},
                sweeper.result().get().orElseThrow().values(0));
    }
}
