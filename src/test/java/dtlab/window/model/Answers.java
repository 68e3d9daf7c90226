package dtlab.window.model;

import dtlab.core.player.Session;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.player.state.Value;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.document.OutsideFiles;
import dtlab.io.store.PropertiesFile;
import java.nio.file.Path;
import java.util.ArrayList;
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
                new Value<>(Lang.EN),
                OutsideFiles.refused());
    }

    public Unsaved unsaved = Unsaved.CANCEL;
    public Optional<Path> file = Optional.empty();
    public Optional<CaptureOptions> column = Optional.empty();
    public int asked;
    public Conflict conflict = Conflict.CANCEL;
    public int conflicts;
    public boolean attentive = true;
    public OutsideFiles.Answer outside = OutsideFiles.Answer.NO;
    public final List<Path> outsideFiles = new ArrayList<>();

    /** Runs once, while the next question about a conflict is up. */
    public Runnable meanwhile = () -> {};

    @Override
    public Conflict askConflict(Path changed, boolean offerSaveAs) {
        conflicts++;
        Conflict answer = conflict;
        Runnable once = meanwhile;
        meanwhile = () -> {};
        once.run();
        return answer;
    }

    @Override
    public boolean canInterrupt() {
        return attentive;
    }

    @Override
    public OutsideFiles.Answer askOutside(Path by, Path target) {
        outsideFiles.add(target);
        return outside;
    }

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
