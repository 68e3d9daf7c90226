package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.experiment.Experiment;
import dtlab.core.format.Overrides;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --set}, for the commands that take an experiment. */
final class SetOption {
    @Option(names = "--set", paramLabel = "KEY=VALUE", descriptionKey = "cli.option.set")
    List<String> assignments = new ArrayList<>();

    Experiment apply(Experiment experiment, Terminal terminal) {
        return assignments.isEmpty() ? experiment : Overrides.apply(experiment, assignments, "--set", terminal::warn);
    }
}
