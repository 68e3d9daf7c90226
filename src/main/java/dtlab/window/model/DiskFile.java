package dtlab.window.model;

import dtlab.core.experiment.Experiment;
import dtlab.core.player.Document;
import dtlab.core.player.DocumentLocation;
import dtlab.io.document.ExperimentFiles;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A document's place on disk. */
public record DiskFile(Path path) implements DocumentLocation {
    /** Null for a figure or a script too, so that Save cannot write over it. */
    public static @Nullable DiskFile orNull(@Nullable Path path) {
        return path == null || !ExperimentFiles.isOwnFile(path) ? null : new DiskFile(path);
    }

    /** The file that a document was opened from or last saved to. */
    public static Optional<Path> of(Document document) {
        return document.location().map(location -> ((DiskFile) location).path());
    }

    @Override
    public void write(Experiment experiment, boolean update) {
        if (update) {
            ExperimentFiles.replace(experiment, path);
        } else {
            ExperimentFiles.write(experiment, path);
        }
    }
}
