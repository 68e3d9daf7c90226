package dtlab.window.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.player.Session;
import dtlab.core.player.editor.RuleDraft;
import dtlab.core.player.lesson.LessonPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A task whose block must cover 180 px in 2 s at any frame rate. */
class AnswerLanguageTest {
    private static final String PAGE = """
            # Walking
            ## Do
            [Try](walk.yaml "rule")

            ```task
            goals:
              a.x = 180: Slow
              b.x = 180: Fast
            solution:
              rule: x += 90 * dt
            ```
            """;

    @TempDir
    Path home;

    private LessonPlayer player;
    private RuleDraft draft;

    @BeforeEach
    void write() throws IOException {
        Files.createDirectory(home.resolve("lesson"));
        Files.writeString(home.resolve("lesson/en.md"), PAGE);
        Files.writeString(
                home.resolve("lesson/walk.yaml"),
                "scene: run\nduration: 2s\nrule: x += 1.5\nlanes: [{id: a, fps: 30}, {id: b, fps: 60}]");
        start();
    }

    private void start() {
        var session = new Session(Examples.load("five-ways"), Threads.DIRECT);
        FileActions files = new Answers().actions(session, home);
        player = files.lessonPlayer();
        draft = new RuleDraft(session, () -> 0);
        files.open(home.resolve("lesson"));
    }

    private void switchTo(CourseEngine engine) {
        draft.switchTo(player.answerLanguage(), Optional.ofNullable(engine));
    }

    private void replace(String old, String with) {
        assertTrue(draft.text().get().contains(old), draft.text().get());
        draft.type(draft.text().get().replace(old, with));
    }

    private boolean isDone() {
        return player.task().standing().get().isDone();
    }

    @Test
    void aScriptDoesTheTaskAndTypingTheGoalDoesNot() {
        switchTo(CourseEngine.GODOT);
        assertEquals(CourseEngine.GODOT, player.engine().get());
        assertFalse(isDone());
        replace("position.x += 1.5", "position.x = 180");
        assertFalse(isDone());
        replace("= 180", "+= 90 * * delta");
        assertEquals(4, draft.problem().get().orElseThrow().line());
        replace("* * delta", "* delta");
        assertTrue(isDone());
    }

    @Test
    void whatWasTypedInEachLanguageIsKeptEvenIfItIsBroken() {
        draft.type("x += 7 *");
        switchTo(CourseEngine.UNITY);
        replace("1.5f", "90 * Time.deltaTime");
        switchTo(CourseEngine.COCOS);
        assertFalse(isDone());
        player.keepAttempt();
        start();
        assertTrue(draft.text().get().contains("this.node.setPosition"));
        switchTo(CourseEngine.UNITY);
        assertTrue(isDone());
        switchTo(null);
        assertEquals("x += 7 *", draft.text().get());
    }

    @Test
    void theStepAndItsSolutionComeInTheChosenLanguage() {
        switchTo(CourseEngine.UNITY);
        player.startOver();
        assertTrue(draft.text().get().contains("Vector3.right * 1.5f"));
        player.showSolution();
        assertTrue(draft.text().get().contains("Vector3.right * 90f * Time.deltaTime"));
        assertTrue(isDone());
    }
}
