package dtlab.io;

import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says why the system refused to read or write a file. */
public final class FileErrors {
    private FileErrors() {}

    /** Why a name is no path here. */
    public static Text badName() {
        return Message.of(OperatingSystem.WINDOWS ? "error.io.windowsName" : "error.io.name");
    }

    public static Text cause(IOException failure) {
        if (failure instanceof FileReplacement.InUseException) {
            return Message.of("error.io.inUse");
        }
        if (failure instanceof NoSuchFileException) {
            return Message.of("error.io.missing");
        }
        if (failure instanceof AccessDeniedException) {
            return Message.of("error.io.denied");
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        if (reason == null) {
            return Message.of("error.io.other");
        }
        return reason.contains("No space left") ? Message.of("error.io.full") : Text.of(Names.oneLine(reason));
    }
}
