package dtlab.io.document;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.format.ScriptTexts;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.text.InputError;
import dtlab.io.AtomicFile;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Engine scripts on disk. Every failure is an {@link InputError} with the file's name. */
public final class ScriptFiles {
    private ScriptFiles() {}

    /** By its extension. */
    public static boolean isScript(Path file) {
        return ScriptCatalog.languageOfFile(String.valueOf(file.getFileName())).isPresent();
    }

    /** The script that an experiment's file names by a relative path, if it may be read; empty for any other name. */
    public static Optional<Path> beside(Path experiment, String name, OutsideFiles outside) {
        if (name.startsWith("/")
                || name.contains(":")
                || name.contains("\\")
                || ScriptCatalog.languageOfFile(name).isEmpty()) {
            return Optional.empty();
        }
        Boundary boundary = Boundary.ofFile(experiment, outside);
        try {
            return Optional.of(boundary.admit(FileNames.resolve(boundary.folder(), name)));
        } catch (InvalidPathException | InputError refused) {
            return Optional.empty();
        }
    }

    public static String read(Path file) {
        return TextFiles.read(file, ScriptTexts.MOST_BYTES);
    }

    static Experiment comparison(Path file) {
        try {
            return ScriptTexts.comparison(String.valueOf(file.getFileName()), read(file), Progress.NONE);
        } catch (InputError e) {
            throw e.inFile(FileNames.show(file));
        }
    }

    /** Writes over a script, in the encoding and with the line endings that it has. */
    public static void replace(Path file, String source) {
        byte[] bytes = Files.exists(file)
                ? TextFiles.encodeLike(TextFiles.bytes(file, ScriptTexts.MOST_BYTES), source)
                : source.getBytes(StandardCharsets.UTF_8);
        AtomicFile.write(file, out -> out.write(bytes));
    }
}
