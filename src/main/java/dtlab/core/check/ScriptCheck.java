package dtlab.core.check;

import dtlab.core.check.source.Diagnosis;
import dtlab.core.check.source.Examination;
import dtlab.core.check.source.Mender;
import dtlab.core.check.source.Suspect;
import dtlab.core.experiment.Progress;
import dtlab.core.script.compile.Site;
import dtlab.core.script.play.Rehearsal;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Showcase;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Staging;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives an engine script its verdict, its guilty lines and its fix. */
public final class ScriptCheck {
    /** A fix may bring further bugs to light, and is mended again at most this often. */
    private static final int MOST_ROUNDS = 3;

    /** The longest run, in seconds. */
    static final double LONGEST = 120;

    private final Staging given;
    private final CheckOptions options;
    private final Runnable heartbeat;
    private final Diagnosis diagnosis;
    private final Mender mender;

    private ScriptCheck(
            ScriptFile file, Staging given, CheckOptions options, Runnable heartbeat, List<Rehearsal> earlier) {
        this.given = given;
        this.options = options;
        this.heartbeat = heartbeat;
        var terms = new Examination.Terms(options.watch(), options.tolerance(), options.stall());
        diagnosis = new Diagnosis(
                file, given, Math.max(options.duration(), CheckOptions.SHORTEST), terms, heartbeat, earlier);
        mender = new Mender(diagnosis, heartbeat);
    }

    /** {@code given} has the user's fields, and keys in place of the automatic ones. A script that does not end gives {@link Verdict#ERROR}. */
    public static CheckResult of(ScriptFile file, Staging given, CheckOptions options, Progress progress) {
        CheckResult result;
        try {
            if (options.duration() > LONGEST) {
                throw new InputError("script.check.duration", LONGEST);
            }
            result = new ScriptCheck(file, given, options, heartbeat(progress), List.of()).result();
        } catch (InputError e) {
            result = CheckResult.of(e, file.language().name(), file.engine().name());
        }
        progress.report(1);
        return result;
    }

    /** Whether a result says only that the script has no code that runs in each frame. */
    public static boolean isIdle(CheckResult result) {
        return result.explanation().stream()
                .anyMatch(
                        line -> line instanceof Message message && message.key().equals("script.check.idle"));
    }

    /** A verdict, and how to show the script: as it was played when the check saw it differ, if it did. */
    public record Shown(CheckResult result, Showcase showcase) {}

    /** Fails if the script cannot run. */
    public static Shown shown(ScriptFile file, Map<String, Object> fields, Progress progress) {
        var check = new ScriptCheck(
                file,
                Staging.PLAIN.with(Situation.PLAIN.withFields(fields)),
                CheckOptions.DEFAULT,
                heartbeat(progress),
                List.of());
        return new Shown(check.result(), check.showcase(file, fields));
    }

    private static Runnable heartbeat(Progress progress) {
        int[] beats = {0};
        return () -> progress.report(1 - 40.0 / (40 + beats[0]++));
    }

    private Showcase showcase(ScriptFile file, Map<String, Object> fields) {
        return Stream.concat(
                        diagnosis.suspects().stream().map(Suspect::examination),
                        diagnosis.orderly().stream().map(Diagnosis.Gap::examination))
                .findFirst()
                .map(seen -> Showcase.of(file, seen.staging(), seen.seconds()))
                .orElseGet(() -> Showcase.of(file, fields));
    }

    /** An orderly difference without a line is an accusation only if nothing was guessed or forced to reach it. */
    private List<Diagnosis.Gap> proven() {
        return diagnosis.orderly().stream()
                .filter(gap ->
                        mender.explained().contains(gap) || gap.examination().isSure())
                .toList();
    }

    private Verdict verdict() {
        if (!mender.blames().isEmpty() || !proven().isEmpty()) {
            return Verdict.DEPENDENT;
        } else if (!diagnosis.isDriven()
                || !diagnosis.guesses().isEmpty()
                || !diagnosis.orderly().isEmpty()
                || !diagnosis.untried().isEmpty()) {
            return Verdict.UNKNOWN;
        }
        return diagnosis.loose().isEmpty() && nearGap() <= Check.EXACT ? Verdict.INDEPENDENT : Verdict.CLOSE;
    }

    /** The largest gap among the variables that agree. Where one is over the tolerance only because an event is late, the lateness is left out. */
    private double nearGap() {
        return diagnosis.agreeing().stream()
                .map(Diagnosis.Gap::subject)
                .mapToDouble(subject -> subject.exactGap() <= options.tolerance()
                        ? subject.exactGap()
                        : Math.max(subject.gap(), 2 * Check.EXACT))
                .max()
                .orElse(0);
    }

    private CheckResult result() {
        Verdict verdict = verdict();
        Optional<String> fix = verdict == Verdict.DEPENDENT ? fix() : Optional.empty();
        var words = new ScriptExplanation(diagnosis, options);
        List<Bug> bugs = bugs(fix.isPresent());
        var lines = new ArrayList<>(diagnosis.isDriven() ? words.faults() : List.of());
        boolean isWrong = !lines.isEmpty();
        double gap = nearGap();
        IntStream guilty = bugs.stream().mapToInt(Bug::line);
        if (verdict == Verdict.DEPENDENT) {
            gap = DoubleStream.concat(
                            diagnosis.suspects().stream().mapToDouble(Suspect::gap),
                            proven().stream().mapToDouble(each -> each.subject().gap()))
                    .max()
                    .orElse(gap);
            lines.addAll(words.accusation(proven(), bugs, fix.isPresent()));
        } else if (verdict == Verdict.UNKNOWN) {
            lines.addAll(words.doubts());
            guilty = Stream.concat(diagnosis.guesses().stream().map(Suspect::site), diagnosis.untried().stream())
                    .mapToInt(Site::line);
        } else {
            lines.addAll(words.acquittal(verdict, gap));
        }
        ScriptFile file = diagnosis.file();
        return new CheckResult(
                isWrong ? Verdict.WRONG : verdict,
                gap,
                List.copyOf(lines),
                guilty.findFirst(),
                bugs,
                words.assumed(),
                file.language().name(),
                file.engine().name(),
                fix);
    }

    private List<Bug> bugs(boolean isFixed) {
        var byLine = new TreeMap<Integer, Bug>();
        for (Mender.Blame blame : mender.blames()) {
            Text advice = isFixed
                    ? Message.of("check.try", blame.remedy().advice(), mender.curedLine(blame.site()))
                    : blame.remedy().advice();
            byLine.putIfAbsent(
                    blame.site().line(),
                    new Bug(
                            blame.site().line(),
                            blame.variable(),
                            Names.of(blame.remedy()),
                            advice,
                            blame.remedy().lesson));
        }
        return List.copyOf(byLine.values());
    }

    /** The patched text, if it passes the whole check and behaves as before at the design rate. */
    private Optional<String> fix() {
        ScriptCheck latest = this;
        try {
            for (int round = 0; round < MOST_ROUNDS && latest.mender.patched().isPresent(); round++) {
                ScriptFile patched = latest.mender.patched().orElseThrow();
                latest = new ScriptCheck(patched, given, options, heartbeat, latest.diagnosis.stagings());
                if (latest.verdict() == Verdict.INDEPENDENT || latest.verdict() == Verdict.CLOSE) {
                    return Optional.of(patched.source()).filter(source -> mender.keepsDesign(patched));
                }
            }
        } catch (InputError runaway) {
            // A patch that makes a loop endless is no fix.
        }
        return Optional.empty();
    }
}
