package dtlab.io.document;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.io.FileErrors;
import dtlab.io.FileNames;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds the experiment that a user names: a file if there is one, or else a built-in example. */
public final class ExperimentSources {
    private ExperimentSources() {}

    public static Experiment open(String fileOrExample, Consumer<Text> warn) {
        return open(fileOrExample, OutsideFiles.named(warn), warn);
    }

    public static Experiment open(String fileOrExample, OutsideFiles outside, Consumer<Text> warn) {
        return file(fileOrExample)
                .map(path -> ExperimentFiles.read(path, outside, warn))
                .orElseGet(() -> example(fileOrExample));
    }

    /** The file that {@link #open} reads for this name. A folder does not hide the example that it is named after. */
    public static Optional<Path> file(String name) {
        try {
            return Optional.of(FileNames.path(name))
                    .filter(path -> !name.isEmpty() && !Files.notExists(path))
                    .filter(path -> !(Files.isDirectory(path) && isExample(name)));
        } catch (InvalidPathException e) {
            throw new InputError("error.read", FileErrors.badName()).inFile(Names.quote(name));
        }
    }

    private static boolean isExample(String name) {
        return Examples.names().stream().anyMatch(known -> Names.fold(known).equals(Names.fold(name)));
    }

    private static Experiment example(String name) {
        if (!isExample(name)) {
            throw Names.nearest(name, Examples.names())
                    .map(near -> new InputError("error.source", near))
                    .orElseGet(() -> new InputError("error.source.far"))
                    .inFile(Names.oneLine(name));
        }
        return Examples.load(name);
    }
}
