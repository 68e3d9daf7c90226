package dtlab.core.check.source;

import dtlab.core.check.compare.Outcome;
import dtlab.core.check.compare.Scenario;
import dtlab.core.check.compare.Series;
import dtlab.core.check.repair.Remedy;
import dtlab.core.check.repair.RepairSearch;
import dtlab.core.script.compile.Site;
import dtlab.core.script.engine.TextEdit;
import dtlab.core.script.flow.CodeFlow;
import dtlab.core.script.flow.CodeShape;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.NameHints;
import dtlab.core.text.InputError;
import dtlab.core.text.Strings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * Tries cures on a script's suspects, one after another. A cure is kept if the statement then scales with dt, and the run at
 * the design rate is as before. That also tells the guilty line from those that only pass its effect on.
 */
public final class Mender {
    /** The cures that are run, in all. */
    private static final int MOST_TRIALS = 80;

    /** And the operations that they may take, reckoned from the original's run at the design rate. */
    private static final long EFFORT = 40_000_000;

    /** A line to blame, and the variable that goes wrong. */
    public record Blame(Site site, Remedy remedy, String variable, boolean isCured) {}

    private final Diagnosis diagnosis;
    private final ScriptFile file;
    private final CodeFlow flow;
    private final Prescriptions prescriptions;
    private final Runnable heartbeat;
    private final List<Blame> blames = new ArrayList<>();
    private final List<Diagnosis.Gap> explained = new ArrayList<>();
    private List<TextEdit> edits = List.of();
    private ScriptFile patched;
    private int trials;
    private long spent;

    public Mender(Diagnosis diagnosis, Runnable heartbeat) {
        this.diagnosis = diagnosis;
        this.heartbeat = heartbeat;
        file = diagnosis.file();
        flow = diagnosis.flow();
        prescriptions = new Prescriptions(file, flow);
        patched = file;
        var left = new ArrayList<Suspect>();
        for (Suspect suspect : diagnosis.suspects()) {
            if (!isGone(suspect, patched, edits) && !mend(suspect)) {
                left.add(suspect);
            }
        }
        for (Suspect suspect : left) {
            if (!isGone(suspect, patched, edits)) {
                blames.add(uncured(suspect));
            }
        }
        for (Diagnosis.Gap gap : diagnosis.orderly()) {
            if ((!edits.isEmpty() && agrees(gap, patched)) || mend(gap)) {
                explained.add(gap);
            }
        }
    }

    private Blame uncured(Suspect suspect) {
        String variable = nameOf(suspect);
        return prescriptions
                .constantDt(suspect)
                .map(site -> new Blame(site, Remedy.CONSTANT_DT, variable, false))
                .or(() -> prescriptions
                        .byForm(suspect)
                        .map(form -> new Blame(form.site(), form.remedy(), variable, false)))
                .orElse(new Blame(suspect.site(), suspect.remedy(), variable, false));
    }

    private boolean mend(Suspect suspect) {
        for (Cures.Cure cure : prescriptions.of(suspect)) {
            if (adopt(
                    cure,
                    suspect.examination(),
                    nameOf(suspect),
                    (version, all) -> suspect.remedy() != Remedy.PER_SECOND || isGone(suspect, version, all))) {
                return true;
            }
        }
        return false;
    }

    private static String nameOf(Suspect suspect) {
        Expression target = CodeShape.target(suspect.site().statement());
        return suspect.subject() != null ? suspect.subject().outcome().name() : target == null ? "" : target.dotted();
    }

