package dtlab.ui;

import dtlab.experiment.Experiment;
import dtlab.text.Lang;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What the command line asks of the window; null means the default. It uses no JavaFX class. */
public record LaunchOptions(
        @Nullable Experiment experiment,
        @Nullable Path file,
        @Nullable Lang lang,
        @Nullable Boolean dark) {}
