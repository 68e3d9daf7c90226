package dtlab.window.model;

import dtlab.core.player.Notice;
import dtlab.core.player.Session;
import dtlab.core.player.state.Job;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.io.FileNames;
import dtlab.io.FileVersion;
import dtlab.io.KnownFile;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps something that is open in step with its file, which an editor or another window may change. It follows the file
 * while nothing is unsaved, and asks when both have changed.
 */
final class FileFollower<T> {
    /** What is open: an experiment or a talk. Reading and writing may throw an {@link InputError}. */
    interface Subject<T> {
        Optional<KnownFile> file();

        /** On any thread. */
        T read(Path path);

        /** Whether it has work in it that its file never had. */
        boolean isEdited();

        /** Whether a change must wait, as it does during a game. */
        boolean isInUse();

        boolean shows(T content);

        /** Whether this is what its file held before. */
        boolean startedFrom(T content);

        void take(T content, Path path);

        void setFileGone(boolean gone);

        /** Also notes the file's new version. */
        void write(KnownFile file);

        /** Asks where, and says whether it was saved. */
        boolean saveAs();
    }

    /** What a file held when it was looked at. A version that was known, or a missing file, has neither content nor problem. */
    private record Look<T>(
            FileVersion glance, FileVersion version, Optional<T> content, Optional<InputError> problem) {}

    private final Session session;
    private final Prompts prompts;
    private final Subject<T> subject;
    private final Job looking;
    private @Nullable KnownFile watched;
    private @Nullable Look<T> last;
    private boolean lastHandled;
    private boolean asking;
    private @Nullable Notice complaint;

    FileFollower(Session session, Prompts prompts, Subject<T> subject) {
        this.session = session;
        this.prompts = prompts;
        this.subject = subject;
        looking = session.scheduler().newJob();
    }

    /** Called about once a second. */
    void tick() {
        KnownFile file = subject.file().orElse(null);
        if (file == null || asking || looking.isBusy()) {
            return;
        }
        if (!file.equals(watched)) {
            watched = file;
            last = null;
        }
        Look<T> before = last;
        FileVersion known = file.version();
        looking.start(
                progress -> look(file.path(), known, before),
                look -> {
                    if (!asking
                            && subject.file().equals(Optional.of(file))
                            && file.version().equals(known)) {
                        hear(file, look);
                    }
                },
                session::report);
    }

    private Look<T> look(Path path, FileVersion known, @Nullable Look<T> before) {
        FileVersion glance = FileVersion.glance(path);
        if (before != null && before.glance().equals(glance)) {
            return before;
        }
        FileVersion version = FileVersion.of(path);
        try {
            boolean isNew = !version.equals(known) && !version.equals(FileVersion.MISSING);
            return new Look<>(
                    glance, version, isNew ? Optional.of(subject.read(path)) : Optional.empty(), Optional.empty());
        } catch (InputError error) {
            return new Look<>(glance, version, Optional.empty(), Optional.of(error));
        }
    }

    /** An editor that is saving leaves no file for a moment, or half of one, so bad news must be seen twice. */
    private void hear(KnownFile file, Look<T> look) {
        boolean again = last != null && last.glance().equals(look.glance());
        last = look;
        lastHandled &= again;
        if (!lastHandled && (again || look.content().isPresent()) && !subject.isInUse()) {
            lastHandled = true;
            withdrawComplaint();
            if (!look.version().equals(file.version())) {
                handle(file, look);
            }
        }
    }

    private void handle(KnownFile file, Look<T> look) {
        T content = look.content().orElse(null);
        if (look.problem().isPresent()) {
            complain(Message.of("disk.broken", look.problem().get()));
        } else if (content == null) {
            file.setVersion(FileVersion.MISSING);
            subject.setFileGone(true);
            complain(Message.of("disk.gone", nameOf(file.path())));
        } else if (!subject.isEdited() || subject.shows(content)) {
            take(file, look.version(), content);
        } else if (subject.startedFrom(content)) {
            // Only its comments or its layout have changed.
            file.setVersion(look.version());
            subject.setFileGone(false);
        } else if (prompts.canInterrupt()) {
            complain(Message.of("disk.differs", nameOf(file.path())));
            session.attempt(() -> resolve(file, look.version()));
        } else {
            complain(Message.of("disk.differs", nameOf(file.path())));
            lastHandled = false;
        }
    }

    private void complain(Text words) {
        complaint = new Notice(words, true);
        session.notice().set(complaint);
    }

    private void withdrawComplaint() {
        if (session.notice().get().equals(complaint)) {
            session.notice().set(Notice.NONE);
        }
    }

    private void take(KnownFile file, FileVersion version, T content) {
        file.setVersion(version);
        subject.take(content, file.path());
        session.tell("disk.followed", nameOf(file.path()));
    }

    /** Saves to a path, and asks first if that would lose someone else's change. Says whether all is now saved. It may throw an {@link InputError}. */
    boolean saveTo(Path path) {
        KnownFile file = subject.file().filter(open -> open.isAt(path)).orElse(null);
        if (file == null) {
            subject.write(new KnownFile(path, FileVersion.MISSING));
            return true;
        }
        FileVersion now = FileVersion.of(path);
        if (!subject.isEdited() && isForeign(now, file.version()) && session.attempt(() -> load(file))) {
            return true;
        }
        return writeOver(file, now, file.version());
    }

    private static boolean isForeign(FileVersion now, FileVersion accepted) {
        return !now.equals(accepted) && !now.equals(FileVersion.MISSING);
    }

    private boolean writeOver(KnownFile file, FileVersion now, FileVersion accepted) {
        if (isForeign(now, accepted)) {
            return resolve(file, now);
        }
        subject.write(file);
        return true;
    }

    private boolean resolve(KnownFile file, FileVersion theirs) {
        Prompts.Conflict answer;
        asking = true;
        try {
            answer = prompts.askConflict(file.path(), true);
        } finally {
            asking = false;
        }
        return switch (answer) {
            // The file may have changed again while the question was up.
            case REPLACE -> writeOver(file, FileVersion.of(file.path()), theirs);
            case SAVE_AS -> subject.saveAs();
            case LOAD -> {
                load(file);
                yield true;
            }
            case CANCEL -> {
                // The next tick need not ask about the same change.
                last = new Look<>(FileVersion.glance(file.path()), theirs, Optional.empty(), Optional.empty());
                lastHandled = true;
                watched = file;
                yield false;
            }
        };
    }

    private void load(KnownFile file) {
        FileVersion version = FileVersion.of(file.path());
        take(file, version, subject.read(file.path()));
    }

    static String nameOf(Path path) {
        return Names.oneLine(FileNames.show(Objects.requireNonNullElse(path.getFileName(), path)));
    }
}
