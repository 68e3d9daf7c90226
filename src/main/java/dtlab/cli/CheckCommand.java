package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.check.CheckOptions;
import dtlab.core.check.CheckResult;
import dtlab.core.check.Verdict;
import dtlab.core.experiment.Cost;
import dtlab.core.format.CheckValues;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.SettableFields;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Staging;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.io.project.CodeFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says of each rule or script whether it depends on the frame rate. */
@Command(name = "check")
final class CheckCommand implements Subcommand {
    private static final int FOUND_FAULT = 1;

    /** Checks that record more seconds than this run one at a time, to stay within the heap. */
    private static final double PARALLEL_SECONDS = 120;

    /** How many variables a submission is taken to have, before it has been read. */
    private static final int USUAL_VARIABLES = 20;

    @Parameters(paramLabel = "FILE", arity = "1..*", descriptionKey = "check.option.files")
    List<String> files = new ArrayList<>();

    @Option(names = "--duration", paramLabel = "TIME", descriptionKey = "check.option.duration")
    @Nullable
    String duration;

    @Option(names = "--watch", paramLabel = "NAMES", descriptionKey = "check.option.watch")
    List<String> watch = new ArrayList<>();

    @Option(names = "--tolerance", paramLabel = "GAP", descriptionKey = "check.option.tolerance")
    @Nullable
    String tolerance;

    @Option(names = "--expect", paramLabel = "NAME=VALUE", descriptionKey = "check.option.expect")
    List<String> expect = new ArrayList<>();

    @Option(names = "--stall", paramLabel = "TIME", descriptionKey = "check.option.stall")
    @Nullable
    String stall;

    @Option(names = "--engine", paramLabel = "NAME", descriptionKey = "check.option.engine")
    @Nullable
    String engine;

    @Option(names = "--field", paramLabel = "NAME=VALUE", descriptionKey = "check.option.field")
    List<String> fields = new ArrayList<>();

    @Option(names = "--keys", paramLabel = "KEYS", descriptionKey = "check.option.keys")
    List<String> keys = new ArrayList<>();

    @Option(names = "--fix", descriptionKey = "cli.option.fix")
    boolean fix;

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    WorkOption work = new WorkOption();

    @Override
    public int run(Terminal terminal) throws IOException {
        FormatOption.Format chosen = format.get();
        if (fix && chosen != FormatOption.Format.TABLE) {
            throw new InputError("cli.fix.format");
        }
        CheckOptions options = options();
        var staging = new Staging(Situation.PLAIN.withFields(CheckValues.fields(fields)), CheckValues.keys(keys));
        var choices = new Submission.ScriptChoices(Optional.ofNullable(engine).map(ScriptCatalog::engine), staging);
        terminal.ignoreClosedPipe();
        List<Submission> submissions =
                files.stream().flatMap(name -> Submission.at(name).stream()).toList();
        int variables =
                options.watch().isEmpty() ? USUAL_VARIABLES : options.watch().size();
        boolean small = (options.duration() + options.stall()) * variables <= PARALLEL_SECONDS;
        work.start(submissions.stream().map(each -> each.cost(options)).reduce(Cost.NONE, Cost::plus), terminal);
        // Only each script's field names are kept, so that a huge folder's scripts are not all in memory at once.
        var scripts = new ConcurrentLinkedQueue<List<String>>();
        Consumer<ScriptFile> seen =
                script -> scripts.add(fields.isEmpty() ? List.of() : List.copyOf(SettableFields.names(script)));
        List<CheckReport.Row> rows = (small ? submissions.parallelStream() : submissions.stream())
                .map(submission -> submission.check(options, choices, seen))
                .toList();
        if (rows.stream().anyMatch(row -> row.result().verdict() != Verdict.ERROR) || !scripts.isEmpty()) {
            requireUsed(staging, scripts);
        }
        int status = status(rows, terminal);
        int skipped = submissions.stream()
                .map(Submission::folder)
                .filter(Objects::nonNull)
                .distinct()
                .mapToInt(CodeFolder::skipped)
                .sum();
        var report = new CheckReport(rows, skipped, terminal);
        if (fix || chosen != FormatOption.Format.TABLE) {
            report.noteSkipped();
        }
        if (fix) {
            report.diffs();
            return status;
        }
        switch (chosen) {
            case TABLE -> report.table();
            case JSON -> report.json();
            case CSV -> report.csv();
        }
        return status;
    }

    /** A field needs to be in only one of the scripts. */
    private static void requireUsed(Staging staging, Collection<List<String>> scripts) {
        if (scripts.isEmpty() && !staging.equals(Staging.PLAIN)) {
            throw new InputError("check.error.scriptsOnly", staging.keys().isEmpty() ? "--field" : "--keys");
        }
        for (String name : staging.situation().fields().keySet()) {
            List<String> known =
                    scripts.stream().flatMap(List::stream).distinct().sorted().toList();
            if (!known.contains(name)) {
                throw new InputError(Names.unknown(Message.of("lanescript.noun.field"), name, known), "", 0, 0);
            }
        }
    }

    /** Also reports each file that has no verdict. */
    private static int status(List<CheckReport.Row> rows, Terminal terminal) {
        int status = Main.DONE;
        for (CheckReport.Row row : rows) {
            CheckResult result = row.result();
            if (result.verdict() == Verdict.ERROR || (result.verdict() == Verdict.UNKNOWN && !row.isIdle())) {
                terminal.report(new InputError(
                        result.explanation().get(0),
                        row.file(),
                        result.guiltyLine().orElse(0),
                        0));
                status = Main.BAD_INPUT;
            } else if (result.verdict() == Verdict.WRONG || result.verdict() == Verdict.DEPENDENT) {
                status = Math.max(status, FOUND_FAULT);
            }
        }

        return status;
    }

    private CheckOptions options() {
        CheckOptions usual = CheckOptions.DEFAULT;
        var options = new CheckOptions(
                duration == null ? usual.duration() : CheckValues.duration(duration),
                watch.isEmpty() ? usual.watch() : CheckValues.watch(watch),
                tolerance == null ? usual.tolerance() : CheckValues.tolerance(tolerance),
                expect.isEmpty() ? usual.expect() : CheckValues.expect(expect),
                stall == null ? usual.stall() : CheckValues.stall(stall));
        options.requireAffordable();
        return options;
    }
}
