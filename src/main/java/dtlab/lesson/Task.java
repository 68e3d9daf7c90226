package dtlab.lesson;

import dtlab.experiment.Experiment;
import dtlab.experiment.Progress;
import dtlab.experiment.Run;
import dtlab.file.Outline;
import dtlab.file.Overrides;
import dtlab.text.InputError;
import dtlab.text.Names;
import java.util.ArrayList;
import java.util.List;

/**
 * Something for the student to bring about with a step's controls. It is judged by running it.
 *
 * @param solution one way to do it, as assignments to top-level keys: {@code clamp=1/15}
 */
public record Task(List<Goal> goals, List<String> solution, List<List<Block>> hints, int line) {
    private static final String EXAMPLE = "goals: {block.x <= 400: The block stops}";

    /** Reads the YAML of a {@code task} block whose fence is on this line. */
    static Task parse(String yaml, List<List<Block>> hints, int line) {
        var goals = new ArrayList<Goal>();
        var solution = new ArrayList<String>();
        // Blank lines put the YAML's own errors on the page's lines.
        for (Outline part : Outline.read("\n".repeat(line) + yaml, "task", EXAMPLE)) {
            try {
                boolean isGoals = Names.pick(part.key(), List.of("goals", "solution"), "noun.key")
                        .equals("goals");
                for (Outline entry : part.children()) {
                    if (isGoals) {
                        goals.add(Goal.parse(entry.key(), entry.value(), entry.line()));
                    } else {
                        solution.add(entry.key() + "=" + entry.value().stripTrailing());
                    }
                }
            } catch (InputError e) {
                throw e.atLine(part.line());
            }
        }
        if (goals.isEmpty() || solution.isEmpty()) {
            throw new InputError("lesson.error.task").atLine(line);
        }
        return new Task(List.copyOf(goals), List.copyOf(solution), hints, line);
    }

    public List<Goal.Outcome> judge(Experiment attempt, Progress progress) {
        Run run = Run.of(attempt, progress.part(0, goals.size() + 1));
        var outcomes = new ArrayList<Goal.Outcome>();
        for (Goal goal : goals) {
            try {
                outcomes.add(goal.judge(run, progress.part(outcomes.size() + 1, goals.size() + 1)));
            } catch (InputError e) {
                // Such as a variable that the student's rule no longer has.
                outcomes.add(new Goal.Outcome(goal, false, e));
            }
        }
        return List.copyOf(outcomes);
    }

    public static boolean isDone(List<Goal.Outcome> outcomes) {
        return !outcomes.isEmpty() && outcomes.stream().allMatch(Goal.Outcome::met);
    }

    public Experiment solved(Experiment start) {
        return Overrides.apply(start, solution, "solution", unused -> {});
    }

    /** The solution without the comments in its code, which each language words for itself. */
    List<String> shape() {
        return solution.stream()
                .map(assignment -> assignment.replaceAll("(?m)(//|#).*$|\\s", ""))
                .toList();
    }
}
