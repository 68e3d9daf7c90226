package dtlab.core.check.source;

import dtlab.core.check.compare.Scenario;
import dtlab.core.script.compile.Site;
import dtlab.core.script.flow.CodeFlow;
import dtlab.core.script.frame.Hazard;
import dtlab.core.script.play.Exploration;
import dtlab.core.script.play.KeyHold;
import dtlab.core.script.play.Rehearsal;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Staging;
import dtlab.core.script.play.Variable;
import dtlab.core.script.value.Guesses;
import dtlab.core.script.vm.Trace;
import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What all the ways of playing a script show together. */
public final class Diagnosis {
    /** A variable that goes this many times as far with each doubling of the rate, or of the frame, differs for a reason. */
    private static final double ORDERLY = 1.4;

    /** The operations for all comparisons together: a second or two. Stagings beyond them count as not run. */
    private static final long EFFORT = 40_000_000;

    /** A comparison has about this many times the frames of a rehearsal. */
    private static final int COMPARISON = 10;

    /** So many of the fastest frames in a row show that no fixed step paces a statement. At the design rate, one could. */
    private static final int EVERY_FRAME = 10;

    /** A variable that differs in one staging. */
    public record Gap(Examination examination, Examination.Subject subject) {}

    private final ScriptFile file;
    private final Exploration exploration;
    private final Examination.Terms terms;
    private final List<Examination> examinations = new ArrayList<>();
    private final List<Suspect> suspects = new ArrayList<>();
    private final List<Gap> orderly = new ArrayList<>();
    private final List<Gap> loose = new ArrayList<>();
    private final List<Gap> agreeing = new ArrayList<>();
    private final List<Rehearsal> stagings = new ArrayList<>();

    /** The sites that have run. */
    private final BitSet ran = new BitSet();

    /** What earlier stagings have had: variables that keep changing, keys, and the sites of {@link #isTelling}. */
    private final Set<Object> compared = new HashSet<>();

    private final List<Site> unrun;
    private final List<Site> untried;

    /** The most frames in a row in which each site has run at the fastest rate. */
    private final int[] streaks;

    private long spent;

    /** Fails with an {@link InputError} if the script cannot run as it is given. */
    public Diagnosis(ScriptFile file, Staging given, double seconds, Examination.Terms terms, Runnable heartbeat) {
        this(file, given, seconds, terms, heartbeat, List.of());
    }

    /** {@code earlier} are the {@link #stagings} of the version that this one is a fix of. */
    public Diagnosis(
            ScriptFile file,
            Staging given,
            double seconds,
            Examination.Terms terms,
            Runnable heartbeat,
            List<Rehearsal> earlier) {
        this.file = file;
        this.terms = terms;
        exploration = new Exploration(file, given, seconds, heartbeat, earlier);
        for (Rehearsal rehearsal : exploration.rehearsals()) {
            heartbeat.run();
            examine(rehearsal.staging, rehearsal.seconds, rehearsal.trace(), heartbeat);
            if (given.keys().isEmpty()
                    && !rehearsal.staging.keys().isEmpty()
                    && flow().sites().stream()
                            .anyMatch(site -> rehearsal.trace().has(site.number(), Hazard.PRESS_IN_STEP))) {
                // A third of a second later, the press falls between two ticks of 20 ms at 144 FPS.
                List<KeyHold> later = rehearsal.staging.keys().stream()
                        .map(hold -> new KeyHold(hold.key(), hold.from() + Situation.MOMENT, hold.until()))
                        .toList();
                examine(
                        new Staging(rehearsal.staging.situation(), later),
                        rehearsal.seconds,
                        rehearsal.trace(),
                        heartbeat);
            }
        }
        streaks = flow().sites().stream()
                .mapToInt(site -> examinations.stream()
                        .mapToInt(each -> Math.min(
                                each.fastest().streak(site.number()), each.isSettled ? EVERY_FRAME - 1 : EVERY_FRAME))
                        .max()
                        .orElse(0))
                .toArray();
        unrun = flow().sites().stream().filter(site -> !ran.get(site.number())).toList();
        Set<Site> callers = Set.copyOf(unrun);
        // A function that only a nudge has called, once, is as good as unrun.
        untried = flow().sites().stream()
                .filter(site -> callers.contains(site) || (streaks[site.number()] <= 1 && longestStreak(site) <= 1))
                .filter(site -> flow().oneOffs().couldDepend(site) && isCalledEachFrame(site, callers, 2))
                .toList();
    }

    /** Whether a staging has anything that no earlier one had, and that could differ between frame rates. */
    private boolean isNew(Rehearsal rehearsal) {
        int before = compared.size();
        flow().sites().stream()
                .filter(site -> isTelling(site, rehearsal.trace()))
                .forEach(compared::add);
        if (!stagings.isEmpty() && rehearsal.seconds > stagings.get(0).seconds) {
            // A longer run is for the lines that only it reaches, and for what they set moving.
            List<Variable> late = rehearsal.seen().stream()
                    .filter(Rehearsal.Seen::keepsChanging)
                    .map(seen -> seen.variable)
                    .toList();
            return compared.size() > before || !compared.containsAll(late);
        }
        // A line that runs for long shows more than it did in a few frames.
        flow().sites().stream()
                .filter(site -> rehearsal.trace().streak(site.number()) > 20)
                .forEach(site -> compared.add(site.number()));
        compared.addAll(rehearsal.staging.keys());
        rehearsal.seen().stream().filter(Rehearsal.Seen::keepsChanging).forEach(seen -> compared.add(seen.variable));
        return compared.size() > before || stagings.isEmpty();
    }

