package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.check.CheckOptions;
import dtlab.core.check.CheckResult;
import dtlab.core.check.Verdict;
import dtlab.core.format.CheckValues;
import dtlab.core.text.InputError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says of each rule file whether it depends on the frame rate. */
@Command(name = "check")
final class CheckCommand implements Subcommand {
    private static final int FOUND_FAULT = 1;

    /** Checks that record more seconds than this run one at a time, to stay within the heap. */
    private static final double PARALLEL_SECONDS = 120;

    /** How many variables a submission is taken to have, before it has been read. */
    private static final int USUAL_VARIABLES = 20;

    @Parameters(paramLabel = "RULE_FILE", arity = "1..*", descriptionKey = "check.option.files")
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

    @Option(names = "--fix", descriptionKey = "cli.option.fix")
    boolean fix;

    @Mixin
    FormatOption format = new FormatOption();

    @Override
    public int run(Terminal terminal) throws IOException {
        FormatOption.Format chosen = format.get();
        if (fix && chosen != FormatOption.Format.TABLE) {
            throw new InputError("cli.fix.format");
        }
        CheckOptions options = options();
        terminal.ignoreClosedPipe();
        List<Submission> submissions =
                files.stream().flatMap(name -> Submission.at(name).stream()).toList();
        int variables =
                options.watch().isEmpty() ? USUAL_VARIABLES : options.watch().size();
        boolean small = (options.duration() + options.stall()) * variables <= PARALLEL_SECONDS;
        List<CheckReport.Row> rows = (small ? submissions.parallelStream() : submissions.stream())
                .map(submission -> submission.check(options))
                .toList();
        int status = Main.DONE;
        for (CheckReport.Row row : rows) {
            CheckResult result = row.result();
            if (result.verdict() == Verdict.ERROR || result.verdict() == Verdict.UNKNOWN) {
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
        var report = new CheckReport(rows, terminal);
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
