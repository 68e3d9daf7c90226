package dtlab.cli;

import dtlab.cli.output.ProgressLine;
import dtlab.cli.output.Terminal;
import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Progress;
import dtlab.core.format.value.Times;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * {@code --max-work}, and what a command does before a long job. A script cannot answer a question and must not start to
 * fail, so the command gives its estimate and goes on, unless this option sets a bound.
 */
final class WorkOption {
    @Option(names = "--max-work", paramLabel = "TIME", descriptionKey = "job.option")
    @Nullable
    String most;

    void start(Cost cost, Terminal terminal) {
        if (most != null && cost.seconds() > bound(most)) {
            throw new InputError("job.error.bound", cost.words(), Names.quote(most));
        }
        if (cost.isLong()) {
            terminal.warn(Message.of("job.long", cost.words()));
        }
    }

    /** The same, and then does the job, with its progress on show. */
    <T> T run(Cost cost, Terminal terminal, Function<Progress, T> job) {
        start(cost, terminal);
        var bar = new ProgressLine(terminal);
        try {
            return job.apply(bar);
        } finally {
            bar.clear();
        }
    }

    private static double bound(String typed) {
        double seconds;
        try {
            seconds = Times.parse(typed);
        } catch (InputError noTime) {
            seconds = Double.NaN;
        }
        if (!(seconds >= 0)) {
            throw new InputError("job.error.option", Names.quote(typed));
        }
        return seconds;
    }
}
