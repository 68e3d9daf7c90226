package dtlab.core.player.lesson;

import java.util.Map;

/**
 * All that decides what a click in a lesson does.
 *
 * @param presenting whether a presenter moves on by hand; if not, a student must predict before a run starts
 * @param predictions the student's choices, by step
 */
public record LessonState(LessonPosition position, boolean presenting, Map<Integer, Integer> predictions) {
    public LessonState {
        predictions = Map.copyOf(predictions);
    }

    /** Whether the run must stay at its start, because the student has not predicted it yet. */
    public boolean holdsRun() {
        return !presenting && position.phase() == LessonPosition.Phase.QUESTION && !position.aside();
    }

    LessonState at(LessonPosition next) {
        return new LessonState(next, presenting, predictions);
    }

    LessonState in(LessonPosition.Phase phase) {
        return at(position.in(phase));
    }
}
