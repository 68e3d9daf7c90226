package dtlab.core.check;

import dtlab.core.check.compare.Comparison;
import dtlab.core.check.compare.Dataflow;
import dtlab.core.check.compare.Difference;
import dtlab.core.check.compare.FrameSchedule;
import dtlab.core.check.compare.Outcome;
import dtlab.core.check.compare.Runner;
import dtlab.core.check.compare.Scenario;
import dtlab.core.check.compare.Series;
import dtlab.core.script.Program;
import dtlab.core.script.Script;
import dtlab.core.script.Statement;
import dtlab.core.text.BilingualText;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts what the runs showed into words. */
record Explanation(Script script, Trials trials, CheckOptions options) {
    private static final int MOST_SYMPTOMS = 3;

    /** Below this order an error does not usefully shrink. */
    private static final double LEAST_ORDER = 0.6;

    /** Events are exact if the runs differ at no more than this share of their frames, which rounding ties explain. */
    private static final double TIES = 0.25;

    /** Why the rule is wrong; empty if it is not. */
    List<Text> faults() {
        var lines = new ArrayList<Text>();
        if (!trials.anythingMoves() && trials.untried().isEmpty()) {
            lines.add(
                    options.watch().isEmpty()
                            ? Message.of("check.still.all")
                            : Message.of("check.still", String.join(", ", options.watch())));
        }
        Comparison plain = trials.plain().comparison();
        var runner = new Runner(script, plain.scenario());
        options.expect().forEach((name, expected) -> {
            if (runner.program().slot(name) < 0) {
                lines.add(lacks(name, runner.program()));
                return;
            }
            Series run = runner.atDesignRate(List.of(name), plain.seeds()).get(0);
            double allowed =
                    (options.tolerance() + 1e-9) * (expected == 0 ? 1 : Math.abs(expected)) + run.noise(run.frames());
            if (!(Math.abs(run.end() - expected) <= allowed)) {
                lines.add(Message.of("check.missed", name, shown(run.end()), expected));
            }
        });
        return lines;
    }

    /** What a player would notice. */
    List<Text> headline(Verdict verdict) {
        if (verdict == Verdict.UNKNOWN) {
            return List.of(Message.of("check.unknown", lineNumbers(trials.untried())));
        } else if (!trials.anythingMoves()) {
            return List.of();
        } else if (verdict == Verdict.INDEPENDENT) {
            return List.of(Message.of("check.same"));
        } else if (verdict == Verdict.CLOSE) {
            double gap = trials.worst().gap();
            return List.of(
                    gap <= Check.EXACT
                            ? Message.of("check.late")
                            : Message.of("check.near", Numbers.significant(100 * gap, 2)));
        }
        var lines = new ArrayList<Text>();
        var told = new HashSet<String>();
        for (Trials.Trial trial : trials.all()) {
            for (Outcome outcome : noticed(trial)) {
                if (told.add(outcome.name()) && lines.size() < MOST_SYMPTOMS) {
                    Text words =
                            new Symptom(outcome, trials.flow().isPosition(outcome.name()), Scenario.DESIGN_FPS).words();
                    Text how = trial.comparison().scenario().name();
                    lines.add(how.isEmpty() ? words : Message.of("check.when", words, how));
                }
            }
        }
        return lines;
    }

    /** The variables that differ and that a player sees, rather than the velocities and timers behind them. */
    private List<Outcome> noticed(Trials.Trial trial) {
        List<Outcome> failing = trial.outcomes().stream()
                .filter(outcome -> outcome.gap() > options.tolerance())
                .toList();
        Dataflow flow = trials.flow();
        List<Outcome> seen =
                failing.stream().filter(outcome -> flow.isSeen(outcome.name())).toList();
        return seen.isEmpty() ? failing.stream().limit(1).toList() : seen;
    }

    /** Whether events fall behind for good, as they do after a timer is reset, though within the tolerance. */
    static boolean drifts(Trials trials) {
        return trials.all().stream()
                .flatMap(trial -> trial.outcomes().stream())
                .filter(outcome -> trials.flow().isState(outcome.name()))
                .anyMatch(outcome -> outcome.differences().stream().anyMatch(difference -> difference.apart() > TIES));
    }

