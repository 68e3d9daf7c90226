package dtlab.core.player.lms;

import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.text.Message;
import dtlab.core.text.Text;

/** A step of one of a course's lessons, counted from 0. */
public record CourseStep(LessonOutline lesson, int index) {
    LessonSource source() {
        return lesson.lesson().source();
    }

    public Text words() {
        return Message.of("study.step", lesson.lesson().title(), index + 1);
    }
}
