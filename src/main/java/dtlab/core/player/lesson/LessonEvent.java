package dtlab.core.player.lesson;

import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.Lesson;
import dtlab.core.text.Lang;

/** Something that happens during a lesson. {@link LessonFlow} says what follows from it. */
public sealed interface LessonEvent {
    /** The lesson is opened at a step, or started over. */
    record Start(int step) implements LessonEvent {}

    record GoTo(int step) implements LessonEvent {}

    /** A prediction is made. */
    record Choose(int choice) implements LessonEvent {}

    /** One click forward; {@code live} says that a game or a recording is running. */
    record Next(boolean live) implements LessonEvent {}

    record Back() implements LessonEvent {}

    /** The step's own run is asked for again, or its fix. */
    record Replay(boolean fix) implements LessonEvent {}

    /** A link in the text has put another run on show. */
    record ShowAside() implements LessonEvent {}

    record ShowSolution() implements LessonEvent {}

    /** How playback stands after a pulse. */
    record Played(boolean playing, boolean finished, boolean live) implements LessonEvent {}

    record Present(boolean on) implements LessonEvent {}

    /** The language, the engine or the lesson's files have changed. */
    record Reread(Lesson lesson, Lang lang, CourseEngine engine) implements LessonEvent {}
}
