package dtlab.core.check.compare;

import dtlab.core.script.Program;
import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Compares a script's runs in a scenario.
 *
 * @param watch the variables to judge; none for all state and positions
 * @param tolerance the share of the time by which events may fall behind
 */
public record Comparison(Scenario scenario, List<String> watch, double tolerance, int seeds) {
    /** Seconds times variables that may be recorded. It bounds the memory that a check needs. */
    public static final double MOST_RECORDED = 7200;

    /** Events are looked for in this many of the variables that feed one. */
    private static final int MOST_SOURCES = 24;

    /** Three times the frames make a flickering variable at least this many times as busy. */
    private static final double FLICKER = 2.5;

    /** A meter reads the frame rate to within this share. */
    private static final double METER = 0.2;

    public Comparison with(Scenario other, int otherSeeds) {
        return new Comparison(other, watch, tolerance, otherSeeds);
    }

    /** What each judged variable did. {@code ending} sees the state at the end of every run. */
    public List<Outcome> of(Script script, Runnable heartbeat, BiConsumer<Program, double[]> ending) {
        var flow = new Dataflow(script);
        var runner = new Runner(script, scenario);
        List<String> names = traced(script, flow, runner.program());
        var runs = new ArrayList<List<Series>>();
        Consumer<double[]> last = state -> ending.accept(runner.program(), state);
        for (PlannedRun run : scenario.runs()) {
            runs.add(runner.record(run, names, seeds, heartbeat, last));
        }
        List<Series> reference = runner.record(scenario.reference(), names, seeds, heartbeat, last);
        var marks = new HashMap<String, boolean[]>();
        var series = new LinkedHashMap<String, List<Series>>();
        for (int i = 0; i < names.size(); i++) {
            var own = new ArrayList<Series>();
            for (List<Series> run : runs) {
                own.add(run.get(i));
            }
            own.add(reference.get(i));
            series.put(names.get(i), own);
            if (flow.isState(names.get(i)) || flow.isSeen(names.get(i))) {
                marks.put(names.get(i), Events.mark(reference.get(i)));
            }
        }
        // What tells of the game and is no part of it: a log, and any meter of the frame rate.
        var reports = new HashSet<String>(flow.changing().contains(Script.LOG) ? List.of(Script.LOG) : List.of());
        series.keySet().stream()
                .filter(name -> isMeter(Objects.requireNonNull(series.get(name))))
                .forEach(reports::add);
        var outcomes = new ArrayList<Outcome>();
        for (String name : watch.isEmpty() ? noticeable(flow, series) : watched(script)) {
            List<Series> own = series.get(name);
            if (own != null) {
                heartbeat.run();
                Outcome outcome = outcome(name, own, flow, marks);
                if (!watch.isEmpty() || outcome.gap() == 0 || !isExcused(name, own, flow, reports)) {
                    outcomes.add(outcome);
                }
            }
        }
        return outcomes;
    }

    private List<String> watched(Script script) {
        return watch.stream().map(script.language()::canonical).toList();
    }

    /** What is judged comes first, as a long run has room for only a few. */
    private List<String> traced(Script script, Dataflow flow, Program program) {
        var names = new LinkedHashSet<>(watched(script));
        for (String name : watched(script)) {
            flow.upstream(name, MOST_SOURCES).stream().filter(flow::isState).forEach(names::add);
        }
        if (watch.isEmpty()) {
            List<Predicate<String>> kinds = List.of(flow::isPosition, flow::isState, flow::isOutput);
            kinds.forEach(kind -> flow.changing().stream().filter(kind).forEach(names::add));
        }
        double seconds = scenario.reference()
                .schedule()
                .time(scenario.reference().schedule().frames());
        return names.stream()
                .filter(name -> !name.startsWith(" ") && program.slot(name) >= 0)
                .limit((long) Math.max(1, MOST_RECORDED / seconds / (seeds > 1 ? 5 : 1)))
                .toList();
    }

    /** State and positions; or if there are none, what the script works out from the time. */
    private List<String> noticeable(Dataflow flow, Map<String, List<Series>> series) {
        var names = new ArrayList<String>();
        series.forEach((name, own) -> {
            if (flow.isPosition(name) || flow.isState(name)) {
                names.add(name);
            }
        });
        if (names.isEmpty()) {
            series.forEach((name, own) -> {
                if (!flow.isState(name)
                        && own.get(own.size() - 1).range(1)
                                > own.get(own.size() - 1).rounding()
                        && !isMeter(own)) {
                    names.add(name);
                }
            });
        }
        return names;
    }

    /** Whether a player would not notice that a variable differs. */
    private static boolean isExcused(String name, List<Series> own, Dataflow flow, Set<String> reports) {
        return !flow.isPosition(name)
                && flow.isState(name)
                && (isPerStep(name, own, flow) || flow.onlyFindsFirstFrames(name) || onlyReports(name, flow, reports));
    }

    /** An amount per step, such as Verlet's last move, shrinks with the step. It is judged by what it feeds. */
    private static boolean isPerStep(String name, List<Series> own, Dataflow flow) {
        Series slow = own.get(Scenario.AT_30);
        Series fast = own.get(own.size() - 1);
        double shrinks = slow.range(0)
                / fast.range(0)
                * fast.schedule().tick(1)
                / slow.schedule().tick(1);
        return !flow.isOutput(name)
                && shrinks > 0.5
                && shrinks < 2
                && flow.downstream(List.of(name)).stream()
                        .anyMatch(other -> !other.equals(name) && flow.isState(other));
    }

