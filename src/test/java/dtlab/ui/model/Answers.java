package dtlab.ui.model;

import dtlab.capture.CaptureOptions;
import dtlab.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Answers prompts as a test has set them, and counts the questions. */
public final class Answers implements Prompts {
    public Unsaved unsaved = Unsaved.CANCEL;
    public Optional<Path> file = Optional.empty();
    public Optional<CaptureOptions> column = Optional.empty();
    public int asked;

    @Override
    public Optional<CaptureOptions> askColumn(Text problem, List<String> columns) {
        Optional<CaptureOptions> once = column;
        column = Optional.empty();
        return once;
    }

    @Override
    public Unsaved askUnsaved(Text title) {
        asked++;
        return unsaved;
    }

    @Override
    public Optional<Path> askOpen() {
        return file;
    }

    @Override
    public Optional<Path> askSave(String suggestedName) {
        return file;
    }
}
