package dtlab.window.model;

import dtlab.core.player.Session;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.player.state.Value;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.store.PropertiesFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Answers prompts as a test has set them, and counts the questions. */
public final class Answers implements Prompts {
    /** File actions that put their questions here, and keep a student's progress in {@code home}. */
    public FileActions actions(Session session, Path home) {
        return new FileActions(
                session,
                this,
                new LessonProgress(new PropertiesFile(home.resolve("progress.properties"))),
                new Value<>(Lang.EN));
    }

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
