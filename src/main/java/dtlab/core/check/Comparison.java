package dtlab.core.check;

import dtlab.core.experiment.Progress;
import dtlab.core.math.RunningStats;
import dtlab.core.script.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A program run by a {@link ComparisonPlan}, under one seed or many. */
final class Comparison {
    /** Where a run reached infinity or NaN. */
    record Divergence(FrameSchedule schedule, int frame) {}

    /** A watched variable: its series in each of the plan's runs, and in the reference. */
    record Watched(String name, List<VariableSeries> series, RunningStats reference) {
        double magnitude() {
            double largest = reference.largest();
            for (VariableSeries run : series) {
                largest = Math.max(largest, run.values.largest());
            }
            return largest;
        }

        double gap() {
            double error = 0;
            for (VariableSeries run : series) {
                error = Math.max(error, run.error());
            }
            return error == 0 ? 0 : error / magnitude();
        }
    }

    final Program program;

    /** Those of the watched names that the program has. */
    final List<Watched> watched = new ArrayList<>();

    /** The whole state at the end of the run at 60 FPS, by slot. */
    final RunningStats ending;

    int seeds;

    @Nullable
    Divergence divergence;

    /** The plan's runs, and last the reference. */
    private final List<RunTrace> traces = new ArrayList<>();

    Comparison(Program program, ComparisonPlan plan, List<String> names) {
        this.program = program;
        int[] slots = new int[names.size()];
        for (String name : names) {
            if (program.slot(name) >= 0) {
                slots[watched.size()] = program.slot(name);
                var series = new ArrayList<VariableSeries>();
                plan.runs().forEach(run -> series.add(new VariableSeries(run.schedule())));
                watched.add(new Watched(
                        name,
                        series,
                        new RunningStats(plan.reference().schedule().frames() + 1)));
            }
        }
        int[] found = Arrays.copyOf(slots, watched.size());
        plan.runs().forEach(run -> traces.add(new RunTrace(run, found)));
        traces.add(new RunTrace(plan.reference(), found));
        ending = new RunningStats(program.start().length);
    }

    /** Runs further seeds, counted from 1, until there are this many or a run has diverged. */
    Comparison upTo(int total, Progress progress) {
        RunTrace reference = traces.get(traces.size() - 1);
        Runnable heartbeat = () -> progress.report((double) seeds / total);
        while (seeds < total && divergence == null) {
            heartbeat.run();
            Program seeded = program.withSeed(seeds + 1L);
            for (RunTrace trace : traces) {
                trace.run(seeded, heartbeat);
                if (trace.divergedAt > 0 && divergence == null) {
                    divergence = new Divergence(trace.schedule, trace.divergedAt);
                }
            }
            for (int i = 0; i < watched.size(); i++) {
                Watched variable = watched.get(i);
                variable.reference().add(reference.values[i]);
                for (int run = 0; run < variable.series().size(); run++) {
                    variable.series()
                            .get(run)
                            .add(traces.get(run).values[i], reference.values[i], reference.schedule.tick(1));
                }
            }
            RunTrace at60 = traces.get(ComparisonPlan.AT_60);
            if (at60.divergedAt > 0) {
                Arrays.fill(at60.state, Double.NaN);
            }
            ending.add(at60.state);
            seeds++;
        }
        return this;
    }

    boolean moved() {
        return traces.stream().anyMatch(trace -> trace.moved);
    }

    /** NaN if a run diverged. */
    double gap() {
        double gap = divergence == null ? 0 : Double.NaN;
        for (Watched variable : watched) {
            gap = Math.max(gap, variable.gap());
        }
        return gap;
    }

    /** The variable that says most: the one with the largest gap, or else the one that moves furthest. */
    Optional<Watched> worst() {
        return watched.stream()
                .max(Comparator.comparingDouble(Watched::gap)
                        .thenComparingDouble(variable -> variable.reference().travel()));
    }
}
