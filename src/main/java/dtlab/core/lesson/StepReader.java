package dtlab.core.lesson;

import dtlab.core.text.InputError;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;

/**
 * Reads what stands under one {@code ##} heading. A paragraph that is only a link to an experiment stages it, a list of
 * tick boxes is the question, a second such link is the fix, and a {@code task} block is the task, with the quotes
 * after it as its hints. All else is text, and belongs to the part that it follows.
 */
final class StepReader {
    private static final Pattern BOX = Pattern.compile("\\[([ xX])]\\s+");
    private static final int MOST_CHOICES = 8;

    private final MarkdownBlocks markdown;
    private final List<TextBlock> opening = new ArrayList<>();
    private final List<TextBlock> explanation = new ArrayList<>();
    private final List<TextBlock> closing = new ArrayList<>();
    private List<TextBlock> current = opening;
    private Optional<StepSetup> setup = Optional.empty();
    private Optional<StepSetup> fix = Optional.empty();
    private Optional<Task> task = Optional.empty();
    private List<Choice> choices = List.of();

    StepReader(MarkdownBlocks markdown) {
        this.markdown = markdown;
    }

    /** {@code before} is what the step before this one left on screen. */
    LessonStep read(String title, int line, List<Node> nodes, Optional<StepSetup> before) {
        var rest = new ArrayDeque<>(nodes);
        while (!rest.isEmpty()) {
            Node node = rest.pop();
            try {
                take(node, rest);
            } catch (InputError e) {
                throw e.atLine(MarkdownBlocks.line(node));
            }
        }
        Optional<StepSetup> shown = setup.or(() -> before);
        if (task.isPresent() && shown.isEmpty()) {
            throw new InputError("lesson.error.unstaged").atLine(task.get().line());
        }
        return new LessonStep(
                title,
                line,
                List.copyOf(opening),
                shown,
                choices,
                List.copyOf(explanation),
                fix,
                task,
                List.copyOf(closing));
    }

    private void take(Node node, Deque<Node> rest) {
        if (node instanceof FencedCodeBlock code && code.getInfo().strip().equalsIgnoreCase("task")) {
            refuseIf(task.isPresent() || fix.isPresent() || !choices.isEmpty());
            var hints = new ArrayList<List<TextBlock>>();
            while (rest.peek() instanceof BlockQuote) {
                hints.add(markdown.blocks(MarkdownBlocks.children(rest.pop())));
            }
            task = Optional.of(Task.parse(code.getLiteral(), List.copyOf(hints), MarkdownBlocks.line(node)));
            moveToOpening();
            current = closing;
        } else if (node instanceof BulletList
                && MarkdownBlocks.children(node).stream().anyMatch(StepReader::hasBox)) {
            refuseIf(task.isPresent() || fix.isPresent() || !choices.isEmpty());
            choices = MarkdownBlocks.children(node).stream().map(this::choice).toList();
            if (choices.size() < 2
                    || choices.size() > MOST_CHOICES
                    || choices.stream().noneMatch(Choice::right)) {
                throw new InputError("lesson.error.question", MOST_CHOICES);
            }
            moveToOpening();
            current = explanation;
        } else {
            List<TextBlock> blocks = markdown.blocks(List.of(node));
            setupIn(node, blocks).ifPresentOrElse(this::addSetup, () -> current.addAll(blocks));
        }
    }

    /** Text between the link and a question or a task turns out to lead up to it. */
    private void moveToOpening() {
        opening.addAll(explanation);
        explanation.clear();
    }

    private static void refuseIf(boolean outOfOrder) {
        if (outOfOrder) {
            throw new InputError("lesson.error.order");
        }
    }

    private static Optional<StepSetup> setupIn(Node node, List<TextBlock> blocks) {
        if (node.getFirstChild() instanceof org.commonmark.node.Link link
                && !blocks.isEmpty()
                && blocks.get(0) instanceof TextBlock.Paragraph paragraph
                && !paragraph.spans().isEmpty()
                && paragraph.spans().stream()
                        .skip(1)
                        .allMatch(span -> span.text().isBlank())) {
            return paragraph
                    .spans()
                    .get(0)
                    .link()
                    .filter(it -> !it.isFigure())
                    .map(it -> new StepSetup(it, StepControl.parse(Objects.requireNonNullElse(link.getTitle(), ""))));
        }
        return Optional.empty();
    }

    private void addSetup(StepSetup found) {
        refuseIf(task.isPresent() || fix.isPresent());
        if (setup.isEmpty()) {
            setup = Optional.of(found);
            current = explanation;
        } else {
            fix = Optional.of(found);
            current = closing;
        }
    }

    private static boolean hasBox(Node item) {
        return item.getFirstChild() instanceof Paragraph first
                && first.getFirstChild() instanceof org.commonmark.node.Text words
                && BOX.matcher(words.getLiteral()).lookingAt();
    }

    private Choice choice(Node item) {
        if (!hasBox(item)) {
            throw new InputError("lesson.error.question", MOST_CHOICES).atLine(MarkdownBlocks.line(item));
        }
        List<Node> parts = MarkdownBlocks.children(item);
        var words = (org.commonmark.node.Text) parts.get(0).getFirstChild();
        boolean right = words.getLiteral().charAt(1) != ' ';
        words.setLiteral(BOX.matcher(words.getLiteral()).replaceFirst(""));
        List<TextSpan> spans = markdown.spans(parts.get(0));
        List<Node> reason = parts.stream()
                .skip(1)
                .flatMap(part -> part instanceof BlockQuote ? MarkdownBlocks.children(part).stream() : Stream.of(part))
                .toList();
        return new Choice(spans, right, markdown.blocks(reason));
    }
}
