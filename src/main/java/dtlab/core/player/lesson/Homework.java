package dtlab.core.player.lesson;

import dtlab.core.experiment.Progress;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.grade.AnswerSheet;
import dtlab.core.lesson.grade.Attempt;
import dtlab.core.lesson.grade.Grade;
import dtlab.core.lesson.grade.LessonCatalog;
import dtlab.core.lesson.grade.Mark;
import dtlab.core.lesson.handin.HandIn;
import dtlab.core.lesson.handin.HandInReader;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.Session;
import dtlab.core.player.state.Job;
import dtlab.core.text.InputError;
import dtlab.core.text.Text;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A student's work as a whole: their score, the file to hand in, and where to go on. Lessons are read in the background. */
public final class Homework {
    /** A lesson to go on with. */
    public record Bookmark(LessonSource source, Text title) {}

    private final Session session;
    private final LessonPlayer player;
    private final LessonProgress progress;
    private final Function<String, Optional<LessonSource>> ownLessonAt;

    /** @param ownLessonAt finds a teacher's lesson by the id of its source, if it is still there */
    public Homework(Session session, LessonPlayer player, Function<String, Optional<LessonSource>> ownLessonAt) {
        this.session = session;
        this.player = player;
        this.ownLessonAt = ownLessonAt;
        progress = player.progress();
    }

    /** All the student's answers. {@code saved} is the time, as {@link HandIn} has it. */
    public void handIn(String saved, Consumer<HandIn> done) {
        withLessons(lessons -> done.accept(handIn(saved)));
    }

    private HandIn handIn(String saved) {
        return new HandIn(progress.student(), saved, progress.answers(), List.of());
    }

    /** Grades the student's answers as their teacher's {@code grade} will. */
    public void review(Job job, Consumer<Grade> done) {
        withLessons(lessons -> {
            HandIn work = handIn("");
            job.start(watcher -> grade(work, lessons, List.of(), watcher), done, session::report);
        });
    }

    /**
     * Takes in a hand-in that was saved elsewhere. Its tasks are judged again, and no work here is lost to it.
     *
     * @param text gives the file's text; it is called in the background
     * @param name what errors call the file
     */
    public void restore(Supplier<String> text, String name) {
        List<LessonSource> own = player.own();
        withLessons(lessons -> session.scheduler()
                .newJob()
                .start(
                        watcher -> {
                            HandIn work = HandInReader.read(text.get());
                            return Map.entry(work.student(), grade(work, lessons, own, watcher));
                        },
                        read -> restore(read.getKey(), read.getValue()),
                        error -> session.report(error.inFile(name))));
    }

    private void restore(String student, Grade grade) {
        player.keepAttempt();
        if (progress.student().isEmpty()) {
            progress.setStudent(student);
        }
        int taken = 0;
        for (List<Mark> marks : grade.byLesson().values()) {
            progress.follow(marks.get(0).lesson());
            for (Mark mark : marks) {
                taken += progress.restore(mark) ? 1 : 0;
            }
        }
        player.position().get().ifPresent(at -> player.open(at.lesson(), at.index()));
        session.tell(
                "handin.restored",
                taken,
                grade.marks().size() - taken,
                Text.join("; ", grade.notes().stream().limit(2).toList()));
    }

    /** An answer with no lesson's title is to a built-in lesson, also if the student has a copy of it in a folder. */
    private static Grade grade(HandIn work, List<LessonOutline> read, List<LessonSource> own, Progress watcher) {
        var outlines = new LinkedHashMap<LessonSource, LessonOutline>();
        read.forEach(outline -> outlines.put(outline.lesson().source(), outline));
        var bundled = new LessonCatalog(List.of());
        var all = new LessonCatalog(Stream.concat(outlines.keySet().stream(), own.stream())
                .filter(source -> !(source instanceof LessonSource.Bundled))
                .distinct()
                .toList());
        var sheet = new AnswerSheet(
                List.of(work),
                answer -> bundled.find(answer)
                        .filter(source -> answer.lessonTitle().isEmpty())
                        .or(() -> all.find(answer))
                        .map(source ->
                                outlines.computeIfAbsent(source, unread -> new LessonOutline(Lesson.read(source)))));
        var outcomes = new HashMap<Attempt, Attempt.Outcome>();
        List<Attempt> attempts = sheet.attempts();
        return sheet.grade(attempt -> outcomes.computeIfAbsent(
                attempt, unjudged -> attempt.judge(watcher.part(outcomes.size(), attempts.size()))));
    }

    /** Reads the lessons that have answers, and brings their progress into step with them. */
    private void withLessons(Consumer<List<LessonOutline>> then) {
        player.keepAttempt();
        List<String> places = progress.placesWithWork();
        Optional<Lesson> open = player.position().get().map(LessonPosition::lesson);
        session.scheduler()
                .newJob()
                .start(
                        watcher -> places.stream()
                                .flatMap(place -> open
                                        .filter(lesson -> lesson.source().id().equals(place))
                                        .or(() -> read(place, Lesson::read))
                                        .stream())
                                .map(LessonOutline::new)
                                .toList(),
                        lessons -> {
                            lessons.forEach(progress::follow);
                            then.accept(lessons);
                        },
                        session::report);
    }

    /** Empty if the lesson is gone, or no longer reads. */
    private <T> Optional<T> read(String place, Function<LessonSource, T> reader) {
        try {
            return Lessons.bundled().stream()
                    .filter(source -> source.id().equals(place))
                    .findFirst()
                    .or(() -> ownLessonAt.apply(place))
                    .map(reader);
        } catch (InputError unreadable) {
            return Optional.empty();
        }
    }

    /** Finds the lesson that the student was in last; if they have finished a built-in one, the next that they have not. */
    public void findBookmark(Consumer<Bookmark> found) {
        progress.lastPlace().ifPresent(last -> {
            List<LessonSource> bundled = Lessons.bundled();
            Optional<String> place =
                    bundled.stream().anyMatch(source -> source.id().equals(last))
                            ? bundled.stream()
                                    .dropWhile(source -> !source.id().equals(last))
                                    .filter(source -> !progress.isFinished(source))
                                    .findFirst()
                                    .map(LessonSource::id)
                            : Optional.of(last);
            place.ifPresent(id -> session.scheduler()
                    .newJob()
                    .start(
                            watcher -> read(id, source -> new Bookmark(source, Lessons.title(source))),
                            bookmark -> bookmark.ifPresent(found),
                            session::report));
        });
    }
}
