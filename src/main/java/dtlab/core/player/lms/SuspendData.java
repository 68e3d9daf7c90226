package dtlab.core.player.lms;

import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.player.lesson.LessonProgress;
import dtlab.core.player.lesson.StepWork;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A student's progress in the 4096 characters that SCORM 1.2 keeps for a course, as
 * {@code 1~revision~engine~last lesson~lessons~code}. The lessons are {@link LessonDigest}s, and always come first. The
 * rest of the room goes to code as {@link PackedText}, with a line for each task: first what solved a task and then tries,
 * the shorter before the longer.
 *
 * @param body all that follows the revision
 * @param leftOut the steps whose code does not fit. In a course of thousands of steps, also those whose results do not.
 */
record SuspendData(String body, List<CourseStep> leftOut) {
    static final int LIMIT = 4096;

    private static final String FORMAT = "1";
    private static final String SEPARATOR = "~";

    /** What the format, a revision of nine digits and their separators leave. */
    private static final int BODY_LIMIT = LIMIT - 12;

    private record Code(CourseStep step, StepWork work) {
        String line() {
            return LessonDigest.nameOf(step.lesson()) + " " + step.index() + " " + work.engine() + " " + work.code()
                    + "\n";
        }
    }

    static SuspendData of(LessonProgress progress, List<LessonOutline> course) {
        String head = progress.engine().map(Names::of).orElse("")
                + SEPARATOR
                + lastLesson(progress, course).map(LessonDigest::nameOf).orElse("")
                + SEPARATOR;
        List<LessonOutline> begun = course.stream()
                .filter(lesson -> progress.isStarted(lesson.lesson().source())
                        || progress.isFinished(lesson.lesson().source()))
                .toList();
        int room = BODY_LIMIT - head.length() - SEPARATOR.length();
        List<LessonDigest> digests =
                begun.stream().map(lesson -> LessonDigest.of(lesson, progress)).toList();
        if (text(digests).length() > room) {
            digests = digests.stream().map(LessonDigest::withoutPrints).toList();
        }
        while (text(digests).length() > room) {
            digests = digests.subList(0, digests.size() - 1);
        }
        var leftOut = new ArrayList<CourseStep>();
        String code = pack(
                codes(progress, begun.subList(0, digests.size())),
                room - text(digests).length(),
                leftOut);
        steps(begun.subList(digests.size(), begun.size()))
                .filter(step -> LessonOutline.isScored(step.lesson().steps().get(step.index())))
                .forEach(leftOut::add);
        return new SuspendData(head + text(digests) + SEPARATOR + code, leftOut);
    }

    static Optional<LessonOutline> lastLesson(LessonProgress progress, List<LessonOutline> course) {
        return progress.lastPlace()
                .flatMap(id -> course.stream()
                        .filter(lesson -> lesson.lesson().source().id().equals(id))
                        .findFirst());
    }

    static Stream<CourseStep> steps(List<LessonOutline> lessons) {
        return lessons.stream()
                .flatMap(lesson ->
                        IntStream.range(0, lesson.steps().size()).mapToObj(index -> new CourseStep(lesson, index)));
    }

    private static String text(List<LessonDigest> digests) {
        return digests.stream().map(LessonDigest::text).collect(Collectors.joining("!"));
    }

    private static List<Code> codes(LessonProgress progress, List<LessonOutline> lessons) {
        return steps(lessons)
                .map(step -> new Code(step, progress.work(step.source(), step.index())))
                .filter(code -> !code.work().code().isEmpty())
                .sorted(Comparator.comparing((Code code) -> !code.work().solved())
                        .thenComparingInt(code -> code.work().code().length()))
                .toList();
    }

    private static String pack(List<Code> codes, int room, List<CourseStep> leftOut) {
        String all = codes.isEmpty()
                ? ""
                : PackedText.pack(codes.stream().map(Code::line).collect(Collectors.joining()));
        if (all.length() <= room) {
            return all;
        }
        var lines = new StringBuilder();
        String packed = "";
        for (Code code : codes) {
            String longer = PackedText.pack(lines + code.line());
            if (longer.length() <= room) {
                lines.append(code.line());
                packed = longer;
            } else {
                leftOut.add(code.step());
            }
        }
        return packed;
    }

    /** @param revision counts the student's saves, on all computers */
    String text(int revision) {
        return FORMAT + SEPARATOR + revision + SEPARATOR + body;
    }

    /** 0 if the text is empty or not in this format. */
    static int revision(String text) {
        String[] fields = text.split(SEPARATOR, -1);
        return fields.length == 6 && fields[0].equals(FORMAT) && fields[1].matches("\\d{1,9}")
                ? Integer.parseInt(fields[1])
                : 0;
    }

    /**
     * Adds what a text holds to the progress. Damaged parts are passed over.
     *
     * @param newer whether the text was written after the progress
     */
    static void restore(String text, LessonProgress progress, List<LessonOutline> course, boolean newer) {
        if (revision(text) == 0) {
            return;
        }
        String[] fields = text.split(SEPARATOR, -1);
        CourseEngine.named(fields[2]).filter(engine -> newer).ifPresent(progress::setEngine);
        List<String[]> codes = Stream.of(PackedText.unpack(fields[5]).split("\n", -1))
                .map(line -> line.split(" ", 4))
                .filter(parts -> parts.length == 4)
                .toList();
        Stream.of(fields[4].split("!", -1))
                .flatMap(part -> LessonDigest.parse(part).stream())
                .forEach(digest -> course.stream()
                        .filter(lesson -> LessonDigest.nameOf(lesson).equals(digest.name()))
                        .findFirst()
                        .ifPresent(lesson -> {
                            progress.follow(lesson);
                            restoreWork(digest, codes, progress, lesson, newer);
                            if (newer) {
                                int step = digest.step() < digest.states().length()
                                        ? digest.find(digest.step(), lesson).orElse(digest.step())
                                        : 0;
                                progress.takeInPlace(
                                        lesson.lesson().source(),
                                        step,
                                        digest.finished(),
                                        digest.name().equals(fields[3]));
                            }
                        }));
    }

    private static void restoreWork(
            LessonDigest digest, List<String[]> codes, LessonProgress progress, LessonOutline lesson, boolean newer) {
        for (int i = 0; i < digest.states().length(); i++) {
            int was = i;
            StepWork work = codes.stream()
                    .filter(parts -> parts[0].equals(digest.name()) && parts[1].equals(String.valueOf(was)))
                    .findFirst()
                    .map(parts -> digest.work(was, parts[3], parts[2]))
                    .orElse(digest.work(was, "", ""));
            digest.find(was, lesson)
                    .ifPresent(now -> progress.takeIn(lesson.lesson().source(), now, work, newer));
        }
    }
}
