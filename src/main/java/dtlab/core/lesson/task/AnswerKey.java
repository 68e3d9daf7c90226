package dtlab.core.lesson.task;

import dtlab.core.check.compare.Dataflow;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.LaneQuantity;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.Task;
import dtlab.core.scene.Reading;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a task's solution gives in each hidden case. It is worked out once, and every answer is compared with it. */
final class AnswerKey {
    private static final int MOST_KEPT = 64;

    /** A goal's margin grows with the value or the duration, by at most this factor. */
    private static final double MOST_GROWTH = 4;

    /**
     * A bound that the solution keeps in a hidden case limits an error. Errors swing, and right answers swing out of
     * step, so its margin is taken this many times.
     */
    private static final double SWING = 5;

    /** The share of a value that is always allowed, for a goal that the solution meets with nothing to spare. */
    private static final double LEAST_MARGIN = 1e-4;

    /** The latest keys, the oldest first. */
    private static final Map<List<Object>, AnswerKey> KEPT = new LinkedHashMap<>();

    private record Expected(HiddenCase hidden, Measures solution, double timeRatio) {}

    private final Task task;
    private final Experiment start;
    private final Experiment solved;
    private final Measures visible;

    /** What all goals together allow of each {@code lane.quantity}. */
    private final Map<String, Goal.Span> written = new LinkedHashMap<>();

    /** The measured quantities without their lanes, with the solution's value. */
    private final Map<String, Double> ends = new LinkedHashMap<>();

    private final List<Expected> cases = new ArrayList<>();
    private @Nullable List<Experiment> variants;
    private final IdentityHashMap<Expected, List<Measures>> ofVariants = new IdentityHashMap<>();

    /** Fails if the solution cannot be run. */
    static AnswerKey of(Lesson lesson, LessonStep step, Progress progress) {
        Task task = step.task().orElseThrow();
        StepSetup setup = step.setup().orElseThrow();
        Experiment start = lesson.experiment(setup);
        List<Object> name = List.of(start, setup.controls(), task.goals(), task.solution(), task.also());
        AnswerKey key;
        synchronized (KEPT) {
            key = KEPT.get(name);
        }
        key = key != null ? key : new AnswerKey(task, setup, start, lesson.solution(step), progress);
        synchronized (KEPT) {
            KEPT.remove(name);
            KEPT.put(name, key);
            if (KEPT.size() > MOST_KEPT) {
                KEPT.remove(KEPT.keySet().iterator().next());
            }
        }
        return key;
    }

    private AnswerKey(Task task, StepSetup setup, Experiment start, Experiment solved, Progress progress) {
        this.task = task;
        this.start = start;
        this.solved = solved;
        Run run = Run.of(solved, progress);
        visible = Measures.of(task.goals(), run);
        for (Goal goal : task.goals()) {
            goal.span().ifPresent(span -> {
                written.merge(goal.left(), span, Goal.Span::within);
                ends.putIfAbsent(LaneQuantity.of(run, goal.left()).quantity(), visible.value(goal.left()));
            });
        }
        if (task.also().isPresent()) {
            for (List<String> listed : task.also().get()) {
                if (!changesAControl(listed, setup)) {
                    expected(HiddenCases.listed(listed, unused -> {}), progress).ifPresent(cases::add);
                }
            }
        } else {
            new HiddenCases(setup, start, solved, ends).proposals().forEach(proposal -> choose(proposal, progress));
        }
    }

    static boolean changesAControl(List<String> assignments, StepSetup setup) {
        return assignments.stream()
                .map(assignment -> assignment.split("=", 2)[0].split("\\.", 2))
                .anyMatch(path -> setup.controls().stream()
                        .anyMatch(control -> control.key()
                                        .filter(key -> Names.fold(key.name()).equals(Names.fold(path[0])))
                                        .isPresent()
                                && (path.length == 1 || control.covers(path[1]))));
    }

