package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Sample;
import dtlab.core.lesson.handin.Answer;
import dtlab.core.lesson.handin.HandIn;
import dtlab.core.lesson.handin.HandInReader;
import dtlab.core.player.Notice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A student who has made one wrong prediction in {@link Sample}, and has gone on to its task. */
class HomeworkWindowTest extends WindowFixture {
    @BeforeEach
    void predictWrongly() {
        Path page = Sample.write(home.resolve("race"), "en.md", Sample.PAGE);
        interact(() -> context.files().open(page));
        await("#choice-0");
        interact(() -> {
            context.lessonPlayer().choose(0);
            context.lessonPlayer().goTo(1);
        });
        settle();
    }

    private void press(String button) {
        await(button);
        interact(() ->
                lookup(button).queryAs(javafx.scene.control.ButtonBase.class).fire());
        settle();
    }

    @Test
    void theReviewLeadsToTheWrongPredictionAndSavingAsksForTheNameOnce() throws IOException {
        press("#score");
        press("#review-race-1");
        assertTrue(shows("#reason-0"));
        Path file = home.resolve("work.json");
        answers.file = Optional.of(file);
        press("#score");
        press("#save-work");
        await("#student-name");
        interact(() -> lookup("#student-name").queryAs(TextField.class).setText("Ann"));
        press("#name-given");
        await("#hint");
        Files.delete(file);
        interact(() -> context.session().notice().set(Notice.NONE));
        press("#score");
        press("#save-work");
        await("#hint");
        HandIn work = HandInReader.read(Files.readString(file));
        Answer only = work.answers().get(0);
        assertEquals(List.of("Ann", "race", 1, 1), List.of(work.student(), only.lesson(), only.step(), only.choice()));
    }

    @Test
    void startingOverForgetsNothingUntilTheStudentAgrees() {
        LessonSource source =
                context.lessonPlayer().position().get().orElseThrow().lesson().source();
        clickOn("#steps").clickOn("#menu-startOver");
        await("#forget-work");
        assertTrue(Fx.call(() -> context.lessonPlayer().progress().hasWork(source)));
        press("#forget-work");
        assertFalse(Fx.call(() -> context.lessonPlayer().progress().hasWork(source)));
    }
}
