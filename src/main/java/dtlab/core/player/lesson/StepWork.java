package dtlab.core.player.lesson;

import dtlab.core.lesson.LessonStep;

/**
 * What a student has done at one step.
 *
 * @param choice their prediction, from 0, or -1
 * @param code the JSON of the {@link Changes} that solved the task, or of the latest try at an unsolved one; may be empty
 * @param engine the name of the engine that the code is for, or empty
 */
public record StepWork(int choice, boolean solved, boolean solutionShown, String code, String engine) {
    /** Whether it is a right prediction or a solved task. */
    public boolean earns(LessonStep step) {
        return step.asks()
                ? choice >= 0
                        && choice < step.choices().size()
                        && step.choices().get(choice).right()
                : solved && step.task().isPresent();
    }
}
