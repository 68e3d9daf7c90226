package dtlab.core.player.lecture;

import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.TextBlock;
import dtlab.core.player.lesson.LessonPosition;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The words above the picture: at most one paragraph from each part of a step. The lecturer says the rest. A step with
 * no picture has only its question here, and all its other words on slides.
 */
public record BandWords(List<TextBlock> question, List<TextBlock> answer, List<TextBlock> fix) {
    /** The three things that the band shows in turn. */
    public enum Card {
        QUESTION,
        ANSWER,
        FIX
    }

    public static BandWords of(LessonStep step) {
        List<TextBlock> opening = paragraphs(step.opening());
        List<TextBlock> question = opening.subList(Math.max(0, opening.size() - 1), opening.size());
        return step.setup().isEmpty()
                ? new BandWords(step.asks() ? question : List.of(), List.of(), List.of())
                : new BandWords(question, first(step.explanation()), first(step.closing()));
    }

    public Card cardAt(LessonPosition at) {
        if (at.phase() == LessonPosition.Phase.FIX && !fix.isEmpty()) {
            return Card.FIX;
        }
        return at.isRevealed() && (at.step().asks() || !answer.isEmpty()) ? Card.ANSWER : Card.QUESTION;
    }

    boolean has(TextBlock block) {
        return question.contains(block) || answer.contains(block) || fix.contains(block);
    }

    private static List<TextBlock> first(List<TextBlock> blocks) {
        return paragraphs(blocks).stream().limit(1).toList();
    }

    /** An open question is left for its slide, where its answer will follow it. */
    private static List<TextBlock> paragraphs(List<TextBlock> blocks) {
        return IntStream.range(0, blocks.size())
                .filter(i -> i + 1 == blocks.size() || !(blocks.get(i + 1) instanceof TextBlock.Answer))
                .mapToObj(blocks::get)
                .filter(TextBlock.Paragraph.class::isInstance)
                .toList();
    }
}
