package dtlab.core.check.source;

import dtlab.core.check.compare.Scenario;
import dtlab.core.check.compare.Series;
import dtlab.core.check.repair.Remedy;
import dtlab.core.script.compile.Site;
import dtlab.core.script.flow.CodeFlow;
import dtlab.core.script.flow.CodeShape;
import dtlab.core.script.frame.Hazard;
import dtlab.core.script.play.Variable;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.vm.Trace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds why the runs of one {@link Examination} differ. */
final class Causes {
    private static final int MOST_PROFILED = 24;

    /** A run of more operations than this has fewer of its variables profiled. */
    private static final long HEAVY = 500_000;

    /** A timer is blamed for lost time only if it is due within this many slow frames; a longer one loses too little. */
    private static final int SHORT_TIMER = 3;

    /** What vanishes with shorter frames is allowed this many times the tolerance. */
    static final double LENIENCE = 3;

    final List<Suspect> suspects = new ArrayList<>();

    /** The variables that differ, that a player could notice, and that no statement explains. */
    final List<Examination.Subject> unexplained = new ArrayList<>();

    /** Those that only hold an amount per frame, a random shake or a count for a log. */
    final Set<Variable> excused = new HashSet<>();

    private final Examination examination;
    private final CodeFlow flow;
    private final double tolerance;
    private final List<Suspect> copies = new ArrayList<>();

    Causes(Examination examination, CodeFlow flow, Examination.Terms terms) {
        this.examination = examination;
        this.flow = flow;
        tolerance = terms.tolerance();
        var differing = new ArrayList<Examination.Subject>();
        for (Examination.Subject subject : examination.subjects()) {
            if (subject.gap() > tolerance
                    && terms.watch().isEmpty()
                    && (subject.outcome().isMeter()
                            || flow.onlyReports(subject.variable().noun()))) {
                excused.add(subject.variable());
            } else if (subject.gap() > tolerance
                    && differing.size()
                            < (examination.designRun().operations() > HEAVY ? MOST_PROFILED / 4 : MOST_PROFILED)) {
                differing.add(subject);
            }
        }
        if (!differing.isEmpty()) {
            StepProfile profile = examination.profile(
                    examination.file,
                    differing.stream().map(Examination.Subject::variable).toList());
            for (int i = 0; i < differing.size(); i++) {
                explain(differing.get(i), i, profile);
            }
        }
        for (Site site : flow.sites()) {
            if (examination.has(site, Hazard.PRESS_IN_STEP) && !unexplained.isEmpty() && losesPress(site)) {
                accuse(site, Remedy.LOST_PRESS, unexplained.get(0));
            } else if (examination.has(site, Hazard.LOST_MOVE)) {
                unexplained.stream()
                        .filter(subject -> subject.gap() > LENIENCE * tolerance
                                && NameHints.isPosition(subject.variable().noun()))
                        .findFirst()
                        .ifPresent(subject -> accuse(site, Remedy.LOST_MOVE, subject));
            } else if (examination.has(site, Hazard.SHORT_WAIT)
                    && suspects.isEmpty()
                    && !unexplained.isEmpty()
                    && stretches(site)) {
                accuse(site, Remedy.SHORT_WAIT, null);
            } else if (terms.watch().isEmpty()
                    && site.statement() instanceof Stmt.If choice
                    && examination.isEveryFrame(site)) {
                chance(site, choice);
                timer(site);
            }
        }
        if (suspects.isEmpty()) {
            suspects.addAll(copies);
        }
    }

