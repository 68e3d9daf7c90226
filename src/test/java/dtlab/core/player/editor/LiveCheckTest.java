package dtlab.core.player.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.check.CheckOptions;
import dtlab.core.check.CheckResult;
import dtlab.core.check.LaneCheck;
import dtlab.core.check.Verdict;
import dtlab.core.draw.PreparedRun;
import dtlab.core.experiment.Progress;
import dtlab.core.format.ExperimentReader;
import dtlab.core.player.Session;
import dtlab.core.scene.Slot;
import dtlab.core.text.Lang;
import dtlab.window.model.Threads;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveCheckTest {
    private final Session session =
            new Session(ExperimentReader.parse("{scene: run, duration: 1s}", "test", null), Threads.DIRECT);
    private final RuleDraft draft = new RuleDraft(session, () -> 0);
    private final LiveCheck check = new LiveCheck(session);

    private RuleFix fixOf(String code) {
        draft.type(code);
        check.judge(draft.setup());
        return check.fix().orElseThrow();
    }

    private static List<Long> ends(PreparedRun prepared) {
        return prepared.run().lanes().stream()
                .map(lane -> Math.round(lane.block(Slot.X, lane.frames())))
                .toList();
    }

    @Test
    void theScenesValuesStayOutOfAFix() {
        RuleFix fix = fixOf("x += 3 // mine\ny += speed * dt");
        assertTrue(draft.setup().standalonePrefix().startsWith("start {"));
        assertEquals("x += 180 * dt // mine\ny += speed * dt", fix.after());
        CheckResult found = check.finding().get().orElseThrow();
        assertTrue(found.bugs().get(0).message().in(Lang.EN).contains(": x += 180 * dt"));
        assertTrue(
                found.explanation().stream().noneMatch(line -> line.in(Lang.EN).contains("start {")));
    }

    @Test
    void aFixOfTheScenesValuesIsNoFixOfTheLane() {
        CheckResult result = new LaneCheck("y += 1; ", "x += dt", CheckOptions.DEFAULT).run(Progress.NONE);
        assertEquals(Verdict.DEPENDENT, result.verdict());
        assertEquals(Optional.empty(), result.fix());
    }

    @Test
    void theScenesKeysAreTried() {
        session.open(ExperimentReader.parse("{scene: dash}", "test", null), null);
        assertEquals("if (right) x += 120 * dt", fixOf("if (right) x += 2").after());
    }

    @Test
    void aFixIsAStepOfUndoOfItsOwn() {
        draft.replace(fixOf("x += 3").after());
        draft.type("x += 180 * dt;");
        session.undo();
        assertEquals("x += 180 * dt", draft.text().get());
        session.undo();
        assertEquals("x += 3", draft.text().get());
    }

    @Test
    void beforeAndAfterRunOnOneScale() {
        List<PreparedRun> runs = fixOf("x += 3").runs(session.experiment(), 0, Progress.NONE);
        assertEquals(List.of(90L, 180L, 432L), ends(runs.get(0)));
        assertEquals(List.of(180L, 180L, 180L), ends(runs.get(1)));
        assertEquals(runs.get(0).framing(), runs.get(1).framing());
    }

    @ParameterizedTest
    @ValueSource(strings = {"free", "run"})
    void theRunsShowTheVariableThatGoesWrong(String scene) {
        session.open(ExperimentReader.parse("{scene: " + scene + ", rule: x += dt}", "test", null), null);
        RuleFix fix = fixOf("start { fuel = 500 }\nx += 60 * dt\nfuel -= 1");
        for (PreparedRun run : fix.runs(session.experiment(), 0, Progress.NONE)) {
            assertEquals("fuel", run.experiment().setup(0).watched());
        }
    }
}
