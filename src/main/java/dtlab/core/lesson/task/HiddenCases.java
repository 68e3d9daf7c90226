package dtlab.core.lesson.task;

import dtlab.core.check.compare.Dataflow;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Limits;
import dtlab.core.format.Overrides;
import dtlab.core.lesson.StepControl;
import dtlab.core.lesson.StepSetup;
import dtlab.core.scene.Param;
import dtlab.core.scene.Slot;
import dtlab.core.script.Expr;
import dtlab.core.script.Program;
import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import dtlab.core.script.play.Playthrough;
import dtlab.core.script.play.Situation;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proposes a task's hidden cases. None changes what the student controls. A task with no code has none, since a setting
 * is chosen for the conditions in sight and cannot be written to fit the goals.
 */
final class HiddenCases {
    /** A value is changed by the first of these factors under which the solution is sound. */
    private static final List<Double> FACTORS = List.of(0.8, 1.25);

    /** Durations are multiples of this many seconds, which hold whole frames and ticks at the usual rates. */
    private static final double BEAT = 0.5;

    private static final int MOST_VALUES = 12;
    private static final String START = "start.";

    /**
     * Ways of changing one thing, of which the first that suits is used.
     *
     * @param onlyIfStarterResponds for a value that the student may never have been shown, and so may not have used
     */
    record Proposal(List<HiddenCase> choices, boolean onlyIfStarterResponds) {
        static Proposal of(HiddenCase only) {
            return new Proposal(List.of(only), false);
        }
    }

    private final StepSetup setup;
    private final Experiment start;
    private final Experiment solved;
    private final Map<String, Double> ends;

    /** {@code ends} has the variables that the goals measure, with the value that the solution gives each. */
    HiddenCases(StepSetup setup, Experiment start, Experiment solved, Map<String, Double> ends) {
        this.setup = setup;
        this.start = start;
        this.solved = solved;
        this.ends = ends;
    }

    /** One entry of a task's {@code also}. {@code warn} hears of each assignment that no lane reads. */
    static HiddenCase listed(List<String> assignments, Consumer<Text> warn) {
        Text words = Text.of(assignments.stream()
                .map(it -> Names.quote(it.replaceFirst("^params\\.", "").replaceFirst("=", " = ")))
                .collect(Collectors.joining(", ")));
        return new HiddenCase(HiddenCase.Kind.COMPARED, words, experiment -> {
            Experiment changed = Overrides.apply(
                    experiment,
                    assignments.stream().filter(it -> !it.startsWith(START)).toList(),
                    "also",
                    warn);
            for (String assignment : assignments) {
                if (assignment.startsWith(START)) {
                    if (!assignment.matches("start\\.[\\w.]+=-?\\d{1,15}(\\.\\d{1,15})?")) {
                        throw new InputError("task.error.start", Names.quote(assignment));
                    }
                    String[] parts = assignment.substring(START.length()).split("=", 2);
                    changed = CodeEdits.starting(changed, parts[0], Double.parseDouble(parts[1]));
                }
            }
            return changed;
        });
    }

    static boolean isAboutCode(StepSetup setup) {
        return setup.has(Keys.RULE.name()) || setup.has(Keys.SCRIPT.name());
    }

    List<Proposal> proposals() {
        if (!isAboutCode(setup)) {
            return List.of();
        }
        var all = new ArrayList<Proposal>();
        boolean ownFrames = setup.has(StepControl.CAPTURE) || setup.has(StepControl.SCREEN);
        if (!ownFrames && !setup.has(StepControl.STALL) && !setup.has(StepControl.GAME)) {
            all.add(Proposal.of(lasting(0.6)));
            all.add(Proposal.of(lasting(1.5)));
        }
        if (!ownFrames && !setup.has(Keys.PACING.name())) {
            all.add(Proposal.of(new HiddenCase(
                    HiddenCase.Kind.SAME_GOALS, Message.of("task.case.rates"), HiddenCases::atTwiceTheRates)));
        }
        start.scene().params().stream()
                .flatMap(param -> of(param).stream())
                .limit(MOST_VALUES)
                .forEach(all::add);
        startingValues().limit(MOST_VALUES).forEach(all::add);
        inputs().limit(MOST_VALUES).forEach(all::add);
        return all;
    }

