package dtlab.ui;

import dtlab.experiment.Experiment;
import dtlab.text.Lang;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What the window opens with. Null leaves the choice to the window. */
public record LaunchOptions(
        @Nullable Experiment experiment,
        @Nullable Path file,
        @Nullable Lang lang,
        @Nullable Boolean dark) {}