    private void choose(HiddenCases.Proposal proposal, Progress progress) {
        for (HiddenCase hidden : proposal.choices()) {
            Optional<Expected> found = expected(hidden, progress)
                    .filter(it -> (hidden.kind() != HiddenCase.Kind.STARTING_VALUE && !proposal.onlyIfStarterResponds())
                            || !it.solution().values().equals(visible.values()))
                    .filter(it -> !proposal.onlyIfStarterResponds() || starterResponds(hidden, progress));
            if (found.isPresent()) {
                cases.add(found.get());
                return;
            }
        }
    }

    private boolean starterResponds(HiddenCase hidden, Progress progress) {
        // The starter may lack a variable that the goals measure, so where its block goes counts too.
        return Stream.of(task.goals(), List.<Goal>of())
                .anyMatch(goals -> !Measures.ifPossible(goals, () -> start, progress)
                        .map(it -> List.of(it.values(), it.places()))
                        .equals(Measures.ifPossible(goals, () -> hidden.applyTo(start), progress)
                                .map(it -> List.of(it.values(), it.places()))));
    }

    /** Empty unless the solution is sound in the case. */
    private Optional<Expected> expected(HiddenCase hidden, Progress progress) {
        return Measures.ifPossible(task.goals(), () -> hidden.applyTo(solved), progress)
                .filter(found -> found.missed().isEmpty()
                        && found.alarms() <= visible.alarms()
                        && written.keySet().stream()
                                .allMatch(quantity -> Double.isFinite(found.value(quantity))
                                        && (!isYesOrNo(quantity) || found.value(quantity) == visible.value(quantity))))
                .map(found -> new Expected(hidden, found, hidden.applyTo(solved).duration() / solved.duration()));
    }

    private boolean isYesOrNo(String quantity) {
        double value = visible.value(quantity);
        return (value == 0 || value == 1) && new Goal.Span(value - 0.5, value + 0.5).equals(written.get(quantity));
    }

    Experiment solved() {
        return solved;
    }

    /** The cases that are used. */
    List<HiddenCase> cases() {
        return cases.stream().map(Expected::hidden).toList();
    }

    /** {@code run} is that of an answer which meets every goal. */
    Optional<FailedCase> firstFailure(Run run, Progress progress) {
        Measures seen = Measures.of(task.goals(), run);
        for (int i = 0; i < cases.size(); i++) {
            Expected expected = cases.get(i);
            HiddenCase hidden = expected.hidden();
            Optional<Text> fault;
            try {
                Progress part = progress.part(i, cases.size());
                Run there = Run.of(hidden.applyTo(run.experiment()), part);
                Measures found = Measures.of(task.goals(), there);
                fault = isOutOfReach(expected, run.experiment(), seen, found)
                        ? Optional.empty()
                        : fault(expected, there, found, share -> part.report(1));
            } catch (InputError error) {
                fault = Optional.of(error.reason());
            }
            if (fault.isPresent()) {
                return Optional.of(new FailedCase(hidden, Message.of("task.failed", hidden.words(), fault.get())));
            }
        }
        return Optional.empty();
    }

    /** Whether a changed starting value has passed an answer by only because the answer keeps a value of its own. */
    private boolean isOutOfReach(Expected expected, Experiment answer, Measures seen, Measures found) {
        var results = new HashSet<>(ends.keySet());
        results.addAll(List.of("x", "y"));
        boolean unchanged = expected.solution().places().equals(visible.places())
                ? found.values().equals(seen.values())
                : found.places().equals(seen.places());
        return expected.hidden().kind() == HiddenCase.Kind.STARTING_VALUE
                && unchanged
                && CodeEdits.lanes(answer).stream().noneMatch(lane -> ClosedForm.isUsedBy(lane, statefulOf(results)));
    }

