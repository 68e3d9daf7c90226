package dtlab.core.lesson.task;

import dtlab.core.lesson.Goal;
import dtlab.core.lesson.Task;
import java.util.List;
import java.util.Optional;

/**
 * How an answer to a task stands.
 *
 * @param outcomes one for each goal, under the conditions that the student sees; none while there is nothing to judge
 * @param fair whether only the step's controls were used
 * @param failedCase the first hidden case that the answer fails; these are tried only once all else holds
 */
public record TaskResult(List<Goal.Outcome> outcomes, boolean fair, Optional<FailedCase> failedCase) {
    public static final TaskResult NONE = new TaskResult(List.of(), true, Optional.empty());

    public boolean isDone() {
        return fair && Task.isDone(outcomes) && failedCase.isEmpty();
    }
}
