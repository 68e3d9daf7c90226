package dtlab.core.check.source;

import dtlab.core.check.compare.Outcome;
import dtlab.core.check.compare.Scenario;
import dtlab.core.check.compare.Series;
import dtlab.core.check.repair.Remedy;
import dtlab.core.check.repair.RepairSearch;
import dtlab.core.script.compile.Site;
import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.TextEdit;
import dtlab.core.script.flow.CodeFlow;
import dtlab.core.script.flow.CodeShape;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Variable;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.value.NameHints;
import dtlab.core.text.InputError;
import dtlab.core.text.Strings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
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

    private boolean mend(Suspect suspect) {
        for (Cures.Cure cure : cures(suspect)) {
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

    private List<Cures.Cure> cures(Suspect suspect) {
        int fps = suspect.examination().rates.design();
        var timed = new TimeCures(file, fps);
        Site site = suspect.site();
        var cures = new ArrayList<Cures.Cure>();
        switch (suspect.remedy()) {
            case CHANCE -> frameTimes(site).forEach(dt -> cures.addAll(new Cures(file, site, fps, dt).chance()));
            case REMAINDER ->
                cures.addAll(timed.remainder(
                        site, suspect.examination().samples.get(Scenario.AT_60).period(site)));
            case FRACTION ->
                timed.fraction(site, 1).forEach(plain -> cures.addAll(timed.fraction(site, speedKept(suspect, plain))));
            case PER_SECOND -> {
                if (flow.hasFrameTime(flow.slice(site))) {
                    flow.sites().forEach(other -> cures.addAll(timed.clamp(other)));
                }
                for (Site source : flow.slice(site)) {
                    Expression target = CodeShape.target(source.statement());
                    String noun = target == null ? "" : CodeShape.noun(target);
                    boolean counts = target != null
                            && suspect.subject() != null
                            && suspect.subject().outcome().reference().end() % 1 == 0
                            && timed.needsWholeNumbers(noun);
                    for (FrameTimeCode dt : counts || suspect.examination().runs(source, Scenario.AT_60) == 0
                            ? List.<FrameTimeCode>of()
                            : frameTimes(source)) {
                        var setup = new ArrayList<>(dt.setup());
                        setup.addAll(timed.floatDeclaration(noun));
                        setup.addAll(file.engine().keepFractions(place(source)));
                        cures.addAll(new Cures(file, source, fps, new FrameTimeCode(dt.seconds(), setup)).perFrame());
                    }
                }
                // A factor on an earlier line scales an amount, unless the line only hands a value back.
                boolean pushes = CodeShape.call(site.statement()) != null
                        && CodeShape.names(site.statement()).stream()
                                .noneMatch(name -> NameHints.fold(name).startsWith("set"));
                cures.removeIf(cure ->
                        pushes && cure.remedy() == Remedy.DECAY && !cure.site().equals(site));
                cures.sort(Comparator.comparing(cure -> cure.remedy() == Remedy.PER_SECOND));
            }
            default -> {}
        }
        return cures;
    }

    private FixPlace place(Site site) {
        return new FixPlace(file.source(), file.compiled().tree(), site.function(), site.statement());
    }

    private List<FrameTimeCode> frameTimes(Site site) {
        return file.engine().frameTime(place(site));
    }

    /** The share of the cured speed that rounding let through at the design rate. */
    private double speedKept(Suspect suspect, Cures.Cure cure) {
        Examination.Subject subject = Objects.requireNonNull(suspect.subject());
        Examination examination = suspect.examination();
        double share = version(cure.edits())
                .map(version -> subject.outcome().at(Scenario.AT_60).activity()
                        / sample(examination, version, examination.rates.design(), subject.variable())
                                .activity())
                .orElse(1.0);
        return share > 0.01 && share < 100 ? share : 1;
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
                : version(all);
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

    private Optional<ScriptFile> version(List<TextEdit> all) {
        try {
            return TextEdit.apply(file.source(), all).map(file::withSource);
        } catch (InputError noLongerParses) {
            return Optional.empty();
        }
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

    private static Series sample(Examination examination, ScriptFile version, int fps, Variable variable) {
        return new Sample(version, examination.staging(), examination.steady(fps), List.of(variable)).series(0);
    }

    /** Whether the gap has closed, but for what a timer or a step's own error may leave. */
    private boolean agrees(Diagnosis.Gap gap, ScriptFile version) {
        Rates rates = gap.examination().rates;
        Series fast =
                sample(gap.examination(), version, rates.fast(), gap.subject().variable());
        Series slow =
                sample(gap.examination(), version, rates.slow(), gap.subject().variable());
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

    /** With no cure to tell, the first statement of the slice that has the form of a bug is blamed. */
    private Blame uncured(Suspect suspect) {
        if (suspect.remedy() == Remedy.PER_SECOND) {
            for (Site source : flow.localSlice(suspect.site())) {
                List<Cures.Cure> forms = new Cures(file, source, 1, FrameTimeCode.of("")).perFrame();
                Expression.Call call = CodeShape.call(source.statement());
                boolean onlySets = call != null
                        && NameHints.fold(call.callee().lastName()).startsWith("set")
                        && call.arguments().stream()
                                .noneMatch(argument -> argument.has(Expression.Binary.class::isInstance));
                if (!forms.isEmpty() && !onlySets) {
                    return new Blame(source, forms.get(0).remedy(), nameOf(suspect), false);
                }
            }
        }
        return new Blame(suspect.site(), suspect.remedy(), nameOf(suspect), false);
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