    /** Those that the solution carries from frame to frame. Any other may rightly be worked out afresh. */
    private Set<String> statefulOf(Set<String> names) {
        var flow = new Dataflow(solved.setup(0).get(Keys.RULE).script());
        return names.stream().filter(flow::isState).collect(Collectors.toSet());
    }

    private Optional<Text> fault(Expected expected, Run there, Measures found, Progress progress) {
        for (Goal goal : task.goals()) {
            if (goal.span().isPresent() && !isAllowed(expected, goal.left(), found.value(goal.left()), progress)) {
                return Optional.of(difference(goal, expected, there));
            }
        }
        return found.missed().stream()
                .filter(outcome -> ofVariants(expected, progress).stream().noneMatch(it -> it.misses(outcome.goal())))
                .<Text>map(
                        outcome -> Message.of("task.failed.goal", outcome.goal().words(), outcome.found()))
                .findFirst();
    }

    private boolean isAllowed(Expected expected, String quantity, double value, Progress progress) {
        double wanted = expected.solution().value(quantity);
        Goal.Span goals = Objects.requireNonNull(written.get(quantity));
        if ((expected.hidden().kind() == HiddenCase.Kind.SAME_GOALS && !goals.holds(wanted))
                || (goals.holds(wanted) && goals.holds(value))
                || margin(expected, quantity, goals).holds(value - wanted)) {
            return true;
        }
        // An answer may have moved several numbers at once, so twice a variant's difference is allowed.
        return ofVariants(expected, progress).stream()
                .map(variant -> 2 * (variant.value(quantity) - wanted))
                .filter(Double::isFinite)
                .anyMatch(reach -> new Goal.Span(Math.min(0, reach), Math.max(0, reach)).holds(value - wanted));
    }

    /** How far an answer may be below and above the solution: as far as the goals let it be in plain sight. */
    private Goal.Span margin(Expected expected, String quantity, Goal.Span goals) {
        double before = visible.value(quantity);
        double wanted = expected.solution().value(quantity);
        boolean isBound = task.goals().stream()
                .noneMatch(
                        goal -> goal.left().equals(quantity) && goal.operator().equals("="));
        double growth = isBound && goals.holds(wanted)
                ? SWING
                : isYesOrNo(quantity)
                        ? 1
                        : Math.min(
                                MOST_GROWTH,
                                Math.max(
                                        Math.max(1, expected.timeRatio()),
                                        wanted == 0 ? 0 : Math.abs(wanted / before)));
        double below = before - goals.low();
        double above = goals.high() - before;
        if (Double.isFinite(below + above)) {
            below = Math.max(below, above);
            above = below;
        }
        double least = LEAST_MARGIN * Math.abs(wanted);
        return new Goal.Span(-Math.max(least, below * growth), Math.max(least, above * growth));
    }

    /** They take many runs to find, so they are sought only when an answer is about to be refused. */
    private synchronized List<Measures> ofVariants(Expected expected, Progress progress) {
        if (variants == null) {
            variants = SolutionVariants.of(task, start, progress);
        }
        List<Measures> found = ofVariants.get(expected);
        if (found == null) {
            found = variants.stream()
                    .flatMap(variant ->
                            Measures.ifPossible(
                                    task.goals(), () -> expected.hidden().applyTo(variant), progress)
                                    .stream())
                    .toList();
            ofVariants.put(expected, found);
        }
        return found;
    }

    private static Text difference(Goal goal, Expected expected, Run there) {
        LaneQuantity measure = LaneQuantity.of(there, goal.left());
        Text name = Reading.nameOf(measure.quantity());
        Text words = Double.isFinite(measure.value())
                ? Message.of(
                        "task.failed.value",
                        name,
                        goal.show(measure.value()),
                        goal.show(expected.solution().value(goal.left())))
                : Message.of("task.failed.diverged", name);
        return there.lanes().size() == 1
                ? words
                : Message.of("task.failed.lane", words, measure.lane().lane().title());
    }
}
