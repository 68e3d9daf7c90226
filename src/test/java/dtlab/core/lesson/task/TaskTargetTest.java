package dtlab.core.lesson.task;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.draw.finding.Finding;
import dtlab.core.draw.finding.Findings;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.format.ExperimentReader;
import dtlab.core.scene.Slot;
import dtlab.core.text.Lang;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The solution moves at 100 px/s, and the answer at 50. */
class TaskTargetTest {
    private static final String SCRIPT = """
    script:
      language: gdscript
      source: |
        extends Node2D
        func _process(delta):
            position.x += SPEED * delta
    """;

    private static Experiment moving(String kind, int speed) {
        String code = kind.equals("script") ? SCRIPT : "scene: " + kind + "\nrule: x += SPEED * dt\n";
        return ExperimentReader.parse(
                code.replace("SPEED", String.valueOf(speed))
                        + "loop: dt-scaled\nduration: 2s\nlanes: [{id: a, fps: 20}]",
                "test",
                null);
    }

    private static String finding(Run run) {
        return new Findings(run, Progress.NONE)
                .at(0, 40, false)
                .orElseThrow()
                .words()
                .in(Lang.EN);
    }

    @ParameterizedTest
    @CsvSource({"free,too low", "run,slow", "script,slow"})
    void theGhostIsTheSolutionsRunAndFindingsAgree(String kind, String fault) {
        var target = new TaskTarget(moving(kind, 100), Optional.empty());
        Run run = target.run(moving(kind, 50), Progress.NONE);
        Recording lane = run.lane("a");
        assertEquals(101, lane.ghost(1.01)[Slot.X], 1e-3);
        assertEquals(Run.of(moving(kind, 50)).lane("a").hash(), lane.hash());
        assertEquals(Run.of(moving(kind, 50)).lane("a").metrics(), lane.metrics());
        assertTrue(finding(run).contains(fault), finding(run));
        assertEquals("on target", finding(target.run(moving(kind, 100), Progress.NONE)));
    }

    @Test
    void aSolutionThatFollowsTheExactPathLeavesItAsTheGhost() {
        var target = new TaskTarget(moving("run", 260), Optional.empty());
        assertFalse(target.run(moving("run", 50), Progress.NONE).lane("a").hasTarget());
    }

    @Test
    void aWrongYIsFoundThoughXIsWatched() {
        Experiment answer =
                CourseAnswersTest.attempt(9, "start { y = 100 } x = lerp(x, 400, 1 - 0.95 ** step); y *= 0.96");
        Run run = new TaskTarget(CourseAnswersTest.lesson(9).solution(CourseAnswersTest.task(9)), Optional.empty())
                .run(answer, Progress.NONE);
        Finding found = new Findings(run, Progress.NONE).at(0, 20, false).orElseThrow();
        assertTrue(found.words().in(Lang.EN).startsWith("y"), found.words().in(Lang.EN));
    }
}
