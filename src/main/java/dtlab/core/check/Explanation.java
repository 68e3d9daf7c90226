package dtlab.core.check;

import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts what the runs showed into words. */
record Explanation(Comparison runs, CheckOptions options) {
    /** How much wider one run's spread must be than another's to be worth a word. */
    private static final double WIDER = 1.5;

    /** Why the rule is wrong; empty if it is not. */
    List<Text> faults() {
        var lines = new ArrayList<Text>();
        if (!runs.moved()) {
            lines.add(Message.of("check.still", String.join(", ", options.watch())));
        }
        options.expect().forEach((name, expected) -> {
            int slot = runs.program.slot(name);
            if (slot < 0) {
                lines.add(lacks(name));
                return;
            }
            double value = runs.ending.at(slot);
            double allowed = options.tolerance() * (expected == 0 ? 1 : Math.abs(expected)) + runs.ending.noise(slot);
            if (!(Math.abs(value - expected) <= allowed + VariableSeries.FLOOR)) {
                lines.add(Message.of("check.missed", name, shown(value), expected));
            }
        });
        return lines;
    }

    /** {@code extraDt} says that dt is applied twice. That error shrinks with dt, and must not be called an integrator's. */
    List<Text> evidence(boolean extraDt) {
        var lines = new ArrayList<Text>();
        Comparison.Divergence divergence = runs.divergence;
        if (divergence != null) {
            lines.add(Message.of(
                    "check.diverged",
                    divergence.schedule().name,
                    divergence.frame(),
                    Numbers.span(divergence.schedule().time(divergence.frame()))));
        }
        runs.worst().filter(variable -> runs.moved()).ifPresent(variable -> {
            List<VariableSeries> series = variable.series();
            lines.add(Message.of(
                    "check.values",
                    variable.name(),
                    shown(series.get(ComparisonPlan.AT_30).end()),
                    shown(series.get(ComparisonPlan.AT_60).end()),
                    shown(series.get(ComparisonPlan.AT_144).end())));
            if (runs.seeds > 1) {
                lines.addAll(chance(variable));
            }
            if (runs.gap() <= Check.EXACT) {
                if (runs.seeds == 1) {
                    lines.add(Message.of("check.agree"));
                }
            } else {
                firstPast(variable).ifPresent(lines::add);
                (extraDt ? Optional.<Text>of(Message.of("check.trend.fades")) : ErrorTrend.of(variable))
                        .ifPresent(lines::add);
            }
        });
        options.watch().stream()
                .filter(name -> runs.program.slot(name) < 0 && !options.expect().containsKey(name))
                .forEach(name -> lines.add(lacks(name)));
        return lines;
    }

    private Text lacks(String name) {
        return Message.of(
                "check.lacks",
                Names.quote(name),
                Names.nearest(name, runs.program.variables()).orElse("x"));
    }

    private static Object shown(double value) {
        return Double.isFinite(value) ? value : Message.of("check.value.none");
    }

    private List<Text> chance(Comparison.Watched variable) {
        VariableSeries slow = variable.series().get(ComparisonPlan.AT_30);
        VariableSeries fast = variable.series().get(ComparisonPlan.AT_144);
        double noise = slow.differences.noise(slow.schedule.frames());
        Text mean = Message.of(
                "check.random",
                runs.seeds,
                variable.name(),
                noise < VariableSeries.FLOOR ? "0" : Numbers.significant(noise, 2));
        double slowSpread = slow.values.spread(slow.schedule.frames());
        double fastSpread = fast.values.spread(fast.schedule.frames());
        return Math.max(slowSpread, fastSpread) > WIDER * Math.min(slowSpread, fastSpread) + VariableSeries.FLOOR
                ? List.of(
                        mean,
                        Message.of(
                                "check.spread",
                                variable.name(),
                                Numbers.significant(slowSpread, 2),
                                Numbers.significant(fastSpread, 2)))
                : List.of(mean);
    }

    /** The earliest frame of any run that is past the tolerance. */
    private Optional<Text> firstPast(Comparison.Watched variable) {
        double allowed = options.tolerance() * variable.magnitude();
        int earliest = Integer.MAX_VALUE;
        Text line = null;
        for (VariableSeries run : variable.series()) {
            for (int frame = 1; frame <= run.schedule.frames() && run.schedule.tick(frame) < earliest; frame++) {
                if (run.difference(frame) > allowed) {
                    earliest = run.schedule.tick(frame);
                    line = Message.of(
                            "check.first",
                            run.schedule.name,
                            frame,
                            Numbers.span(run.schedule.time(frame)),
                            variable.name(),
                            run.values.at(frame),
                            variable.reference().at(earliest));
                }
            }
        }
        return Optional.ofNullable(line);
    }
}
