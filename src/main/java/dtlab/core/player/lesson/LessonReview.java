package dtlab.core.player.lesson;

import dtlab.core.lesson.Choice;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.lesson.grade.Grade;
import dtlab.core.lesson.grade.Mark;
import dtlab.core.lesson.grade.Score;
import dtlab.core.lesson.handin.LessonOutline;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a student is told of their work in one lesson.
 *
 * @param misses their wrong predictions and unsolved tasks
 * @param left the questions and tasks that they have not answered, as steps from 0
 */
public record LessonReview(LessonOutline lesson, Text score, List<Mark> misses, List<Integer> left) {
    /** The open lesson comes first, since a student who asks from there is asking about it. */
    public static List<LessonReview> of(Grade grade, LessonPlayer player) {
        Optional<LessonSource> open =
                player.position().get().map(at -> at.lesson().source());
        return grade.byLesson().entrySet().stream()
                .map(entry -> of(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparing(review ->
                        !Optional.of(review.lesson().lesson().source()).equals(open)))
                .toList();
    }

    private static LessonReview of(LessonOutline lesson, List<Mark> marks) {
        return new LessonReview(
                lesson,
                counts(Score.of(marks), List.of(lesson)),
                marks.stream().filter(mark -> !mark.earned()).toList(),
                IntStream.range(0, lesson.steps().size())
                        .filter(i -> LessonOutline.isScored(lesson.steps().get(i))
                                && marks.stream().noneMatch(mark -> mark.index() == i))
                        .boxed()
                        .toList());
    }

    /** The score in all lessons that have answers. */
    public static Text total(Grade grade) {
        return grade.marks().isEmpty()
                ? Message.of("work.nothing")
                : Message.of(
                        "work.total", counts(grade.score(), grade.byLesson().keySet()));
    }

    private static Text counts(Score score, Collection<LessonOutline> lessons) {
        return Message.of(
                "work.counts",
                score.predictionsRight(),
                lessons.stream().mapToInt(LessonOutline::questions).sum(),
                score.tasksSolved(),
                lessons.stream().mapToInt(LessonOutline::tasks).sum());
    }

    public Text leftWords() {
        return Message.of(
                "work.left",
                Names.listed(
                        left.stream().map(index -> String.valueOf(index + 1)).toList()));
    }

    /** The number and the title of a miss's step. */
    public static Text stepOf(Mark miss) {
        return lang -> (miss.index() + 1) + ". "
                + Names.quote(miss.lesson().step(miss.index(), lang).title());
    }

    /** What the student answered, and why it is wrong. */
    public static List<TextBlock> explain(Mark miss, Lang lang) {
        if (miss.isTask()) {
            return List.of(paragraph(
                    Message.of("work.unsolved").in(lang),
                    List.of(new TextSpan(miss.cause().in(lang), Set.of(), Optional.empty()))));
        }
        Choice choice = miss.lesson().step(miss.index(), lang).choices().get(miss.choice());
        TextBlock chosen =
                paragraph(Message.of("work.chose", Choice.letter(miss.choice())).in(lang), choice.words());
        return Stream.concat(Stream.of(chosen), choice.reason().stream()).toList();
    }

    private static TextBlock paragraph(String lead, List<TextSpan> rest) {
        var strong = new TextSpan(lead, Set.of(TextSpan.Style.STRONG), Optional.empty());
        return new TextBlock.Paragraph(
                Stream.concat(Stream.of(strong), rest.stream()).toList());
    }
}
