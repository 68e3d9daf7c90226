package dtlab.core.time;

import static dtlab.core.experiment.run.Experiments.schedule;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ScheduleTest {
    @Test
    void aChangeAppliesFromItsInstantWhateverTheRounding() {
        Schedule rates = schedule(0, 60, 0.8, 20);
        assertEquals(60, rates.at(0.799999999));
        assertEquals(20, rates.at(0.7 + 0.1));
        assertEquals(0.8, rates.nextChangeAfter(0));
        assertEquals(Double.POSITIVE_INFINITY, rates.nextChangeAfter(0.8));
    }

    @Test
    void joiningKeepsThePastAndReplacesTheFuture() {
        Schedule first = schedule(0, 1, 1, 2, 3, 4);
        assertEquals(schedule(0, 1, 1, 2, 2, 7, 5, 8), first.then(2, schedule(0, 7, 5, 8)));
        assertEquals(Schedule.constant(7), first.then(0, Schedule.constant(7)));
    }
}
