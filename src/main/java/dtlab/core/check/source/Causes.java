package dtlab.core.check.source;

import dtlab.core.check.compare.Scenario;
import dtlab.core.check.compare.Series;
import dtlab.core.check.repair.Remedy;
import dtlab.core.script.compile.Site;
import dtlab.core.script.flow.CodeFlow;
import dtlab.core.script.flow.CodeShape;
import dtlab.core.script.frame.Hazard;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.Guesses;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.vm.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds why the runs of one {@link Examination} differ: here the statements whose amount does not scale with dt, and in {@link PacingCauses} the rest. */
final class Causes {
    private static final int MOST_PROFILED = 24;

    /** A run of more operations than this has fewer of its variables profiled. */
    private static final long HEAVY = 500_000;

    /** What vanishes with shorter frames is allowed this many times the tolerance. */
    static final double LENIENCE = 3;

    final List<Suspect> suspects = new ArrayList<>();

    /** The variables that differ, that a player could notice, and that no statement explains. */
    final List<Examination.Subject> unexplained = new ArrayList<>();

    private final Examination examination;
    private final CodeFlow flow;
    private final double tolerance;

    /** Statements that copy something per-frame into a variable. They are blamed only if its source is not found. */
    private final List<Suspect> copies = new ArrayList<>();

    Causes(Examination examination, CodeFlow flow, Examination.Terms terms) {
        this.examination = examination;
        this.flow = flow;
        tolerance = terms.tolerance();
        List<Examination.Subject> differing = examination.subjects().stream()
                .filter(subject -> subject.gap() > tolerance)
                .filter(subject -> !terms.watch().isEmpty()
                        || !(subject.outcome().isMeter()
                                || flow.reports()
                                        .onlyFindsFirstFrames(subject.variable().noun())
                                || flow.reports()
                                        .isOnlyReported(subject.variable().noun())))
                .limit(examination.designRun().operations() > HEAVY ? MOST_PROFILED / 4 : MOST_PROFILED)
                .toList();
        if (!differing.isEmpty()) {
            StepProfile profile = examination.profile(
                    examination.file,
                    differing.stream().map(Examination.Subject::variable).toList());
            for (int i = 0; i < differing.size(); i++) {
                explain(differing.get(i), i, profile);
            }
        }
        new PacingCauses(examination, flow, tolerance, suspects, unexplained)
                .find(terms.watch().isEmpty());
        if (suspects.isEmpty()) {
            suspects.addAll(copies);
        }
    }

    private void explain(Examination.Subject subject, int index, StepProfile profile) {
        int before = suspects.size();
        boolean isRestless = profile.isRestless(index);
        List<Site> writers = profile.writers(index).stream()
                .filter(number -> number != Trace.ENGINE)
                .map(flow.sites()::get)
                .filter(examination::isEveryFrame)
                .toList();
        boolean isReset = writers.stream()
                .anyMatch(site -> !Double.isNaN(profile.order(index, site.number()))
                        && !flow.accumulates(site, subject.variable().noun()));
        for (Site site : writers) {
            // A restless value is a fault only if it carries over, as a random walk does and a shake does not.
            if (!isInnocent(site)
                    && !(isTally(subject) && flow.oneOffs().endsSomething(site))
                    && (!isRestless || (!isReset && CodeShape.addsToItself(site.statement())))) {
                judge(site, subject, index, profile);
            }
        }
        boolean countsFrames = profile.isPerFrame(index, Trace.ENGINE)
                && NameHints.has(subject.variable().noun(), "frame");
        if (countsFrames) {
            flow.sites().stream()
                    .filter(site -> examination.has(site, Hazard.FRAME_COUNT)
                            && !flow.reports().onlyReports(site)
                            && !CodeShape.onlyCompares(site.expressions()))
                    .forEach(site -> accuse(site, Remedy.FRAME_COUNT, subject));
        }
        if (suspects.size() == before
                && !isRestless
                && !countsFrames
                && writers.stream().noneMatch(site -> examination.has(site, Hazard.FRAME_COUNT))
                && !isForcedTally(subject)
                && !(isTally(subject) && writers.stream().anyMatch(flow.oneOffs()::endsSomething))) {
            unexplained.add(subject);
        }
    }

    /** A bounce, a wrap or an event repeats only because something was guessed: a wall's place, or an answer that is held. */
    private boolean isInnocent(Site site) {
        boolean isFlipped = examination.staging().situation().flipped().stream()
                .anyMatch(question -> !question.equals(Guesses.FLOOR));
        return CodeShape.turnsRound(site.statement())
                || flow.oneOffs().wraps(site)
                || (isFlipped && flow.oneOffs().isEvent(site));
    }

