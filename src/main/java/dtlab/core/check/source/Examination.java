package dtlab.core.check.source;

import dtlab.core.check.compare.FrameSchedule;
import dtlab.core.check.compare.Outcome;
import dtlab.core.check.compare.Scenario;
import dtlab.core.check.compare.Series;
import dtlab.core.script.compile.Site;
import dtlab.core.script.frame.Hazard;
import dtlab.core.script.play.Rehearsal;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Staging;
import dtlab.core.script.play.Variable;
import dtlab.core.script.vm.Interpreter;
import dtlab.core.script.vm.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One staging of a script at each frame rate, and how its variables compare. */
public final class Examination {
    private static final int MOST_VARIABLES = 48;

    /** A variable that goes this many times as far in all, from one rate to the next, changes once a frame. */
    private static final double BUSIER = 1.6;

    /**
     * One variable in all runs.
     *
     * @param exactGap the largest difference at the instants where all runs end a frame, as a share of its travel
     */
    public record Subject(Variable variable, Outcome outcome, double exactGap) {
        /** How many times as far it goes in all, back and forth, in one run as in another. */
        double busier(int run, int than) {
            return outcome.at(run).activity() / outcome.at(than).activity();
        }

        /** Whether it is busier with every rise in the rate, or with every fall. Chaos has no such order. */
        boolean isOrderly(double factor, Rates rates) {
            double first = busier(Scenario.AT_60, Scenario.AT_30);
            double second = rates.fast() > 1.9 * rates.design() ? busier(Scenario.AT_144, Scenario.AT_60) : first;
            return (first > factor && second > factor) || (first < 1 / factor && second < 1 / factor);
        }

        /** Whether it goes one way in several slow frames, as opposed to overshooting a mark by one frame or dithering round it. */
        boolean isSustained() {
            Series slow = outcome.at(Scenario.AT_30);
            int onward = 0;
            double last = 0;
            for (int frame = 1; frame <= slow.frames(); frame++) {
                double change = slow.at(frame) - slow.at(frame - 1);
                onward += change * last > 0 ? 1 : change * last < 0 ? -1 : 0;
                last = change == 0 ? last : change;
            }
            return onward >= 2;
        }

        /** Allowing for events that come a frame late. One that flips once a frame differs wholly. */
        public double gap() {
            boolean flickers = busier(Scenario.AT_60, Scenario.AT_30) > BUSIER
                    && outcome.at(Scenario.AT_30).activity() > 3 * outcome.travel();
            return Math.max(outcome.gap(), flickers ? 1 - busier(Scenario.AT_30, Scenario.AT_144) : 0);
        }
    }

    /** How a script is compared. {@code watch} names the variables to judge, or none for all; {@code stall} is 0 for no stalled run. */
    public record Terms(List<String> watch, double tolerance, double stall) {}

    final ScriptFile file;
    final Rates rates;
    final List<Sample> samples = new ArrayList<>();

    /** Whether the fastest run was left out. */
    final boolean isSettled;

    private final Rehearsal rehearsal;
    private final List<Subject> subjects = new ArrayList<>();

    /** {@code rehearsal} is one that has followed the variables. The plain staging always runs at every rate. */
    Examination(ScriptFile file, Rehearsal rehearsal, Terms terms, boolean isPlain, Runnable heartbeat) {
        this.file = file;
        this.rehearsal = rehearsal;
        Staging staging = rehearsal.staging;
        double seconds = rehearsal.seconds;
        Rates wanted = Rates.under(rehearsal.play().run().clock().frameCap());
        String main = rehearsal.play().mainObject();
        List<Variable> variables = rehearsal.seen().stream()
                .filter(seen -> terms.watch().isEmpty()
                        ? seen.changes()
                        : terms.watch().stream().anyMatch(name -> isNamed(seen.variable, main, name)))
                .sorted(Comparator.comparing(seen -> seen.range() == 0))
                .limit(MOST_VARIABLES)
                .map(seen -> seen.variable)
                .toList();
        samples.add(new Sample(file, staging, steady(wanted.slow(), wanted), variables, heartbeat));
        samples.add(new Sample(file, staging, steady(wanted.design(), wanted), variables, heartbeat));
        // The fastest run costs more than the rest together, so it is left out where they have settled the matter.
        isSettled = !isPlain
                && !hasHazard()
                && IntStream.range(0, variables.size()).allMatch(i -> isSettled(i, terms.tolerance()));
        rates = isSettled ? new Rates(wanted.slow(), wanted.design(), wanted.design()) : wanted;
        samples.add(
                rates.fast() == rates.design()
                        ? samples.get(Scenario.AT_60)
                        : new Sample(file, staging, steady(rates.fast()), variables, heartbeat));
        if (terms.stall() > 0) {
            samples.add(new Sample(
                    file,
                    staging,
                    FrameSchedule.stalled(Math.min(terms.stall(), seconds / 2), FrameSchedule.ticks(seconds)),
                    variables,
                    heartbeat));
        }
        for (int i = 0; i < variables.size(); i++) {
            var runs = new ArrayList<Series>();
            for (Sample sample : samples) {
                runs.add(sample.series(i));
            }
            Outcome outcome = Outcome.allowingLag(
                    variables.get(i).name(main), runs, runs.get(Scenario.AT_144), terms.tolerance());
            if (outcome.moves()) {
                subjects.add(new Subject(variables.get(i), outcome, exactGap(outcome)));
            }
        }
    }