    /** Whether all that comes of a variable is a line in a log, or a reading of the frame rate. */
    private static boolean onlyReports(String name, Dataflow flow, Set<String> reports) {
        if (reports.isEmpty() || flow.isOutput(name)) {
            return reports.contains(name);
        }
        Set<String> fed = flow.downstream(List.of(name));
        return fed.stream().anyMatch(reports::contains)
                && fed.stream().allMatch(other -> reports.contains(other) || !flow.isSeen(other));
    }

    /** Whether it settles on the frame rate, or on a frame's length in seconds or milliseconds. */
    static boolean isMeter(List<Series> own) {
        List<DoubleUnaryOperator> readings = List.of(fps -> fps, fps -> 1 / fps, fps -> 1000 / fps);
        return readings.stream()
                .anyMatch(reading -> own.subList(Scenario.AT_30, Scenario.AT_60 + 1).stream()
                        .allMatch(run -> {
                            double expected =
                                    reading.applyAsDouble(1 / run.schedule().time(1));
                            return Math.abs(run.end() / expected - 1) < METER
                                    && Math.abs(run.at(run.frames() * 3 / 5) / expected - 1) < METER
                                    && run.end() < 1.2 * run.at(run.frames() * 3 / 5);
                        }));
    }

    private Outcome outcome(String name, List<Series> all, Dataflow flow, Map<String, boolean[]> marks) {
        Series reference = all.get(all.size() - 1);
        List<Series> runs = all.subList(0, all.size() - 1);
        List<boolean[]> feeding = flow.upstream(name, MOST_SOURCES).stream()
                .map(marks::get)
                .filter(Objects::nonNull)
                .toList();
        boolean seen = flow.isSeen(name);
        var yardstick = new Difference.Yardstick(reference, new Events(feeding, reference.frames()), tolerance, seen);
        double travel = travel(all);
        var differences = new ArrayList<Difference>();
        for (Series run : runs) {
            Difference found = yardstick.of(run);
            int place = differences.size();
            if (seeds > 1 && place >= Scenario.AT_60 && place <= Scenario.AT_240) {
                Difference spread = yardstick.ofSpread(run);
                found = spread.size() > found.size() ? spread : found;
            } else if (seeds == 1
                    && seen
                    && place == Math.min(Scenario.AT_240, runs.size() - 1)
                    && found.size() <= tolerance * travel
                    && reference.activity() > FLICKER * run.activity()
                    && reference.activity()
                            > 0.05 * reference.frames() * travel + reference.frames() * reference.rounding()) {
                found = new Difference(travel, run.frames(), Difference.Kind.FLICKER);
            }
            differences.add(found);
        }
        return new Outcome(name, runs, reference, differences, travel);
    }

    /** The first step often only puts a thing in its place, far from 0, so it counts only where nothing else moves. */
    static double travel(List<Series> all) {
        double later = 0;
        double whole = 0;
        for (Series run : all) {
            later = Math.max(later, run.range(1));
            whole = Math.max(whole, run.range(0));
        }
        return later > 1e-6 * whole ? later : whole;
    }

    /** How far one script's run at the design rate is from another's, as the largest share of a variable's travel. */
    public double change(List<Outcome> before, Script after) {
        List<String> names = before.stream().map(Outcome::name).toList();
        List<Series> now = new Runner(after, scenario).atDesignRate(names, seeds);
        List<boolean[]> marks = before.stream()
                .map(outcome -> Events.mark(outcome.at(Scenario.AT_60)))
                .toList();
        var flow = new Dataflow(after);

        boolean anySeen = names.stream().anyMatch(flow::isSeen);
        double change = 0;
        for (int i = 0; i < names.size(); i++) {
            // A timer may run at another phase, so long as what it triggers comes as before.
            if (anySeen && !flow.isSeen(names.get(i)) && flow.onlyTriggers(names.get(i))) {
                continue;
            }
            Series was = before.get(i).at(Scenario.AT_60);
            double travel = travel(List.of(was));
            // Rounding can stop all motion at the design rate, and then there is nothing to keep.
            if (travel > 0 || before.get(i).worst().size() == 0) {
                Set<String> sources = flow.upstream(names.get(i), MOST_SOURCES);
                List<boolean[]> feeding = IntStream.range(0, names.size())
                        .filter(j -> sources.contains(names.get(j)))
                        .mapToObj(marks::get)
                        .toList();
                var yardstick = new Difference.Yardstick(was, new Events(feeding, was.frames()), 0, false);
                double size = Math.max(
                        yardstick.of(now.get(i)).size(),
                        yardstick.ofSpread(now.get(i)).size());
                change = Math.max(change, size == 0 ? 0 : size / travel);
            }
        }
        return change;
    }

    /** Roughly the operations that comparing a script takes. */
    public long effort(Script script) {
        // Recording a variable and comparing it cost about as much as this many operations in each step.
        long[] size = {10 + 20L * script.variables().size() / Math.min(seeds, 4)};
        for (Script.Handler handler : script.handlers()) {
            Statement.walk(handler.body(), statement -> size[0]++, expr -> size[0]++);
        }
        return size[0] * scenario.steps() * seeds;
    }
}
