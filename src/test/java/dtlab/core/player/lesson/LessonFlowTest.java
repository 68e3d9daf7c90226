package dtlab.core.player.lesson;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.Lessons;
import dtlab.core.player.lesson.LessonPosition.Phase;
import dtlab.core.text.Lang;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The first built-in lesson opens with a question. No session, clock or window is needed to go through it. */
class LessonFlowTest {
    private static final Lesson LESSON = Lesson.read(Lessons.bundled().get(0));

    private static LessonState start(boolean presenting, Map<Integer, Integer> predictions) {
        var first = new LessonPosition(LESSON, Lang.EN, CourseEngine.UNITY, 0, Phase.QUESTION, -1, false);
        return after(new LessonState(first, presenting, predictions), new LessonEvent.Start(0));
    }

    private static LessonState after(LessonState state, LessonEvent event) {
        return LessonFlow.on(state, event).state();
    }

    @Test
    void aStudentPredictsThenWatchesThenReads() {
        LessonState asked = start(false, Map.of());
        assertTrue(asked.holdsRun());
        assertEquals(asked, after(asked, new LessonEvent.Played(true, true, false)));

        LessonFlow.Transition chosen = LessonFlow.on(asked, new LessonEvent.Choose(1));
        assertEquals(List.of(LessonEffect.SAVE_PREDICTION, LessonEffect.STAGE), chosen.effects());
        assertFalse(chosen.state().holdsRun());
        assertEquals(
                Phase.RUN,
                after(chosen.state(), new LessonEvent.Played(true, false, false))
                        .position()
                        .phase());
        assertEquals(
                Phase.REVEAL,
                after(chosen.state(), new LessonEvent.Played(true, true, false))
                        .position()
                        .phase());
    }

    @Test
    void aPredictionIsMadeOnceAndRemembered() {
        LessonState chosen = after(start(false, Map.of()), new LessonEvent.Choose(1));
        assertEquals(chosen, after(chosen, new LessonEvent.Choose(0)));
        LessonState back = after(after(chosen, new LessonEvent.GoTo(1)), new LessonEvent.Back());
        assertEquals(
                List.of(1, Phase.REVEAL),
                List.of(back.position().choice(), back.position().phase()));
    }

    @Test
    void aPresenterIsAskedAgainAndLeavesNoRecord() {
        LessonState asked = start(true, Map.of(0, 1));
        assertEquals(Phase.QUESTION, asked.position().phase());
        assertFalse(asked.holdsRun());
        assertEquals(
                List.of(LessonEffect.STAGE),
                LessonFlow.on(asked, new LessonEvent.Choose(0)).effects());
    }

    @Test
    void aLiveGameDoesNotEndTheRun() {
        LessonState running = after(start(false, Map.of()), new LessonEvent.Choose(0));
        assertEquals(running, after(running, new LessonEvent.Played(true, true, true)));
    }

    @Test
    void leavingAStepAsksAboutUnsavedWork() {
        assertEquals(
                LessonEffect.CONFIRM_LEAVING,
                LessonFlow.on(start(false, Map.of()), new LessonEvent.GoTo(2))
                        .effects()
                        .get(0));
    }
}
