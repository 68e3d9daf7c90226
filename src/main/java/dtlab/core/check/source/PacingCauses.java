package dtlab.core.check.source;

import dtlab.core.check.compare.Scenario;
import dtlab.core.check.repair.Remedy;
import dtlab.core.script.compile.Site;
import dtlab.core.script.flow.CodeFlow;
import dtlab.core.script.flow.CodeShape;
import dtlab.core.script.frame.Hazard;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.NameHints;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the faults that lie in when or how often a statement runs: chances, short timers, and what a fixed step loses.
 *
 * @param suspects those found so far, which it adds to
 * @param unexplained the variables that differ without a cause so far
 */
record PacingCauses(
        Examination examination,
        CodeFlow flow,
        double tolerance,
        List<Suspect> suspects,
        List<Examination.Subject> unexplained) {
    /** A timer is blamed for lost time only if it is due within this many frames at 30 FPS; a longer one loses too little. */
    private static final int SHORT_TIMER = 3;

    /** A chance or a timer names no variable, so it counts only if the check {@code watchesAll}. */
    void find(boolean watchesAll) {
        for (Site site : flow.sites()) {
            if (examination.has(site, Hazard.PRESS_IN_STEP) && !unexplained.isEmpty() && losesPress(site)) {
                accuse(site, Remedy.LOST_PRESS, unexplained.get(0));
            } else if (examination.has(site, Hazard.LOST_MOVE)) {
                unexplained.stream()
                        .filter(subject -> subject.gap() > Causes.LENIENCE * tolerance
                                && NameHints.isPosition(subject.variable().noun()))
                        .findFirst()
                        .ifPresent(subject -> accuse(site, Remedy.LOST_MOVE, subject));
            } else if (examination.has(site, Hazard.SHORT_WAIT)
                    && suspects.isEmpty()
                    && !unexplained.isEmpty()
                    && stretches(site)) {
                accuse(site, Remedy.SHORT_WAIT, null);
            } else if (watchesAll && site.statement() instanceof Stmt.If choice && examination.isEveryFrame(site)) {
                chance(site, choice);
                timer(site);
            }
        }
    }

    private void accuse(Site site, Remedy remedy, Examination.@Nullable Subject subject) {
        suspects.add(new Suspect(site, remedy, examination, subject, false));
    }

    /** Whether what depends on the press runs more often at one rate than at another. */
    private boolean losesPress(Site site) {
        return !(site.statement() instanceof Stmt.If)
                || flow.inside(site).stream()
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
                && !flow.reports().onlyReports(site)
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
        return isPaced && fast < SHORT_TIMER / 30.0 - 1e-6 && slow > fast * (1 + Causes.LENIENCE * tolerance);
    }

    /** A short timer whose test resets it, and whose period then stretches in slow frames. */
    private void timer(Site test) {
        for (Site site : flow.inside(test)) {
            Expression target = CodeShape.target(site.statement());
            if (target != null
                    && flow.names(test).contains(CodeShape.noun(target))
                    && NameHints.has(
                            CodeShape.noun(target),
                            "time tick elapsed last next cool accum delay count acc clock dt")) {

                boolean countsFrames = suspects.stream()
                        .anyMatch(other -> other.subject() != null
                                && other.subject().variable().noun().equals(CodeShape.noun(target)));
                if (stretches(site) && !countsFrames && !flow.reports().onlyReports(test)) {
                    accuse(
                            site,
                            CodeShape.updatesItself(site.statement()) ? Remedy.ONCE_A_FRAME : Remedy.REMAINDER,
                            null);
                }
            }
        }
    }
}
