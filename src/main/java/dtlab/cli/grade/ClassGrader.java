package dtlab.cli.grade;

import dtlab.core.experiment.Cost;
import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.grade.AnswerSheet;
import dtlab.core.lesson.grade.Attempt;
import dtlab.core.lesson.grade.Grade;
import dtlab.core.lesson.grade.LessonCatalog;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.io.handin.StudentFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Grades a class. Only the lessons that were answered are read, and answers that are equal are run once. */
public final class ClassGrader {
    /** A costly answer is not run, and an endless one is ended in seconds. This ends one that is slow in some other way. */
    private static final int MOST_SECONDS = 60;

    /** One student's files, and their grade. */
    public record Row(StudentFiles files, Grade grade) {}

    private ClassGrader() {}

    /**
     * An {@link InputError} means that a lesson which was answered cannot be read.
     *
     * @param only the lessons that count; all do if it is empty
     * @param estimated hears what judging the answers will cost, before the first is run
     */
    public static List<Row> grade(
            List<StudentFiles> students, LessonCatalog catalog, Set<LessonSource> only, Consumer<Cost> estimated) {
        Predicate<LessonSource> counts = source -> only.isEmpty() || only.contains(source);
        List<LessonSource> answered = students.stream()
                .flatMap(student -> student.handIns().stream())
                .flatMap(work -> work.answers().stream())
                .flatMap(answer -> catalog.find(answer).stream())
                .filter(counts)
                .distinct()
                .toList();
        Map<LessonSource, LessonOutline> lessons =
                onAllCores(answered, source -> new LessonOutline(Lesson.read(source)));
        List<AnswerSheet> sheets = students.stream()
                .map(student -> new AnswerSheet(
                        student.handIns().stream()
                                .map(work -> work.keeping(
                                        answer -> catalog.find(answer).stream().allMatch(counts)))
                                .toList(),
                        answer -> catalog.find(answer).map(lessons::get)))
                .toList();
        List<Attempt> attempts = sheets.stream()
                .flatMap(sheet -> sheet.attempts().stream())
                .distinct()
                .toList();
        estimated.accept(cost(attempts));
        Map<Attempt, Attempt.Outcome> outcomes = onAllCores(attempts, ClassGrader::judge);
        return IntStream.range(0, students.size())
                .mapToObj(i -> new Row(
                        students.get(i), sheets.get(i).grade(attempt -> Objects.requireNonNull(outcomes.get(attempt)))))
                .toList();
    }

    private static Cost cost(List<Attempt> attempts) {
        var byTask = new HashMap<List<Object>, Cost>();
        return attempts.stream()
                .map(attempt -> byTask.computeIfAbsent(
                        List.of(attempt.lesson(), attempt.index(), attempt.engine()), task -> attempt.usualCost()))
                .reduce(Cost.NONE, Cost::plus);
    }

    /** Each core takes the next piece when it is free, since a few pieces take far longer than the rest. */
    private static <T, R> Map<T, R> onAllCores(List<T> pieces, Function<T, R> work) {
        var results = new ConcurrentHashMap<T, R>();
        var next = new AtomicInteger();
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(core -> {
                    for (int i = next.getAndIncrement(); i < pieces.size(); i = next.getAndIncrement()) {
                        results.put(pieces.get(i), work.apply(pieces.get(i)));
                    }
                });
        return results;
    }

    private static Attempt.Outcome judge(Attempt attempt) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(MOST_SECONDS);
        try {
            return attempt.judge(share -> {
                if (System.nanoTime() - deadline > 0) {
                    throw new CancellationException();
                }
            });
        } catch (CancellationException e) {
            return Attempt.Outcome.failed(Message.of("grade.error.slow", MOST_SECONDS));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // Whatever one answer does, the rest of the class is still graded.
            return Attempt.Outcome.failed(Message.of("grade.error.fault", Names.quote(e.toString())));
        }
    }
}
