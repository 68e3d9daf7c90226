package dtlab.core.lesson.grade;

import dtlab.core.lesson.TextSpan;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a class did at one step.
 *
 * @param answered how many students answered it
 * @param earned how many of them were right, or solved the task
 * @param votes for each choice; none for a task
 */
public record StepSummary(LessonOutline lesson, int index, int answered, int earned, List<Integer> votes) {
    /** One for each step that anyone answered, in the order of the course. */
    public static List<StepSummary> of(List<Grade> grades) {
        var byStep = new LinkedHashMap<List<Object>, List<Mark>>();
        grades.stream()
                .flatMap(grade -> grade.marks().stream())
                .sorted(Mark.IN_COURSE_ORDER)
                .forEach(
                        mark -> byStep.computeIfAbsent(List.of(mark.lesson(), mark.index()), first -> new ArrayList<>())
                                .add(mark));
        return byStep.values().stream().map(StepSummary::ofOneStep).toList();
    }

    private static StepSummary ofOneStep(List<Mark> marks) {
        LessonOutline lesson = marks.get(0).lesson();
        int index = marks.get(0).index();
        List<Integer> votes = IntStream.range(
                        0, lesson.steps().get(index).choices().size())
                .mapToObj(choice -> (int)
                        marks.stream().filter(mark -> mark.choice() == choice).count())
                .toList();
        return new StepSummary(
                lesson,
                index,
                marks.size(),
                (int) marks.stream().filter(Mark::earned).count(),
                votes);
    }

    public boolean isTask() {
        return votes.isEmpty();
    }

    public boolean isRight(int choice) {
        return lesson.steps().get(index).choices().get(choice).right();
    }

    public Text title() {
        return lang -> lesson.step(index, lang).title();
    }

    public Text wordsOf(int choice) {
        return lang ->
                TextSpan.plain(lesson.step(index, lang).choices().get(choice).words());
    }

    /** The wrong choice with the most votes, or several if they tie; none if nobody was wrong. */
    public List<Integer> preferredWrongChoices() {
        List<Integer> wrong = IntStream.range(0, votes.size())
                .filter(choice -> !isRight(choice) && votes.get(choice) > 0)
                .boxed()
                .toList();
        int most = wrong.stream().mapToInt(votes::get).max().orElse(0);
        return wrong.stream().filter(choice -> votes.get(choice) == most).toList();
    }
}