    private void explain(Examination.Subject subject, int index, StepProfile profile) {
        int before = suspects.size();
        boolean isFlipped =
                examination.staging().situation().flipped().stream().anyMatch(question -> !question.equals("floor"));
        boolean isRestless = profile.isRestless(index);
        boolean isReset = profile.writers(index).stream()
                .anyMatch(number -> number != Trace.ENGINE
                        && examination.isEveryFrame(flow.sites().get(number))
                        && !Double.isNaN(profile.order(index, number))
                        && !flow.accumulates(
                                flow.sites().get(number), subject.variable().noun()));
        for (int number : profile.writers(index)) {
            if (number == Trace.ENGINE) {
                if (profile.isPerFrame(index, number)
                        && NameHints.has(subject.variable().noun(), "frame")) {
                    flow.sites().stream()
                            .filter(site -> examination.has(site, Hazard.FRAME_COUNT)
                                    && !flow.reports(site)
                                    && !CodeShape.onlyCompares(site.expressions()))
                            .forEach(site -> accuse(site, Remedy.FRAME_COUNT, subject));
                    isRestless = true;
                }
                continue;
            }
            Site site = flow.sites().get(number);
            boolean accumulates = flow.accumulates(site, subject.variable().noun());
            if (!examination.isEveryFrame(site)
                    || CodeShape.turnsRound(site.statement())
                    || flow.wraps(site)
                    || (!accumulates && examination.has(site, Hazard.FRAME_COUNT))
                    || (isFlipped && flow.isEvent(site))
                    || (isRestless && (isReset || !CodeShape.addsToItself(site.statement())))) {
                continue;
            }
            // A line that has dt, or that only copies, can look so by accident. Then the runs must bear it out.
            boolean needsOrder = accumulates ? flow.hasFrameTime(List.of(site)) : flow.hasFrameTime(flow.slice(site));
            boolean isPerFrame = profile.isPerFrame(index, number)
                    && profile.keepsChanging(index)
                    && (!needsOrder || subject.gap() > LENIENCE * tolerance)
                    && (accumulates || !needsOrder || subject.isOrderly(1.3, examination.rates));
            if (accumulates
                    && dropsFraction(site, subject)
                    && (!isPerFrame
                            || (!subject.isOrderly(1.8, examination.rates) && flow.hasFrameTime(flow.localSlice(site)))
                            || CodeShape.hasFrameTime(site.statement()))) {
                accuse(site, Remedy.FRACTION, subject);
            } else if (isPerFrame && !(isForcedTally(subject) && flow.mayBeOneOff(site))) {
                Remedy remedy = isRestless && examination.has(site, Hazard.CHANCE) ? Remedy.SPREAD : Remedy.PER_SECOND;
                (accumulates ? suspects : copies).add(new Suspect(site, remedy, examination, subject, isGuess(site)));
            } else if (accumulates && profile.order(index, number) < -0.6 && subject.isOrderly(2, examination.rates)) {
                accuse(site, Remedy.INVERTED, subject);
            }
        }
        if (suspects.size() == before) {
            if (isRestless) {
                excused.add(subject.variable());
            } else if (!isForcedTally(subject)) {
                unexplained.add(subject);
            }
        }
    }

    private void accuse(Site site, Remedy remedy, Examination.@Nullable Subject subject) {
        suspects.add(new Suspect(site, remedy, examination, subject, false));
    }

