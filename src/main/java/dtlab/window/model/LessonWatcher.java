package dtlab.window.model;

import dtlab.core.experiment.Cost;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.audit.AuditCost;
import dtlab.core.lesson.audit.LessonAudit;
import dtlab.core.player.Session;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.InputError;
import dtlab.export.LessonProofreader;
import dtlab.io.document.LessonFolder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a lesson on disk again when its files change, and checks its claims. */
public final class LessonWatcher {
    private final Job reading;
    private final Job auditing;
    private final Session session;
    private final LessonPlayer player;
    private final Value<List<InputError>> problems = new Value<>(List.of());
    private List<Object> stamp = List.of();

    private record Read(List<Object> stamp, Optional<Lesson> lesson, List<InputError> problems) {}

    public LessonWatcher(Session session, LessonPlayer player) {
        this.player = player;
        this.session = session;
        reading = session.scheduler().newJob();
        auditing = session.scheduler().newJob();
        player.position().map(open -> open.map(at -> at.lesson().source())).onChange((was, now) -> {
            reading.cancel();
            auditing.cancel();
            stamp = List.of();
            problems.set(List.of());
        });
    }

    /** Called about once a second. */
    public void tick() {
        player.position().get().ifPresent(at -> refresh(at.lesson()));
    }

    /** A lesson that no longer reads stays on show as it was, under its error. */
    private void refresh(Lesson lesson) {
        if (!(lesson.source() instanceof LessonFolder folder) || reading.isBusy()) {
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
                                player.reread(now);
                            }
                            auditing.start(
                                    progress -> Stream.concat(
                                                    faults(now).stream(),
                                                    LessonProofreader.warnings(now.source()).stream()
                                                            .map(InputError::asWarning))
                                            .toList(),
                                    problems::set,
                                    error -> problems.set(List.of(error)));
                        });
                    }
                },
                session::report);
    }

    /** Nobody has asked for this check, so a long one is left to the command. */
    private static List<InputError> faults(Lesson lesson) {
        Cost cost = AuditCost.ofFaults(lesson);
        return cost.isLong()
                ? List.of(new InputError("job.unchecked", cost.words()).asWarning())
                : LessonAudit.of(lesson).faults();
    }

    private static Read readIfChanged(LessonFolder folder, Lesson lesson, List<Object> before) {
        List<Object> now = folder.glance(lesson.experiments().keySet());
        try {
            return new Read(now, now.equals(before) ? Optional.empty() : Optional.of(Lesson.read(folder)), List.of());
        } catch (InputError error) {
            return new Read(now, Optional.empty(), List.of(error));
        }
    }

    /** What is wrong with the open lesson, each with its file and line. */
    public Observable<List<InputError>> problems() {
        return problems;
    }
}
