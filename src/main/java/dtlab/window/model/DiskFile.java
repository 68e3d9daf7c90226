package dtlab.window.model;

import dtlab.core.experiment.Experiment;
import dtlab.core.player.Document;
import dtlab.core.player.DocumentLocation;
import dtlab.io.FileVersion;
import dtlab.io.KnownFile;
import dtlab.io.document.ExperimentFiles;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A document's place on disk. */
public record DiskFile(KnownFile file) implements DocumentLocation {
    /** A place that the user has chosen to write to, whatever it holds. */
    public DiskFile(Path path) {
        this(new KnownFile(path, FileVersion.MISSING));
    }

    /** Null for a figure or a script too, so that Save cannot write over it. */
    public static @Nullable DiskFile orNull(@Nullable KnownFile file) {
        return file == null || !ExperimentFiles.isOwnFile(file.path()) ? null : new DiskFile(file);
    }

    /** The file that a document was opened from or last saved to. */
    public static Optional<Path> of(Document document) {
        return known(document).map(KnownFile::path);
    }

    static Optional<KnownFile> known(Document document) {
        return document.location().map(location -> ((DiskFile) location).file());
    }

    @Override
    public void write(Experiment experiment, boolean update) {
        file.setVersion(
                update
                        ? ExperimentFiles.replace(experiment, file.path())
                        : ExperimentFiles.write(experiment, file.path()));
    }
}