    /** A forced state can last where the real game would have ended it after one frame, as when a hit is scored. */
    private boolean isForcedTally(Examination.Subject subject) {
        return examination.isForced()
                && (flow.isTally(subject.variable().noun())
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
        for (Site source : flow.localSlice(site)) {
            boolean hasGuess = examination.has(source, Hazard.GUESS)
                    || site.function().parameters().stream()
                            .anyMatch(parameter -> unknown.contains(parameter.name())
                                    && source.expressions().stream()
                                            .anyMatch(expression -> isFactor(expression, parameter.name())));
            if (hasGuess && flow.names(source).stream().noneMatch(name -> NameHints.has(name, "speed lerp"))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a plain name is itself added or multiplied. */
    private static boolean isFactor(Expression expression, String name) {
        return expression.has(node -> (node instanceof Expression.Binary || node instanceof Expression.Assign)
                && node.children().stream()
                        .anyMatch(child -> child instanceof Expression.Name plain
                                && plain.name().equals(name)));
    }

    /** Whether what depends on the press runs more often at one rate than at another. */
    private boolean losesPress(Site site) {
        return !(site.statement() instanceof Stmt.If)
                || flow.sites().stream()
                        .filter(inner -> site.equals(inner.parent()))
                        .anyMatch(inner -> examination.samples.stream()
                                        .map(sample -> sample.trace().runs(inner.number()))
                                        .distinct()
                                        .count()
                                > 1);
    }

    /** A chance that is rolled in every frame, and that no time enters. A rare one may never come up in a short run. */
    private void chance(Site site, Stmt.If choice) {
        List<Site> slice = flow.localSlice(site);
        boolean isRolled = slice.stream()
                .anyMatch(source -> examination.has(source, Hazard.CHANCE)
                        && examination.fastest().streak(source.number()) >= 10
                        && (source.equals(site) || holdsDraw(source, site)));
        boolean isPlainRoll =
                choice.test().has(node -> node instanceof Expression.Binary test && CodeShape.isUnitDraw(test.left()));
        boolean isTimed = flow.hasFrameTime(slice)
                || (!isPlainRoll
                        && slice.stream()
                                .flatMap(source -> flow.names(source).stream())
                                .anyMatch(name -> NameHints.has(name, "time")));
        if (isRolled
                && !isTimed
                && choice.otherwise() == null
                && examination.rateGap(site) > 0.4
                && !flow.reports(site)
                && !hasRareGuard(site)) {
            accuse(site, Remedy.CHANCE, null);
        }
    }

    /** Whether a statement only keeps a draw in a plain variable, which a test reads. */
    private boolean holdsDraw(Site source, Site test) {
        return CodeShape.target(source.statement()) instanceof Expression.Name name
                && test.expressions()
                        .get(0)
                        .has(node -> node instanceof Expression.Binary comparison
                                && !comparison.operator().isSum()
                                && !comparison.operator().isProduct()
                                && comparison.left() instanceof Expression.Name read
                                && read.name().equals(name.name()))
                && !CodeShape.updatesItself(source.statement());
    }

    /** Whether the draw is behind an {@code and} whose other side is an event. */
    private boolean hasRareGuard(Site site) {
        return site.statement() instanceof Stmt.If choice
                && CodeShape.bare(choice.test()) instanceof Expression.Binary both
                && both.operator() == Operator.AND
                && flow.names(site).stream().anyMatch(NameHints::isEvent);
    }

    /** Whether a statement is paced by a short timer, whose period grows in slow frames. */
    private boolean stretches(Site site) {
        double fast = examination.samples.get(Scenario.AT_144).period(site);
        double slow = examination.samples.get(Scenario.AT_30).period(site);
        boolean isPaced = fast > 1.2 / examination.rates.fast() && examination.runs(site, Scenario.AT_30) >= 4;
        return isPaced && fast < SHORT_TIMER / 30.0 - 1e-6 && slow > fast * (1 + LENIENCE * tolerance);
    }

    /** A short timer whose test resets it, and whose period then stretches in slow frames. */
    private void timer(Site test) {
        for (Site site : flow.sites()) {
            Expression target = test.equals(site.parent()) ? CodeShape.target(site.statement()) : null;
            if (target != null
                    && flow.names(test).contains(CodeShape.noun(target))
                    && NameHints.has(
                            CodeShape.noun(target),
                            "time tick elapsed last next cool accum delay count acc clock dt")) {

                boolean countsFrames = suspects.stream()
                        .anyMatch(other -> other.subject() != null
                                && other.subject().variable().noun().equals(CodeShape.noun(target)));
                if (stretches(site) && !countsFrames && !flow.reports(test)) {
                    accuse(
                            site,
                            CodeShape.updatesItself(site.statement()) ? Remedy.ONCE_A_FRAME : Remedy.REMAINDER,
                            null);
                }
            }
        }
    }
}
