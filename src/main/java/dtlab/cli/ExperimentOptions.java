package dtlab.cli;

import dtlab.cli.output.Terminal;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Run;
import dtlab.core.text.InputError;
import dtlab.io.document.ExperimentSources;
import dtlab.io.document.OutsideFiles;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code FILE} and {@code --set}: the experiment that a command works on. */
final class ExperimentOptions {
    @Parameters(index = "0", paramLabel = "FILE", descriptionKey = "cli.option.file")
    String source = "";

    @Mixin
    SetOption set = new SetOption();

    Experiment load(Terminal terminal) {
        return set.apply(ExperimentSources.open(source, terminal::warn), terminal);
    }

    /** For a web page, which takes along nothing from outside the file's folder. */
    Experiment loadToPublish(Terminal terminal) {
        return set.apply(ExperimentSources.open(source, OutsideFiles.refused(), terminal::warn), terminal);
    }

    /** Runs the experiment, or a variation of it, and blames the file for a limit that it passes. */
    Run run(Experiment experiment, Progress progress) {
        try {
            return Run.of(experiment, progress);
        } catch (InputError e) {
            throw e.inFile(source);
        }
    }
}