    /** A statement that runs once or twice and does not use dt does the same at every rate. */
    private boolean isTelling(Site site, Trace trace) {
        return trace.frames(site.number()) > 2
                || (trace.frames(site.number()) > 0 && flow().hasFrameTime(List.of(site)));
    }

    private void examine(Staging staging, double seconds, Trace scouted, Runnable heartbeat) {
        if (spent > EFFORT) {
            return;
        }
        Examination examination;
        Causes causes;
        try {
            var rehearsal = new Rehearsal(file, staging, seconds, true);
            spent += rehearsal.play().run().operations();
            boolean isNew = isNew(rehearsal);
            if (isNew
                    && !examinations.isEmpty()
                    && spent + COMPARISON * rehearsal.play().run().operations() > EFFORT) {
                return;
            }
            note(staging, scouted);
            note(staging, rehearsal.trace());
            stagings.add(rehearsal);
            if (!isNew) {
                return;
            }
            examination = new Examination(file, rehearsal, terms, examinations.isEmpty(), heartbeat);
            causes = new Causes(examination, flow(), terms);
        } catch (InputError runaway) {
            if (examinations.isEmpty()) {
                throw runaway;
            }
            spent += EFFORT / 8;
            return;
        }
        examinations.add(examination);
        for (Sample sample : examination.samples) {
            spent += sample.run().operations();
            note(staging, sample.trace());
        }
        for (Suspect suspect : causes.suspects) {
            if (suspects.stream()
                    .noneMatch(known ->
                            known.site().equals(suspect.site()) && nameOf(known).equals(nameOf(suspect)))) {
                suspects.add(suspect);
            }
        }
        for (Examination.Subject subject : examination.subjects()) {
            var gap = new Gap(examination, subject);
            if (causes.unexplained.stream().anyMatch(each -> each.variable().equals(subject.variable()))) {
                boolean stalls = subject.outcome().worstRun() > Scenario.AT_144;
                boolean hasOrder = subject.isOrderly(ORDERLY, examination.rates)
                        && !subject.variable().isInList()
                        && subject.outcome().gap() > Causes.LENIENCE * terms.tolerance()
                        && subject.isSustained();
                (causes.suspects.isEmpty() && (hasOrder || stalls) ? orderly : loose).add(gap);
            } else if (subject.gap() <= terms.tolerance()) {
                agreeing.add(gap);
            }
        }
    }

    /** Things that are put close by often meet at once, and what ran only in that frame has shown nothing. */
    private void note(Staging staging, Trace trace) {
        boolean isNearby = staging.situation().flipped().contains(Guesses.NEARBY);
        for (int site = 0; site < flow().sites().size(); site++) {
            if (isNearby ? trace.streak(site) > 2 : trace.runs(site) > 0) {
                ran.set(site);
            }
        }
    }

    private static String nameOf(Suspect suspect) {
        return suspect.subject() == null ? "" : suspect.subject().outcome().name();
    }

    public ScriptFile file() {
        return file;
    }

    public CodeFlow flow() {
        return exploration.flow();
    }

    Examination.Terms terms() {
        return terms;
    }

    /** The plain staging's is the first. */
    public List<Examination> examinations() {
        return examinations;
    }

    /** Every staging that was played, compared or not. */
    public List<Rehearsal> stagings() {
        return stagings;
    }

    /** Those whose evidence rests on no guess. */
    public List<Suspect> suspects() {
        return suspects.stream().filter(suspect -> !suspect.isGuess()).toList();
    }

    public List<Suspect> guesses() {
        return suspects.stream().filter(Suspect::isGuess).toList();
    }

    /** Variables that differ in step with the frame rate, though no statement acts once a frame. */
    public List<Gap> orderly() {
        return orderly;
    }

    /** Variables whose runs part with no such order, as after a bounce that comes a frame later. */
    public List<Gap> loose() {
        return loose;
    }

    /** Variables that move and agree within the tolerance. */
    public List<Gap> agreeing() {
        return agreeing;
    }

    /** The statements that ran in no staging. */
    public List<Site> unrun() {
        return unrun;
    }

    /** The statements that could depend on the frame rate, and could not be made to run in every frame. */
    public List<Site> untried() {
        return untried;
    }

    /** Among the statements of its function. */
    private int longestStreak(Site site) {
        return flow().function(site).stream()
                .mapToInt(other -> streaks[other.number()])
                .max()
                .orElse(0);
    }

    /** Whether its function runs in every frame, or is named in one that does and has not been reached. */
    private boolean isCalledEachFrame(Site site, Set<Site> callers, int hops) {
        int streak = longestStreak(site);
        String name = site.function().name();
        return streak >= EVERY_FRAME
                || (streak <= 1
                        && hops > 0
                        && !name.isEmpty()
                        && flow().naming(name).stream()
                                .filter(callers::contains)
                                .limit(4)
                                .anyMatch(caller -> !flow().oneOffs().isEvent(caller)
                                        && isCalledEachFrame(caller, callers, hops - 1)));
    }

    /** Whether the engine found anything to call in each frame or step. */
    public boolean isDriven() {
        return examinations.stream()
                .anyMatch(examination -> examination.designRun().engine().drivesAnything());
    }
}
