package dtlab.core.lesson.talk;

import dtlab.core.lesson.Lesson;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepSetup;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * How a talk names a step, in words that a teacher can read and type: by its heading and by its experiment's file. Either
 * may change when the lesson is rewritten, and so may the step's number.
 *
 * @param lesson a built-in lesson's name, or else a path, which has a slash in it
 * @param heading in either language; a lesson's second step with the same heading has {@code (2)} after it
 * @param experiment empty unless the step is the only one that runs it
 * @param line in the talk's file, or 0
 */
public record StepName(String lesson, String heading, String experiment, int line) {
    /** {@code path} is what the talk calls the lesson. */
    static StepName of(String path, Lesson lesson, int index, Lang lang) {
        List<LessonStep> steps = lesson.page(lang).steps();
        String file = experimentOf(steps.get(index));
        boolean unique =
                steps.stream().filter(step -> experimentOf(step).equals(file)).count() == 1;
        return new StepName(path, headingOf(steps, index), unique ? file : "", 0);
    }

    public boolean isBuiltIn() {
        return !lesson.contains("/");
    }

    StepName inLesson(String path) {
        return new StepName(path, heading, experiment, line);
    }

    /** The step with this heading, or else the only one with this experiment. If the two disagree, neither is guessed. */
    int indexIn(Lesson found) {
        List<LessonStep> steps = found.page(Lang.EN).steps();
        List<Integer> running = IntStream.range(0, steps.size())
                .filter(i -> !experiment.isEmpty() && experimentOf(steps.get(i)).equals(experiment))
                .boxed()
                .toList();
        OptionalInt headed = found.pages().values().stream()
                .flatMapToInt(page -> IntStream.range(0, page.steps().size())
                        .filter(i -> Names.fold(headingOf(page.steps(), i)).equals(Names.fold(heading))))
                .findFirst();
        String name = Names.quote(found.source().name());
        if (headed.isEmpty() && running.size() != 1) {
            List<String> headings = IntStream.range(0, steps.size())
                    .mapToObj(i -> '"' + headingOf(steps, i) + '"')
                    .toList();
            throw new InputError("talk.error.step", name, Names.quote(heading), Names.listed(headings));
        }
        int index = headed.orElseGet(() -> running.get(0));
        if (!running.isEmpty() && !running.contains(index)) {
            throw new InputError("talk.error.twoSteps", name, Names.quote(heading), Names.quote(experiment));
        }
        return index;
    }

    private static String headingOf(List<LessonStep> steps, int index) {
        String title = steps.get(index).title();
        long earlier = steps.stream()
                .limit(index)
                .filter(step -> Names.fold(step.title()).equals(Names.fold(title)))
                .count();
        return earlier == 0 && !title.isBlank() ? title : (title + " (" + (earlier + 1) + ")").strip();
    }

    /** An experiment that is kept from an earlier step says nothing about this one. */
    private static String experimentOf(LessonStep step) {
        return step.setup()
                .map(StepSetup::link)
                .filter(link -> link.line() >= step.line())
                .map(link -> link.file())
                .orElse("");
    }
}
