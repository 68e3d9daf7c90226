package dtlab.core.player;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.format.ExperimentReader;
import dtlab.core.time.Stall;
import dtlab.window.model.Threads;
import java.util.List;
import org.junit.jupiter.api.Test;

class OverlongStallTest {
    @Test
    void aStallIsNeverPutBeforeTheStartWhenAnotherOutlastsTheRun() {
        var session = new Session(
                ExperimentReader.parse("{scene: run, duration: 400ms, stalls: [{at: 0, for: 4s}]}", "", null),
                Threads.DIRECT);
        session.playback().seek(session.playback().duration());
        session.stalls().inject();
        assertEquals(
                List.of(0.0), session.stalls().all().stream().map(Stall::at).toList());
    }
}
