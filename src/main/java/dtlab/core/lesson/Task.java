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
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something for the student to bring about with a step's controls. It is judged by running it.
 *
 * @param solution one way to do it, as assignments to top-level keys: {@code clamp=1/15}
 * @param also the hidden cases, each as such assignments; empty to have them chosen
 */
public record Task(
        List<Goal> goals,
        List<String> solution,
        Optional<List<List<String>>> also,
        List<List<TextBlock>> hints,
        int line) {
    private static final String EXAMPLE = "goals: {block.x <= 400: The block stops}";

    /** Reads the YAML of a {@code task} block whose fence is on this line. */
    static Task parse(String yaml, List<List<TextBlock>> hints, int line) {
        var goals = new ArrayList<Goal>();
        var solution = new ArrayList<String>();
        Optional<List<List<String>>> also = Optional.empty();
        // Blank lines put the YAML's own errors on the page's lines.
        for (YamlFragment part : YamlFragment.read("\n".repeat(line) + yaml, "task", EXAMPLE)) {
            try {
                switch (Names.pick(part.key(), List.of("goals", "solution", "also"), "noun.key")) {
                    case "goals" ->
                        part.children()
                                .forEach(entry -> goals.add(Goal.parse(entry.key(), entry.value(), entry.line())));
                    case "solution" -> part.children().forEach(entry -> solution.add(assignment("", entry)));
                    default -> also = Optional.of(cases(part));
                }
            } catch (InputError e) {
                throw e.atLine(part.line());
            }
        }
        if (goals.isEmpty()) {
            throw new InputError("lesson.error.task").atLine(line);
        }
        return new Task(List.copyOf(goals), List.copyOf(solution), also, hints, line);
    }

    private static String assignment(String prefix, YamlFragment entry) {
        return prefix + entry.key() + "=" + entry.value().stripTrailing();
    }

    /** A single case needs no brackets. */
    private static List<List<String>> cases(YamlFragment also) {
        return (also.value().startsWith("[") ? also.items() : List.of(also))
                .stream().map(Task::assignments).toList();
    }

    private static List<String> assignments(YamlFragment hidden) {
        if (hidden.children().isEmpty()) {
            throw new InputError("task.error.also");
        }
        return hidden.children().stream()
                .flatMap(entry -> List.of("params", "start").contains(Names.fold(entry.key()))
                                && !entry.children().isEmpty()
                        ? entry.children().stream().map(inner -> assignment(Names.fold(entry.key()) + ".", inner))
                        : Stream.of(assignment("", entry)))
                .toList();
    }

    public Task withSolution(List<String> assignments) {
        return new Task(goals, assignments, also, hints, line);
    }

    /** How each goal stands in a run. */
    public List<Goal.Outcome> outcomes(Run run, Progress progress) {
        var outcomes = new ArrayList<Goal.Outcome>();
        for (Goal goal : goals) {
            try {
                outcomes.add(goal.judge(run, progress.part(outcomes.size(), goals.size())));
            } catch (InputError e) {
                // Such as a variable that the student's rule no longer has.
                outcomes.add(new Goal.Outcome(goal, false, e));
            }
        }
        return List.copyOf(outcomes);
    }

    public List<Goal.Outcome> judge(Experiment attempt, Progress progress) {
        return outcomes(Run.of(attempt, progress.part(0, 2)), progress.part(1, 2));
    }

    public static boolean isDone(List<Goal.Outcome> outcomes) {
        return !outcomes.isEmpty() && outcomes.stream().allMatch(Goal.Outcome::met);
    }

    public Experiment solved(Experiment start) {
        return Overrides.apply(start, solution, "solution", unused -> {});
    }
}
