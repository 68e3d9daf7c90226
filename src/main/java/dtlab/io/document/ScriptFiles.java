package dtlab.io.document;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Progress;
import dtlab.core.format.ScriptTexts;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.text.InputError;
import dtlab.io.AtomicFile;
import dtlab.io.FileNames;
import dtlab.io.TextFiles;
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

    /** The script that an experiment's file names by a relative path; empty for any other name. */
    public static Optional<Path> beside(Path experiment, String name) {
        if (name.startsWith("/")
                || name.contains(":")
                || name.contains("\\")
                || ScriptCatalog.languageOfFile(name).isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(FileNames.resolve(experiment.toAbsolutePath().resolveSibling(""), name));
        } catch (InvalidPathException e) {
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

    /** Writes over a script, in the encoding and with the line endings that it has. It is refused if the file no longer holds {@code expected}. */
    public static void replace(Path file, String expected, String source) {
        byte[] old = TextFiles.bytes(file, ScriptTexts.MOST_BYTES);
        if (!read(file).equals(expected)) {
            throw new InputError("lanescript.changed").inFile(FileNames.show(file));
        }
        byte[] bytes = TextFiles.encodeLike(old, source);
        AtomicFile.write(file, out -> out.write(bytes));
    }
}
