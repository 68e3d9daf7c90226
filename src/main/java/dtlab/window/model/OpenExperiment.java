package dtlab.window.model;

import dtlab.core.experiment.Experiment;
import dtlab.core.player.Document;
import dtlab.core.player.Session;
import dtlab.io.KnownFile;
import dtlab.io.document.ExperimentFiles;
import java.nio.file.Path;
import java.util.Optional;

/** The session's document, as something that follows its file. */
record OpenExperiment(Session session, FileActions files) implements FileFollower.Subject<Experiment> {
    private Document document() {
        return session.document();
    }

    @Override
    public Optional<KnownFile> file() {
        return DiskFile.known(document());
    }

    @Override
    public Experiment read(Path path) {
        return ExperimentFiles.read(path, files.outside(), warning -> {});
    }

    @Override
    public boolean isEdited() {
        return document().isEdited();
    }

    @Override
    public boolean isInUse() {
        return session.isLive();
    }

    @Override
    public boolean shows(Experiment content) {
        return content.equals(document().get());
    }

    @Override
    public boolean startedFrom(Experiment content) {
        return content.equals(document().saved());
    }

    /** It is one step of undo. */
    @Override
    public void take(Experiment content, Path path) {
        boolean differs = !shows(content);
        document().fileHolds(content);
        if (differs) {
            session.reset();
            session.begin();
        }
        files.scriptWatcher().opened(path);
    }

    @Override
    public void setFileGone(boolean gone) {
        document().setFileGone(gone);
    }

    @Override
    public void write(KnownFile file) {
        document().saveAs(new DiskFile(file));
        session.tell("ui.saved", file.path());
    }

    @Override
    public boolean saveAs() {
        return files.saveAs();
    }
}
