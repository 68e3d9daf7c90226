package dtlab.core.player.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.ExperimentReader;
import dtlab.core.player.Session;
import dtlab.core.scene.Slot;
import dtlab.window.model.Threads;
import java.util.List;
import org.junit.jupiter.api.Test;

class RuleDraftTest {
    private final Session session = new Session(
            ExperimentReader.parse("{scene: run, duration: 1s, lanes: [{id: a, fps: 30}, {id: b}]}", "test", null),
            Threads.DIRECT);
    private long nanos;
    private final RuleDraft draft = new RuleDraft(session, () -> nanos);

    private List<Double> ends() {
        return session.prepared().get().run().lanes().stream()
                .map(lane -> (double) Math.round(lane.block(Slot.X, lane.frames())))
                .toList();
    }

    @Test
    void aBurstOfTypingIsOneStepOfUndo() {
        draft.type("x += 1");
        draft.type("x += 12");
        nanos += 5_000_000_000L;
        draft.type("x  +=  2 // mine\n");
        assertEquals(List.of(60.0, 260.0), ends());
        assertEquals("x  +=  2 // mine\n", draft.text().get());
        session.undo();
        assertEquals("x += 12", draft.text().get());
        session.undo();
        assertEquals(List.of(260.0, 260.0), ends());
    }

    @Test
    void brokenTextIsKeptWhileTheLastGoodRuleRuns() {
        draft.type("x += 3");
        draft.type("x += 3\ny += sped");
        session.chosenLane().set(1);
        assertTrue(draft.problem().get().isEmpty());
        session.chosenLane().set(0);
        assertEquals("x += 3\ny += sped", draft.text().get());
        assertEquals(2, draft.problem().get().orElseThrow().line());
        assertEquals(List.of(90.0, 260.0), ends());
        draft.restore();
        assertTrue(draft.problem().get().isEmpty());
        assertEquals(List.of(260.0, 260.0), ends());
    }

    @Test
    void comparedLanesShareTheRule() {
        draft.type("x += 3");
        draft.compare();
        assertEquals(List.of(90.0, 180.0, 432.0), ends());
        draft.type("x += 1");
        assertEquals(List.of(30.0, 60.0, 144.0), ends());
        session.undo();
        session.undo();
        assertEquals(List.of(90.0, 260.0), ends());
    }

    @Test
    void aRuleThatDropsTheWatchedVariableIsNotApplied() {
        session.open(ExperimentReader.parse("{scene: free, watch: shots, rule: shots += 1}", "test", null), null);
        draft.type("shot += 1");
        assertTrue(draft.problem().get().isPresent());
        assertEquals("shots += 1", draft.setup().code());
    }
}