    /** By its whole name, or by its end: {@code x} and {@code position.x} both name {@code transform.position.x}. */
    private static boolean isNamed(Variable variable, String main, String name) {
        return ("." + variable.name(main)).endsWith("." + name)
                || variable.noun().equals(name);
    }

    private static double exactGap(Outcome outcome) {
        Series reference = outcome.reference();
        double worst = 0;
        for (Series run : outcome.runs()) {
            for (int frame = 1; frame <= run.frames() && !run.equals(reference); frame++) {
                int at = reference.schedule().frameAt(run.schedule().tick(frame));
                boolean isShared =
                        reference.schedule().tick(at) == run.schedule().tick(frame);
                worst = Math.max(worst, isShared ? Math.abs(run.at(frame) - reference.at(at)) : 0);
            }
        }
        return worst == 0 ? 0 : Math.min(1, worst / outcome.travel());
    }

    FrameSchedule steady(int fps) {
        return steady(fps, rates);
    }

    /** It lasts at least one of the slowest frames. */
    private FrameSchedule steady(int fps, Rates among) {
        return FrameSchedule.steady(
                fps, Math.max(FrameSchedule.ticks(seconds()), FrameSchedule.TICKS_PER_SECOND / among.slow()));
    }

    /** Whether any line does something that may show only in short frames. */
    private boolean hasHazard() {
        return Stream.of(Hazard.values())
                .anyMatch(hazard -> hazard != Hazard.GUESS
                        && samples.get(Scenario.AT_60).trace().has(hazard));
    }

    /** Whether a variable is the same in the two slower runs; or nearly so, and starts off at the same speed. */
    private boolean isSettled(int variable, double tolerance) {
        Series slow = samples.get(Scenario.AT_30).series(variable);
        Series design = samples.get(Scenario.AT_60).series(variable);
        Outcome outcome = Outcome.allowingLag("", List.of(slow), design, tolerance);
        double steps = firstChange(slow) / firstChange(design);
        return exactGap(outcome) <= tolerance / 2 || (outcome.gap() <= tolerance / 2 && steps > 1.5 && steps < 2.7);
    }

    private static double firstChange(Series series) {
        return IntStream.rangeClosed(1, series.frames())
                .mapToDouble(frame -> series.at(frame) - series.at(frame - 1))
                .filter(change -> change != 0)
                .findFirst()
                .orElse(Double.NaN);
    }

    /** The variables that move. */
    public List<Subject> subjects() {
        return subjects;
    }

    public Rehearsal rehearsal() {
        return rehearsal;
    }

    public Staging staging() {
        return rehearsal.staging;
    }

    public double seconds() {
        return rehearsal.seconds;
    }

    public Rates rates() {
        return rates;
    }

    /** The run at the design rate, as it ended. */
    public Interpreter designRun() {
        return samples.get(Scenario.AT_60).run();
    }

    /** What the first variable with a name ends as at the design rate. */
    public OptionalDouble endValue(String name) {
        return rehearsal.seen().stream()
                .sorted(Comparator.comparing(seen -> !seen.changes()))
                .map(seen -> seen.variable)
                .filter(variable -> isNamed(variable, rehearsal.play().mainObject(), name))
                .mapToDouble(variable -> variable.read(designRun()))
                .findFirst();
    }

    /** How often a statement ran: at the slow, the design and the fast rate. */
    public int runs(Site site, int rate) {
        return samples.get(rate).trace().frames(site.number());
    }

    double rateGap(Site site) {
        return 1 - (double) runs(site, Scenario.AT_30) / Math.max(1, runs(site, Scenario.AT_144));
    }

    /** Whether a statement runs frame after frame at the fastest rate, or for a good while at the design rate. */
    boolean isEveryFrame(Site site) {
        return fastest().streak(site.number()) >= 3
                || samples.get(Scenario.AT_60).trace().streak(site.number()) >= 10;
    }

    Trace fastest() {
        return samples.get(Scenario.AT_144).trace();
    }

    boolean has(Site site, Hazard hazard) {
        return samples.stream().anyMatch(sample -> sample.trace().has(site.number(), hazard));
    }

    /** Whether anything but keys and waiting was needed to reach this. */
    boolean isForced() {
        Situation situation = staging().situation();
        return !situation.sets().isEmpty()
                || !situation.flipped().isEmpty()
                || !situation.calls().isEmpty();
    }

    /** Whether it rests on no stand-in, on nothing forced and on no chance. */
    public boolean isSure() {
        return !isForced()
                && designRun().guesses().made().isEmpty()
                && file.compiled().sites().stream().noneMatch(site -> has(site, Hazard.CHANCE));
    }

    /** One variable of another version of the script, in the same staging. */
    Series rerun(ScriptFile version, int fps, Variable variable) {
        return new Sample(version, staging(), steady(fps), List.of(variable)).series(0);
    }

    StepProfile profile(ScriptFile version, List<Variable> variables) {
        return new StepProfile(version, staging(), rates.alternating(seconds()), variables);
    }
}
