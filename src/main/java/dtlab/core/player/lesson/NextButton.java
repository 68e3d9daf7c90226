package dtlab.core.player.lesson;

import dtlab.core.lesson.LessonStep;
import dtlab.core.player.lesson.LessonPosition.Phase;
import dtlab.core.text.Message;
import dtlab.core.text.Text;

/**
 * What the button for {@link LessonPlayer#next} tells a student.
 *
 * @param isUrged whether nothing is left to do at this stage, so that the button stands out
 */
public record NextButton(Text words, boolean isUrged) {
    public static NextButton of(LessonPlayer player, LessonPosition at) {
        LessonStep step = at.step();
        boolean unfinished = at.phase() == Phase.QUESTION
                || (step.task().isPresent() && !player.task().standing().get().isDone());
        boolean leadsToFix = step.fix().isPresent() && at.phase() == Phase.REVEAL;
        return new NextButton(
                leadsToFix ? step.fixWords() : Message.of(unfinished ? "course.skip" : wayOn(player, at)),
                !unfinished && at.isRevealed());
    }

    private static String wayOn(LessonPlayer player, LessonPosition at) {
        if (!at.isRevealed()) {
            return "course.reveal";
        } else if (!at.isLast()) {
            return "ui.do.next";
        }
        return player.following().isPresent() ? "course.nextLesson" : "course.finish";
    }
}
