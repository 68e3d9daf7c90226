package dtlab.cli;

import dtlab.text.FileNames;
import dtlab.text.InputError;
import dtlab.text.Message;
import dtlab.text.Names;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The files that commands write. */
final class Outputs {
    private Outputs() {}

    static Path path(String name) {
        try {
            return FileNames.path(name);
        } catch (InvalidPathException e) {
            throw new InputError("error.write", Message.of("error.io.name")).inFile(Names.quote(name));
        }
    }
}