    /** Judges one statement that changes a variable in every frame. */
    private void judge(Site site, Examination.Subject subject, int index, StepProfile profile) {
        boolean accumulates = flow.accumulates(site, subject.variable().noun());
        // A line that has dt can look per-frame by accident. Then the runs must bear it out.
        boolean hasDt = flow.hasFrameTime(accumulates ? List.of(site) : flow.slice(site));
        boolean isBorneOut =
                subject.gap() > LENIENCE * tolerance && (accumulates || subject.isOrderly(1.3, examination.rates));
        boolean isPerFrame =
                profile.isPerFrame(index, site.number()) && profile.keepsChanging(index) && (!hasDt || isBorneOut);
        boolean isMeantPerSecond = !isPerFrame
                || CodeShape.hasFrameTime(site.statement())
                || (!subject.isOrderly(1.8, examination.rates) && flow.hasFrameTime(flow.localSlice(site)));
        if (accumulates && isMeantPerSecond && dropsFraction(site, subject)) {
            accuse(site, Remedy.FRACTION, subject);
        } else if (isPerFrame && !(isForcedTally(subject) && flow.oneOffs().mayBeOneOff(site))) {
            Remedy remedy = profile.isRestless(index) && examination.has(site, Hazard.CHANCE)
                    ? Remedy.SPREAD
                    : Remedy.PER_SECOND;
            if (accumulates || !examination.has(site, Hazard.FRAME_COUNT)) {
                (accumulates ? suspects : copies).add(new Suspect(site, remedy, examination, subject, isGuess(site)));
            }
        } else if (accumulates && profile.isInverted(index, site.number()) && subject.isOrderly(2, examination.rates)) {
            accuse(site, Remedy.INVERTED, subject);
        }
    }

    private void accuse(Site site, Remedy remedy, Examination.Subject subject) {
        suspects.add(new Suspect(site, remedy, examination, subject, false));
    }

    /** A forced state can last where the real game would have ended it after one frame, as when a hit is scored. */
    private boolean isForcedTally(Examination.Subject subject) {
        return examination.isForced() && isTally(subject);
    }

    private boolean isTally(Examination.Subject subject) {
        return (flow.oneOffs().isTally(subject.variable().noun())
                        || subject.variable().last().equals("length"))
                && subject.outcome().reference().end() % 1 == 0;
    }

    private boolean dropsFraction(Site site, Examination.Subject subject) {
        List<Site> slice = flow.localSlice(site);
        Series slow = subject.outcome().at(Scenario.AT_30);
        return slice.stream().anyMatch(source -> examination.has(source, Hazard.FRACTION))
                && IntStream.rangeClosed(1, slow.frames())
                        .allMatch(frame -> (slow.at(frame) - slow.at(frame - 1)) % 1 == 0);
    }

    /** Whether the amount comes from an unknown function, or from a parameter that something outside the file passes. */
    private boolean isGuess(Site site) {
        Set<String> unknown = examination.designRun().guesses().named().keySet();
        List<Site> slice = flow.localSlice(site);
        List<String> passedIn = site.function().parameters().stream()
                .map(Expression.Parameter::name)
                .filter(unknown::contains)
                .toList();
        boolean hasGuess = slice.stream()
                .anyMatch(source -> callsUnknown(source)
                        || source.expressions().stream()
                                .anyMatch(
                                        expression -> passedIn.stream().anyMatch(name -> isFactor(expression, name))));
        // An amount that is made from a speed and no dt has none, whatever else goes into it.
        return hasGuess
                && (flow.hasFrameTime(slice)
                        || slice.stream()
                                .flatMap(source -> flow.names(source).stream())
                                .noneMatch(name -> NameHints.has(name, "speed lerp")));
    }

    /** A comprehension's steps are statements inside the one that has it. */
    private boolean callsUnknown(Site site) {
        boolean isSimple = site.statement() instanceof Stmt.Evaluate
                || site.statement() instanceof Stmt.Declare
                || site.statement().span().isEmpty();
        return examination.has(site, Hazard.GUESS)
                || (isSimple && flow.inside(site).stream().anyMatch(this::callsUnknown));
    }

    /** Whether a plain name is itself added or multiplied. */
    private static boolean isFactor(Expression expression, String name) {
        return expression.has(node -> (node instanceof Expression.Binary || node instanceof Expression.Assign)
                && node.children().stream()
                        .anyMatch(child -> child instanceof Expression.Name plain
                                && plain.name().equals(name)));
    }
}
