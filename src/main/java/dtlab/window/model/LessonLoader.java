package dtlab.window.model;

import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonAudit;
import dtlab.core.lesson.LessonSource;
import dtlab.core.player.Session;
import dtlab.core.text.InputError;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Reads a lesson off the screen's thread. One on disk is read again when its files change, and its claims are checked. */
public final class LessonLoader {
    private final LatestJob reading;
    private final LatestJob auditing;
    private final Session session;
    private final ReadOnlyObjectWrapper<List<InputError>> problems = new ReadOnlyObjectWrapper<>(List.of());
    private List<Object> stamp = List.of();

    private record Read(List<Object> stamp, Optional<Lesson> lesson, List<InputError> problems) {}

    public LessonLoader(Session session) {
        this.session = session;
        reading = new LatestJob(session.threads());
        auditing = new LatestJob(session.threads());
    }

    public void load(LessonSource shelf, Consumer<Lesson> loaded) {
        reading.start(
                progress -> Lesson.read(shelf),
                lesson -> {
                    stamp = List.of();
                    loaded.accept(lesson);
                },
                session::report);
    }

    /** A lesson that no longer reads stays on show as it was, under its error. */
    public void refresh(Lesson lesson, Consumer<Lesson> changed) {
        if (!(lesson.shelf() instanceof LessonSource.Folder folder) || reading.isBusy()) {
            return;
        }
        List<Object> before = stamp;
        reading.start(
                progress -> readIfChanged(folder, lesson, before),
                read -> {
                    if (!read.stamp().equals(before)) {
                        stamp = read.stamp();
                        auditing.cancel();
                        problems.set(read.problems());
                        read.lesson().ifPresent(now -> {
                            if (!now.equals(lesson)) {
                                changed.accept(now);
                            }
                            auditing.start(
                                    progress -> LessonAudit.of(now).faults(),
                                    problems::set,
                                    error -> problems.set(List.of(error)));
                        });
                    }
                },
                session::report);
    }

    private static Read readIfChanged(LessonSource.Folder folder, Lesson lesson, List<Object> before) {
        List<Object> now = stamp(folder, lesson);
        try {
            return new Read(now, now.equals(before) ? Optional.empty() : Optional.of(Lesson.read(folder)), List.of());
        } catch (InputError error) {
            return new Read(now, Optional.empty(), List.of(error));
        }
    }

    /** Times and sizes are polled, because not every file system reports its changes. */
    private static List<Object> stamp(LessonSource.Folder folder, Lesson lesson) {
        File directory = folder.folder().toAbsolutePath().toFile();
        return Stream.concat(
                        Arrays.stream(Objects.requireNonNullElse(directory.list(), new String[0])),
                        lesson.experiments().keySet().stream())
                .sorted()
                .map(name -> new File(directory, name))
                .<Object>map(file -> List.of(file, file.lastModified(), file.length()))
                .toList();
    }

    public void clear() {
        reading.cancel();
        auditing.cancel();
        problems.set(List.of());
    }

    /** What is wrong with the open lesson, each with its file and line. */
    public ReadOnlyObjectProperty<List<InputError>> problems() {
        return problems.getReadOnlyProperty();
    }

    public boolean isBusy() {
        return reading.isBusy();
    }
}
