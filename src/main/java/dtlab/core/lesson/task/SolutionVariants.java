package dtlab.core.lesson.task;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;
import dtlab.core.lesson.Task;
import dtlab.core.text.InputError;
import dtlab.core.text.Numbers;
import dtlab.core.text.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Other right answers, made by moving each number of the solution as far as the goals allow. They show how much right
 * answers differ: a constant may be rounded, and a clamp may lie anywhere in a range. Lines that the starting code has too
 * are given, and stay as they are.
 */
final class SolutionVariants {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d{0,15}\\.?\\d{1,15}(?![\\d.])");
    private static final int MOST_NUMBERS = 16;

    /** A number is multiplied or divided by 1 + 2^n, for an n between these. */
    private static final double LEAST_EXPONENT = -14;

    private static final double MOST_EXPONENT = 2;

    /** This many halvings find the edge to within a tenth of its distance. */
    private static final int HALVINGS = 7;

    private final Task task;
    private final Experiment start;
    private final Progress progress;

    private SolutionVariants(Task task, Experiment start, Progress progress) {
        this.task = task;
        this.start = start;
        this.progress = progress;
    }

    static List<Experiment> of(Task task, Experiment start, Progress progress) {
        var search = new SolutionVariants(task, start, progress);
        var found = new ArrayList<Experiment>();
        Set<String> given = CodeEdits.lanes(start).stream()
                .flatMap(lane -> Strings.lines(lane.code()))
                .map(String::strip)
                .collect(Collectors.toSet());
        int numbers = 0;
        for (int part = 0; part < task.solution().size(); part++) {
            String text = task.solution().get(part);
            Matcher number = NUMBER.matcher(text);
            while (number.find() && numbers < MOST_NUMBERS) {
                if (Double.parseDouble(number.group()) != 0 && !given.contains(lineAt(text, number.start()))) {
                    numbers++;
                    search.furthest(part, number.start(), number.end(), 1).ifPresent(found::add);
                    search.furthest(part, number.start(), number.end(), -1).ifPresent(found::add);
                }
            }
        }
        return found;
    }

    private static String lineAt(String written, int index) {
        // A quoted script's line breaks are escaped. The space keeps every index.
        String assignment = written.replace("\\n", " \n");
        int from = Math.max(assignment.indexOf('='), assignment.lastIndexOf('\n', index)) + 1;
        int to = assignment.indexOf('\n', index);
        return assignment.substring(from, to < 0 ? assignment.length() : to).strip();
    }

    private Optional<Experiment> furthest(int part, int from, int to, int direction) {
        String text = task.solution().get(part);
        double value = Double.parseDouble(text.substring(from, to));
        DoubleFunction<Optional<Experiment>> moved = exponent -> {
            double other = value * StrictMath.pow(1 + StrictMath.pow(2, exponent), direction);
            var assignments = new ArrayList<>(task.solution());
            assignments.set(part, text.substring(0, from) + Numbers.fixed(other, 12) + text.substring(to));
            return ifRight(assignments);
        };
        Optional<Experiment> best = moved.apply(MOST_EXPONENT);
        if (best.isPresent()) {
            return best;
        }
        double holds = LEAST_EXPONENT;
        double fails = MOST_EXPONENT;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (holds + fails) / 2;
            Optional<Experiment> variant = moved.apply(middle);
            if (variant.isPresent()) {
                best = variant;
                holds = middle;
            } else {
                fails = middle;
            }
        }
        return best;
    }

    private Optional<Experiment> ifRight(List<String> assignments) {
        try {
            Experiment variant = task.withSolution(assignments).solved(start);
            Run run = Run.of(variant, progress);
            return Optional.of(variant)
                    .filter(it -> task.goals().stream()
                            .allMatch(goal -> goal.isVerdict()
                                    || goal.judge(run, progress).met()));
        } catch (InputError notAllowed) {
            return Optional.empty();
        }
    }
}
