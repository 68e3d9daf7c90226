package dtlab.core.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;
import dtlab.core.format.Overrides;
import dtlab.core.format.yaml.YamlFragment;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.List;

/**
 * Something for the student to bring about with a step's controls. It is judged by running it.
 *
 * @param solution one way to do it, as assignments to top-level keys: {@code clamp=1/15}
 */
public record Task(List<Goal> goals, List<String> solution, List<List<TextBlock>> hints, int line) {
    private static final String EXAMPLE = "goals: {block.x <= 400: The block stops}";

    /** Reads the YAML of a {@code task} block whose fence is on this line. */
    static Task parse(String yaml, List<List<TextBlock>> hints, int line) {
        var goals = new ArrayList<Goal>();
        var solution = new ArrayList<String>();
        // Blank lines put the YAML's own errors on the page's lines.
        for (YamlFragment part : YamlFragment.read("\n".repeat(line) + yaml, "task", EXAMPLE)) {
            try {
                boolean isGoals = Names.pick(part.key(), List.of("goals", "solution"), "noun.key")
                        .equals("goals");
                for (YamlFragment entry : part.children()) {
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
        if (goals.isEmpty()) {
            throw new InputError("lesson.error.task").atLine(line);
        }
        return new Task(List.copyOf(goals), List.copyOf(solution), hints, line);
    }

    Task withSolution(List<String> assignments) {
        return new Task(goals, assignments, hints, line);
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
    List<String> solutionWithoutComments() {
        return solution.stream()
                .map(assignment -> assignment.replaceAll("(?m)(//|#).*$|\\s", ""))
                .toList();
    }
}