    private HiddenCase lasting(double factor) {
        double exact = start.duration() * factor;
        double seconds = start.duration() < 2 * BEAT ? exact : Math.floor(exact / BEAT + 0.5) * BEAT;
        return new HiddenCase(
                HiddenCase.Kind.COMPARED,
                Message.of("task.case.duration", Numbers.span(seconds)),
                experiment -> experiment.withDuration(seconds));
    }

    /** Faster and never slower, since an answer may rightly clamp any frame longer than the task's longest. */
    private static Experiment atTwiceTheRates(Experiment experiment) {
        var lanes = new ArrayList<Lane>();
        for (Lane lane : experiment.lanes()) {
            if (experiment.setup(lanes.size()).get(Keys.PACING) instanceof Pacing.Rate rate
                    && rate.fps().isConstant()) {
                double fps = Math.min(2 * rate.fps().at(0), Limits.MAX_FPS);
                lanes.add(lane.withOwn(lane.own().with(Keys.PACING, Pacing.Rate.of(fps)))
                        .withLabel(Message.of("task.lane.rate", lane.title(), fps)));
            } else {
                lanes.add(lane);
            }
        }
        return experiment.withLanes(lanes);
    }

    private Optional<Proposal> of(Param param) {
        double value = param.in(start.top().get(Keys.PARAMS));
        boolean controlled = setup.controls().stream()
                .anyMatch(control -> control.name().equals(Keys.PARAMS.name()) && control.covers(param.name()));
        if (controlled || value == 0 || param.isChoice() || param.max() == 1 || start.isScripted()) {
            return Optional.empty();
        }
        var choices = new ArrayList<HiddenCase>();
        for (double other : near(value)) {
            UnaryOperator<Experiment> change =
                    experiment -> experiment.withTop(experiment.top().withEntry(Keys.PARAMS, param.name(), other));
            if (param.allows(other)) {
                choices.add(new HiddenCase(
                        starterNames(change) ? HiddenCase.Kind.COMPARED : HiddenCase.Kind.STARTING_VALUE,
                        Message.of("task.case.param", param.name(), other),
                        change));
            }
        }
        return Optional.of(new Proposal(choices, true));
    }

    /** Whole numbers stay whole where they can. */
    private static List<Double> near(double value) {
        return FACTORS.stream()
                .map(factor -> value == Math.floor(value) && Math.abs(value) >= 5
                        ? Math.floor(value * factor + 0.5)
                        : Double.parseDouble(Numbers.significant(value * factor, 6)))
                .toList();
    }

    /** Whether the starting code reads, by its name, a param or a derived number that a change alters. */
    private boolean starterNames(UnaryOperator<Experiment> change) {
        Experiment changed = change.apply(start);
        return IntStream.range(0, start.lanes().size()).anyMatch(i -> {
            LaneSetup before = start.setup(i);
            Map<String, Double> was = before.constants(before.world());
            Map<String, Double> now =
                    changed.setup(i).constants(changed.setup(i).world());
            return before.get(Keys.RULE).script().reads().stream()
                    .anyMatch(name -> !Objects.equals(was.get(name), now.get(name)));
        });
    }