    /** The numbers behind the verdict. */
    List<Text> evidence(Verdict verdict) {
        var lines = new ArrayList<Text>();
        Trials.Trial trial = trials.worst();
        Stream.concat(
                        noticed(trial).stream(),
                        trial.outcomes().stream()
                                .filter(Outcome::moves)
                                .max(Comparator.comparingDouble(Outcome::gap))
                                .stream())
                .findFirst()
                .ifPresent(outcome -> {
                    lines.add(Message.of(
                            "check.values",
                            Names.quote(outcome.name()),
                            shown(outcome.at(Scenario.AT_30).end()),
                            shown(outcome.at(Scenario.AT_60).end()),
                            shown(outcome.at(Scenario.AT_144).end())));
                    if (trial.comparison().seeds() > 1) {
                        lines.add(Message.of("check.random", trial.comparison().seeds()));
                    }
                    if (outcome.gap() > Check.EXACT) {
                        lines.addAll(details(outcome, verdict));
                    }
                });
        Program program = new Runner(script, trial.comparison().scenario()).program();
        options.watch().stream()
                .filter(name -> program.slot(name) < 0 && !options.expect().containsKey(name))
                .forEach(name -> lines.add(lacks(name, program)));
        return lines;
    }

    private static List<Text> details(Outcome outcome, Verdict verdict) {
        Difference worst = outcome.worst();
        FrameSchedule schedule = outcome.at(outcome.worstRun()).schedule();
        if (worst.kind() == Difference.Kind.DIVERGED) {
            return List.of(Message.of("check.diverged", Names.quote(outcome.name())));
        }
        var lines = new ArrayList<Text>();
        lines.add(Message.of(
                "check.worst",
                Numbers.significant(outcome.gap(), 2),
                schedule.name,
                Numbers.span(schedule.time(worst.frame()))));
        if (worst.kind() == Difference.Kind.VALUE) {
            trend(outcome, verdict).ifPresent(lines::add);
        }
        return lines;
    }

    /** Whether shorter frames cure the error, as they do an integrator's. */
    private static Optional<Text> trend(Outcome outcome, Verdict verdict) {
        double coarse = outcome.differences().get(Scenario.AT_60).size();
        double fine = outcome.differences().get(Scenario.AT_240).size();
        double travel = outcome.reference().range(0);
        if (fine <= Check.EXACT * travel) {
            return Optional.of(Message.of("check.trend.long"))
                    .filter(words -> outcome.differences().get(Scenario.AT_144).size() <= Check.EXACT * travel)
                    .map(Text.class::cast);
        }
        double order = order(coarse / fine);
        if (order >= LEAST_ORDER && fine < travel / 2) {
            return Optional.of(Message.of("check.trend.shrinks", Math.round(order)));
        }
        return verdict == Verdict.DEPENDENT ? Optional.of(Message.of("check.trend.stays")) : Optional.empty();
    }

    /**
     * The p for which errors of C h^p have this ratio between 60 and 240 FPS. The reference has such an error too, so
     * in its steps the ratio is (12^p - 1) / (3^p - 1), which rises with p.
     */
    private static double order(double ratio) {
        double low = 0;
        double high = 8;
        while (high - low > 0.01) {
            double p = (low + high) / 2;
            if ((StrictMath.pow(12, p) - 1) / (StrictMath.pow(3, p) - 1) < ratio) {
                low = p;
            } else {
                high = p;
            }
        }
        return low;
    }

    /** Each key and trigger that was tried, and the lines that were let pass without running. */
    List<Text> assumed() {
        var assumed = new ArrayList<Text>();
        trials.all().stream()
                .map(trial -> trial.comparison().scenario().name())
                .filter(name -> !name.isEmpty())
                .forEach(assumed::add);
        var harmless = new ArrayList<>(trials.unrun());
        harmless.removeAll(trials.untried());
        if (!harmless.isEmpty()) {
            assumed.add(Message.of("check.harmless", lineNumbers(harmless)));
        }
        return assumed;
    }

    private static String lineNumbers(List<Statement.Assign> assignments) {
        return Names.listed(assignments.stream()
                .map(assign -> String.valueOf(assign.position().line()))
                .distinct()
                .toList());
    }

    private static Text lacks(String name, Program program) {
        return Names.nearest(name, program.variables())
                .map(near -> Message.of("check.lacks.near", Names.quote(name), near))
                .orElse(Message.of("check.lacks", Names.quote(name)));
    }

    private static Object shown(double value) {
        return Double.isFinite(value) ? value : Message.of("check.value.none");
    }

    static Text capitalised(Text words) {
        String english = words.in(Lang.EN);
        return new BilingualText(
                english.substring(0, 1).toUpperCase(Locale.ROOT) + english.substring(1), words.in(Lang.ZH));
    }
}
