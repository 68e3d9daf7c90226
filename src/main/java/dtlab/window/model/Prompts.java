package dtlab.window.model;

import dtlab.core.text.Text;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.document.OutsideFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The questions that only a dialog can ask. Tests answer them instead. */
public interface Prompts {
    /** What to do with unsaved changes. */
    enum Unsaved {
        SAVE,
        DISCARD,
        CANCEL
    }

    /** What to do with a file that has been changed both here and elsewhere. */
    enum Conflict {
        LOAD,
        REPLACE,
        SAVE_AS,
        CANCEL
    }

    Unsaved askUnsaved(Text title);

    Conflict askConflict(Path file, boolean offerSaveAs);

    /** Whether the user is at this window and not at another question, so that one they did not bring about may be put. */
    boolean canInterrupt();

    /** Whether {@code by} may read a file outside its folder. Any thread may ask, and waits for the answer. */
    OutsideFiles.Answer askOutside(Path by, Path file);

    Optional<Path> askOpen();

    /** Which column of a table holds the frame times, and in what unit. */
    Optional<CaptureOptions> askColumn(Text problem, List<String> columns);

    /** The suggested name's extension is the kind of file asked for. */
    Optional<Path> askSave(String suggestedName);
}
