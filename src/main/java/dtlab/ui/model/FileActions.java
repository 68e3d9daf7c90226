package dtlab.ui.model;

import dtlab.experiment.Experiment;
import dtlab.file.Examples;
import dtlab.file.ExperimentReader;
import dtlab.file.FigureFiles;
import dtlab.text.Lang;
import dtlab.text.Names;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Opens and saves experiments, and never drops unsaved work without asking. */
public final class FileActions {
    private final Session session;
    private final Prompts prompts;
    private final LatestJob reading;

    public FileActions(Session session, Prompts prompts) {
        this.session = session;
        this.prompts = prompts;
        reading = new LatestJob(session.threads());
    }

    public void openExample(String name) {
        replaceWith(Examples.load(name), null);
    }

    public void open() {
        prompts.askOpen().ifPresent(this::open);
    }

    /** A figure opens as a document with no file, so that Save cannot write over the picture. */
    public void open(Path file) {
        reading.start(
                progress -> ExperimentReader.read(file),
                experiment -> replaceWith(experiment, FigureFiles.isFigure(file) ? null : file),
                session::report);
    }

    /** Says whether the experiment was opened. */
    public boolean replaceWith(Experiment experiment, @Nullable Path file) {
        boolean allowed = mayLeave();
        if (allowed) {
            session.open(experiment, file);
        }
        return allowed;
    }

    public boolean save() {
        return session.document().file().map(this::saveTo).orElseGet(this::saveAs);
    }

    public boolean saveAs() {
        return prompts.askSave(suggestedName("yaml")).map(this::saveTo).orElse(false);
    }

    private boolean saveTo(Path file) {
        session.game().stop();
        return session.attempt(() -> {
            session.document().saveAs(file);
            session.tell("ui.saved", file);
        });
    }

    /** A file name from the document's file or title. */
    public String suggestedName(String extension) {
        String stem = session.document()
                .file()
                .map(file -> String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""))
                .orElseGet(() -> Names.quote(session.experiment().title().in(Lang.EN))
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}]+", "-")
                        .replaceAll("^-|-$", ""));
        return (stem.isEmpty() ? "experiment" : stem) + "." + extension;
    }

    /** Whether the document may be closed: it is saved, or the user lets it go. */
    public boolean mayLeave() {
        session.game().stop();
        if (!session.document().dirty().get()) {
            return true;
        }
        return switch (prompts.askUnsaved(session.experiment().title())) {
            case SAVE -> save();
            case DISCARD -> true;
            case CANCEL -> false;
        };
    }
}