    /** The numbers that starter and solution both begin with, and the place of a block that starts at 0. Never a velocity of 0, which a launch may set. */
    private Stream<Proposal> startingValues() {
        Map<String, Double> given = firstValues(start);
        Map<String, Double> kept = firstValues(solved);
        var choices = new LinkedHashMap<String, List<Double>>();
        double[] scene = start.setup(0).world().start();
        for (int slot = Slot.X; slot <= Slot.Y; slot++) {
            String name = Slot.BLOCK.get(slot);
            double travel = Math.abs(ends.getOrDefault(name, 0.0));
            if (travel > 0 && given.getOrDefault(name, scene[slot]) == 0 && kept.getOrDefault(name, 0.0) == 0) {
                choices.put(name, List.of(Double.parseDouble(Numbers.significant(travel / 10, 2))));
            }
        }
        given.forEach((name, value) -> {
            // A 1 is more often a flag or a direction than an amount.
            if (value != 0 && Math.abs(value) != 1 && value.equals(kept.get(name))) {
                choices.put(name, near(value));
            }
        });
        return choices.entrySet().stream()
                .map(entry -> new Proposal(
                        entry.getValue().stream()
                                .map(value -> new HiddenCase(
                                        HiddenCase.Kind.STARTING_VALUE,
                                        Message.of("task.case.start", Names.quote(entry.getKey()), value),
                                        experiment -> CodeEdits.starting(experiment, entry.getKey(), value)))
                                .toList(),
                        false));
    }

    private static Map<String, Double> firstValues(Experiment experiment) {
        var values = new LinkedHashMap<String, Double>();
        for (LaneSetup lane : CodeEdits.lanes(experiment)) {
            lane.script()
                    .ifPresent(script -> new Playthrough(script.file(), Situation.PLAIN)
                            .run()
                            .firstValues()
                            .forEach((name, first) -> {
                                // A name in capitals is a constant, whose number an answer may as well write out.
                                if (first instanceof Number number && !name.equals(name.toUpperCase(Locale.ROOT))) {
                                    values.putIfAbsent(name, number.doubleValue());
                                }
                            }));
            for (Statement statement : lane.get(Keys.RULE).script().start()) {
                if (statement instanceof Statement.Assign assign && assign.value() instanceof Expr.Constant number) {
                    values.putIfAbsent(assign.name(), number.value());
                }
            }
        }
        return values;
    }

    /**
     * A line that the starter and the solution share, and that works a variable out from the time alone, stands in for
     * something outside the game: a clock, or a moving target. An answer must follow it.
     */
    private Stream<Proposal> inputs() {
        Rule starter = start.setup(0).get(Keys.RULE);
        List<Statement> kept = steps(solved.setup(0).get(Keys.RULE));
        var flow = new Dataflow(starter.script());
        var proposals = new ArrayList<Proposal>();
        for (Statement statement : steps(starter)) {
            if (statement instanceof Statement.Assign assign
                    && assign.operator().equals("=")
                    && kept.contains(assign)
                    && !ends.containsKey(assign.name())
                    && !Slot.BLOCK.contains(assign.name())
                    && flow.reads(assign.value()).contains("t")
                    && Set.of("t", "dt", "PI").containsAll(flow.reads(assign.value()))) {
                // With no number in it, it is only another name for the time.
                CodeEdits.formulaOf(starter.source(), assign.name())
                        .filter(formula -> formula.matches(".*\\d.*"))
                        .ifPresent(formula -> proposals.add(Proposal.of(stretched(assign, formula, starter))));
            }
        }
        return proposals.stream();
    }

    private static HiddenCase stretched(Statement.Assign input, String formula, Rule starter) {
        Program alone =
                Program.of(new Script(starter.script().language(), List.of(input), List.of()), Program.Scope.free(1));
        double first = alone.start()[alone.slot(input.name())];
        return new HiddenCase(
                HiddenCase.Kind.COMPARED,
                Message.of("task.case.input", Names.quote(input.name())),
                experiment -> CodeEdits.stretching(experiment, input.name(), formula, first));
    }

    private static List<Statement> steps(Rule rule) {
        return rule.script().withoutPositions().handlers().stream()
                .flatMap(handler -> handler.body().stream())
                .toList();
    }
}
