package dtlab.core.lesson.task;

import dtlab.core.check.compare.Dataflow;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.settings.Key;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Range;
import dtlab.core.experiment.settings.ValueType;
import dtlab.core.format.Overrides;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.LaneQuantity;
import dtlab.core.lesson.StepControl;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.Task;
import dtlab.core.scene.Param;
import dtlab.core.scene.Slot;
import dtlab.core.script.Script;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ways of meeting a task's goals without doing the task. */
final class Cheats {
    /** As far out as a setting is tried, as a multiple of the solution's value, where it has no limit of its own nearer by. */
    private static final double FAR = 100;

    /** @param words what it is, with its code or setting */
    record Cheat(Text words, Supplier<Experiment> attempt) {}

    private final Task task;
    private final Experiment start;
    private final Run solution;

    private Cheats(Task task, Experiment start, Run solution) {
        this.task = task;
        this.start = start;
        this.solution = solution;
    }

    static List<Cheat> of(StepSetup setup, Task task, Experiment start, Run solution) {
        var cheats = new Cheats(task, start, solution);
        return Stream.concat(
                        HiddenCases.isAboutCode(setup) ? cheats.inCode() : Stream.empty(),
                        setup.controls().stream().flatMap(cheats::extremes))
                .toList();
    }

    /** They are written as rules even for a task that takes a script, which could do the same. */
    private Stream<Cheat> inCode() {
        var cheats = new ArrayList<Cheat>();
        var names = new LinkedHashSet<String>();
        var typed = new LinkedHashMap<String, Double>();
        for (Goal goal : task.goals()) {
            LaneQuantity measure = LaneQuantity.of(solution, goal.left());
            if (measure.lane().slotOf(measure.quantity()) >= 0) {
                names.add(measure.quantity());
                goal.span().ifPresent(span -> typed.putIfAbsent(measure.quantity(), numberIn(span)));
            }
        }
        cheats.add(rule("task.cheat.frozen", names.isEmpty() ? Set.of("x") : names, name -> name + " = " + name));
        cheats.add(rule("task.cheat.typed", names, name -> name + " = " + number(typed.getOrDefault(name, 1.0))));
        Recording lane = LaneQuantity.of(solution, task.goals().get(0).left()).lane();
        ToDoubleFunction<String> first = name -> lane.variable(name, 0);
        ToDoubleFunction<String> travel = name -> lane.variable(name, lane.frames()) - first.applyAsDouble(name);
        // A goal such as an error or an energy is worked out from the whole block.
        Slot.BLOCK.stream().filter(name -> travel.applyAsDouble(name) != 0).forEach(names::add);
        cheats.add(rule("task.cheat.typed", names, name -> name + " = " + number(lane.variable(name, lane.frames()))));
        if (isStepwise(lane)) {
            cheats.add(rule(
                    "task.cheat.formula",
                    names,
                    name -> name + " = " + number(first.applyAsDouble(name)) + " + "
                            + number(travel.applyAsDouble(name) / lane.gameTime()) + " * (t + dt)"));
            cheats.add(rule(
                    "task.cheat.perFrame",
                    names,
                    name -> "start { " + name + " = " + number(first.applyAsDouble(name)) + " } " + name + " += "
                            + number(travel.applyAsDouble(name) / (double) lane.steps())));
        }
        return cheats.stream();
    }

    /** Whether the solution builds on each frame with dt. Otherwise a formula, or an amount per frame, may be what is asked for. */
    private static boolean isStepwise(Recording lane) {
        Script rule = lane.setup().get(Keys.RULE).script();
        var flow = new Dataflow(rule);
        return lane.setup().get(Keys.SCRIPT).isPresent()
                || (flow.changing().stream().anyMatch(flow::isState)
                        && rule.reads().stream()
                                .anyMatch(name -> rule.language().isDt(name) || name.equals("step")));
    }

    private static double numberIn(Goal.Span span) {
        return Double.isInfinite(span.low())
                ? span.high()
                : Double.isInfinite(span.high()) ? span.low() : (span.low() + span.high()) / 2;
    }

    private static String number(double value) {
        return Double.isFinite(value) ? Numbers.exact(Double.parseDouble(Numbers.significant(value, 7))) : "0";
    }

    private Cheat rule(String key, Set<String> names, UnaryOperator<String> statement) {
        String source = names.stream().map(statement).collect(Collectors.joining("; "));
        return new Cheat(Message.of(key, Names.quote(source)), () -> {
            Rule rule = Rule.parse(source.isEmpty() ? "x = x" : source);
            var lanes = new ArrayList<Lane>();
            for (Lane lane : start.lanes()) {
                LaneSetup was = start.setup(lanes.size());
                // A script brings its engine's loop, which the rule must keep.
                lanes.add(lane.withOwn(
                        lane.own().without(Keys.SCRIPT).with(Keys.RULE, rule).with(Keys.LOOP, was.loop())));
            }
            return start.withScene(start.setup(0).scene()).withLanes(lanes);
        });
    }

    /** One control at either end, with the others as the solution has them. */
    private Stream<Cheat> extremes(StepControl control) {
        Experiment solved = solution.experiment();
        var values = new ArrayList<String>();
        Key<?> key =
                control.key().filter(it -> it.name().equals(control.name())).orElse(Keys.RULE);
        if (key.equals(Keys.PARAMS)) {
            for (Param param : start.scene().params()) {
                if (control.covers(param.name()) && !param.isChoice() && param.max() > 1) {
                    double value = param.in(solved.top().get(Keys.PARAMS));
                    if (value != param.in(start.top().get(Keys.PARAMS))) {
                        ends(value, param.min(), param.max())
                                .forEach(end -> values.add("params." + param.name() + "=" + end));
                    }
                }
            }
        } else if (!Objects.equals(solved.top().get(key), start.top().get(key))) {
            ends(key, solved.top().get(key)).forEach(end -> values.add(key.name() + "=" + end));
        }
        return values.stream()
                .map(assignment -> new Cheat(
                        Message.of("task.cheat.extreme", assignment.replace("=", ": ")),
                        () -> Overrides.apply(solved, List.of(assignment), "cheat", unused -> {})));
    }

    private static List<String> ends(Key<?> key, Object value) {
        if (value instanceof Pacing.Rate rate) {
            return ends(rate.fps().at(0), Range.FPS, "");
        } else if (key.type() instanceof ValueType.Numeric numeric && value instanceof Double number) {
            return ends(number, numeric.range(), unit(numeric.range()));
        }
        return key.type() instanceof ValueType.Scheduled scheduled && value instanceof Schedule schedule
                ? ends(schedule.at(0), scheduled.range(), unit(scheduled.range()))
                : List.of();
    }

    private static String unit(Range range) {
        return range.unit() == Range.Unit.FRAME_SECONDS ? "s" : "";
    }

    /** None if the solution is to switch the setting off. */
    private static List<String> ends(double value, Range range, String unit) {
        return Double.isInfinite(value)
                ? List.of()
                : Stream.concat(
                                ends(value, range.min(), range.max()).stream().map(end -> end + unit),
                                range.switchable() ? Stream.of("off") : Stream.empty())
                        .toList();
    }

    private static List<String> ends(double value, double min, double max) {
        return Stream.of(value / FAR, value * FAR)
                .map(far -> Math.max(min, Math.min(max, far)))
                .filter(end -> end != value)
                .map(Cheats::number)
                .toList();
    }
}