    /** A variable that differs though nothing acts once a frame has a dt too many somewhere. */
    private boolean mend(Diagnosis.Gap gap) {
        Examination examination = gap.examination();
        var timed = new TimeCures(file, examination.rates.design());
        String noun = gap.subject().variable().noun();
        List<Site> ran = flow.sites().stream()
                .filter(site -> examination.runs(site, Scenario.AT_60) > 0)
                .sorted(Comparator.comparing(site -> !flow.names(site).contains(noun)))
                .toList();
        for (double units : new double[] {1, 1000}) {
            for (Site site : ran) {
                for (Cures.Cure cure : timed.extraDt(site, units)) {
                    if (adopt(
                            cure,
                            examination,
                            gap.subject().outcome().name(),
                            (version, all) -> agrees(gap, version))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean adopt(
            Cures.Cure cure, Examination examination, String variable, BiPredicate<ScriptFile, List<TextEdit>> helps) {
        var all = new ArrayList<>(edits);
        all.addAll(cure.edits());
        spent += 2 * examination.designRun().operations();
        Optional<ScriptFile> version = ++trials > MOST_TRIALS || spent > EFFORT || edits.containsAll(cure.edits())
                ? Optional.empty()
                : file.edited(all);
        heartbeat.run();
        try {
            if (version.isEmpty()
                    || !helps.test(version.get(), all)
                    || !keepsDesign(examination, version.get(), cure.remedy())) {
                return false;
            }
        } catch (InputError runaway) {
            return false;
        }
        edits = all;
        patched = version.get();
        blames.add(new Blame(cure.site(), cure.remedy(), variable, true));
        return true;
    }

    /** Whether a statement that acted once a frame no longer does in a version. */
    private boolean isGone(Suspect suspect, ScriptFile version, List<TextEdit> made) {
        if (made.isEmpty() || suspect.subject() == null || suspect.remedy() != Remedy.PER_SECOND) {
            return blames.stream()
                    .anyMatch(blame -> blame.site().equals(suspect.site()) && suspect.remedy() != Remedy.PER_SECOND);
        }
        int moved = moved(suspect.site(), made);
        StepProfile profile =
                suspect.examination().profile(version, List.of(suspect.subject().variable()));
        return version.compiled().sites().stream()
                .filter(site -> site.statement().span().start() == moved)
                .map(site -> profile.order(0, site.number()))
                .allMatch(order -> Double.isNaN(order) || (order > 0.8 && order < 1.7));
    }

    /** Where a statement starts once edits are made. */
    private static int moved(Site site, List<TextEdit> made) {
        int start = site.statement().span().start();
        return start
                + made.stream()
                        .distinct()
                        .filter(edit -> edit.end() <= start)
                        .mapToInt(edit -> edit.text().length() - (edit.end() - edit.start()))
                        .sum();
    }

    /** Whether the gap has closed, but for what a timer or a step's own error may leave. */
    private boolean agrees(Diagnosis.Gap gap, ScriptFile version) {
        Rates rates = gap.examination().rates;
        Series fast =
                gap.examination().rerun(version, rates.fast(), gap.subject().variable());
        Series slow =
                gap.examination().rerun(version, rates.slow(), gap.subject().variable());
        double tolerance = diagnosis.terms().tolerance();
        Outcome outcome = Outcome.allowingLag("", List.of(slow), fast, tolerance);
        return outcome.moves()
                && outcome.gap()
                        <= Math.max(Causes.LENIENCE * tolerance, gap.subject().gap() / 3);
    }

    /** Only places are held to it where a timer is cured, since the timer itself then runs at another phase. */
    private static boolean keepsDesign(Examination examination, ScriptFile version, Remedy remedy) {
        List<Examination.Subject> subjects = examination.subjects().stream()
                .filter(subject -> remedy != Remedy.REMAINDER
                        || NameHints.isVisible(subject.variable().noun()))
                .toList();
        var now = new Sample(
                version,
                examination.staging(),
                examination.steady(examination.rates.design()),
                subjects.stream().map(Examination.Subject::variable).toList());
        for (int i = 0; i < subjects.size(); i++) {
            Series was = subjects.get(i).outcome().at(Scenario.AT_60);
            if (was.range(0) > 0
                    && Outcome.allowingLag("", List.of(now.series(i)), was, RepairSearch.KEPT)
                                    .gap()
                            > RepairSearch.KEPT) {
                return false;
            }
        }
        return true;
    }

    /** In the order in which they were found. */
    public List<Blame> blames() {
        return blames;
    }

    /** Those of the diagnosis's orderly gaps that a cure has closed. */
    public List<Diagnosis.Gap> explained() {
        return explained;
    }

    /** The file with every cure, if all that is blamed has one. It is only a candidate until it has passed the whole check. */
    public Optional<ScriptFile> patched() {
        return Optional.of(patched)
                .filter(version -> !blames.isEmpty() && blames.stream().allMatch(Blame::isCured));
    }

    /** Whether a version plays as the original does at the design rate, in every staging. */
    public boolean keepsDesign(ScriptFile version) {
        Remedy loosest = blames.stream().anyMatch(blame -> blame.remedy() == Remedy.REMAINDER)
                ? Remedy.REMAINDER
                : Remedy.PER_SECOND;
        return diagnosis.examinations().stream().allMatch(examination -> keepsDesign(examination, version, loosest));
    }

    /** The text of a statement's line once the cures are made. */
    public String curedLine(Site site) {
        int moved = moved(site, edits);
        String source = patched.source();
        return Strings.lines(source.substring(source.lastIndexOf('\n', moved) + 1))
                .findFirst()
                .orElse("")
                .strip();
    }
}
