package dtlab.core.lesson;

import java.util.List;
import java.util.stream.Stream;

/** Goes through all the text of a page or a step. */
public final class LessonTexts {
    private LessonTexts() {}

    /** Each block, followed by those inside it. */
    public static Stream<TextBlock> deep(List<TextBlock> blocks) {
        return blocks.stream().flatMap(block -> Stream.concat(Stream.of(block), deep(inside(block))));
    }

    private static List<TextBlock> inside(TextBlock block) {
        if (block instanceof TextBlock.Quote quote) {
            return quote.blocks();
        }
        if (block instanceof TextBlock.Answer answer) {
            return answer.blocks();
        }
        return block instanceof TextBlock.Items list
                ? list.items().stream().flatMap(List::stream).toList()
                : List.of();
    }

    /** Wherever they are: also in hints, answers and notes. */
    public static List<TextBlock.Picture> pictures(LessonPage page) {
        return Stream.concat(Stream.of(page.summary()), page.variants().stream().flatMap(LessonTexts::parts))
                .flatMap(LessonTexts::deep)
                .filter(TextBlock.Picture.class::isInstance)
                .map(TextBlock.Picture.class::cast)
                .distinct()
                .toList();
    }

    private static Stream<List<TextBlock>> parts(LessonStep step) {
        return Stream.of(
                        List.of(step.opening(), step.explanation(), step.closing(), step.notes()),
                        step.choices().stream().map(Choice::reason).toList(),
                        step.task().map(Task::hints).orElse(List.of()))
                .flatMap(List::stream);
    }
}
