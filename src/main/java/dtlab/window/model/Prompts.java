package dtlab.window.model;

import dtlab.core.text.Text;
import dtlab.io.capture.CaptureOptions;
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

    Unsaved askUnsaved(Text title);

    Optional<Path> askOpen();

    /** Which column of a table holds the frame times, and in what unit. */
    Optional<CaptureOptions> askColumn(Text problem, List<String> columns);

    /** The suggested name's extension is the kind of file asked for. */
    Optional<Path> askSave(String suggestedName);
}
