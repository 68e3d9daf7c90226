package dtlab.io.store;

import dtlab.core.experiment.Experiment;
import dtlab.io.KnownFile;
import java.time.Instant;
import java.util.Optional;

/** An experiment that was left unsaved, with the file that Save may write it to. */
public record RecoveryCopy(Experiment experiment, Optional<KnownFile> file, Instant written) {}
