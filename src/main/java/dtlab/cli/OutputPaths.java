package dtlab.cli;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.io.FileErrors;
import dtlab.io.FileNames;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The files that commands write. */
final class OutputPaths {
    private OutputPaths() {}

    static Path path(String name) {
        try {
            return FileNames.path(name);
        } catch (InvalidPathException e) {
            throw new InputError("error.write", FileErrors.badName()).inFile(Names.quote(name));
        }
    }
}
