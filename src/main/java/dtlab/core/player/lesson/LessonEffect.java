package dtlab.core.player.lesson;

/** Something that {@link LessonPlayer} must do when the lesson moves on. */
public enum LessonEffect {
    /** Asks about unsaved work. If the user says no, the whole transition is dropped. */
    CONFIRM_LEAVING,
    /** Hides the hints, and remembers that the student has come this far. */
    BEGIN_STEP,
    SAVE_PREDICTION,
    /** Puts the position's experiment on show from its start. */
    STAGE,
    PLAY_FROM_START,
    PAUSE,
    /** Pauses at the run's end, which is what an explanation speaks of. */
    SHOW_END,
    /** Replaces the attempt with the author's solution. Undo brings the attempt back. */
    APPLY_SOLUTION,
    JUDGE_AGAIN,
    /** Tells a presenter that there is no further step. */
    ANNOUNCE_END,
    /** Opens the following lesson, or closes this one if it is the last. */
    LEAVE_FOR_NEXT_LESSON
}
