package dtlab.core.player.lesson;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.Sample;
import dtlab.core.player.Session;
import dtlab.core.scene.Slot;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.Lang;
import dtlab.window.model.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TaskRunnerTest {
    @Test
    void theFailedCaseGoesOnTheLanesAndTheAnswerStays(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.yaml"), "scene: free\nduration: 2s\nrule: x += 1\nlanes: [{id: a}]");
        Lesson lesson = Sample.read(
                folder,
                "[Try](a.yaml \"rule\")\n\n```task\ngoals: {a.x = 200: There}\nsolution: {rule: x += 100 * dt}\n```");
        var at = new LessonPosition(lesson, Lang.EN, CourseEngine.UNITY, 0, LessonPosition.Phase.REVEAL, -1, false);
        var session = new Session(at.experiment().orElseThrow(), Threads.DIRECT);
        var solved = new ArrayList<Experiment>();
        var runner = new TaskRunner(session, () -> solved.add(session.experiment()));
        session.document().experiment().onChange((was, now) -> runner.judge(at));

        session.edit(it -> it.with(Keys.RULE, Rule.parse("x = 200")));
        Experiment answer = session.experiment();
        assertEquals(200, session.track().lane().ghost(2)[Slot.X], 1e-9);
        runner.showFailedCase();
        assertEquals(1, session.prepared().get().run().duration());
        assertEquals(100, session.track().lane().ghost(1)[Slot.X], 1e-9);
        assertEquals(answer, session.experiment());
        assertEquals(List.of(), solved);

        session.edit(it -> it.with(Keys.RULE, Rule.parse("x = 150")));
        assertEquals(1, session.prepared().get().run().duration());
        assertEquals(150, session.track().lane().block(Slot.X, 60));

        session.edit(it -> it.with(Keys.RULE, Rule.parse("x += 50 * dt * 2")));
        assertEquals(List.of(session.experiment()), solved);
        assertTrue(runner.shownCase().get().isEmpty());
        assertEquals(2, session.prepared().get().run().duration());

        runner.clear();
        assertFalse(session.track().lane().hasTarget());
    }
}
