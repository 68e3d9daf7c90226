package dtlab.core.lesson;

import dtlab.core.lesson.EnginePart.Role;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
 * after it as its hints. All else is text, and belongs to the part that it follows. Each {@link EnginePart} goes on from what
 * the step has for all engines.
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

    private List<Goal> claims = List.of();

    private StepReader(MarkdownBlocks markdown) {
        this.markdown = markdown;
    }

    /** {@code before} is the experiment that was shown last. */
    static LessonStep read(
            MarkdownBlocks markdown,
            String title,
            int line,
            List<Node> nodes,
            List<TextBlock> notes,
            Optional<StepSetup> before) {
        int parts = EnginePart.firstIn(nodes, markdown);
        var shared = new StepReader(markdown);
        shared.takeAll(nodes.subList(0, parts));
        var engines = new LinkedHashMap<CourseEngine, LessonStep>();
        for (EnginePart part : EnginePart.all(nodes.subList(parts, nodes.size()), markdown)) {
            StepReader own = shared.copy();
            try {
                own.takePart(part);
            } catch (InputError e) {
                throw e.atLine(part.line());
            }
            engines.put(part.engine(), own.step(title, line, notes, before));
        }
        return engines.isEmpty()
                ? shared.step(title, line, notes, before)
                : engines.values().iterator().next().withEngines(Collections.unmodifiableMap(engines));
    }

    private LessonStep step(String title, int line, List<TextBlock> notes, Optional<StepSetup> before) {
        // A question or a task is about the last experiment, and plain text is about none.
        Optional<StepSetup> shown = task.isPresent() || !choices.isEmpty() ? setup.or(() -> before) : setup;
        task.ifPresent(it -> {
            if (shown.isEmpty() || it.solution().isEmpty()) {
                throw new InputError(shown.isEmpty() ? "lesson.error.unstaged" : "lesson.error.task").atLine(it.line());
            }
        });
        return new LessonStep(
                title,
                line,
                List.copyOf(opening),
                shown,
                choices,
                List.copyOf(explanation),
                fix,
                task,
                List.copyOf(closing),
                claims,
                notes,
                Map.of());
    }

    private StepReader copy() {
        var copy = new StepReader(markdown);
        copy.opening.addAll(opening);
        copy.explanation.addAll(explanation);
        copy.closing.addAll(closing);
        copy.setup = setup;
        copy.fix = fix;
        copy.task = task;
        copy.choices = choices;
        copy.claims = claims;
        return copy;
    }

    private void takeAll(List<Node> nodes) {
        var rest = new ArrayDeque<>(nodes);
        while (!rest.isEmpty()) {
            Node node = rest.pop();
            try {
                take(node, rest);
            } catch (InputError e) {
                throw e.atLine(MarkdownBlocks.line(node));
            }
        }
    }

    /** A part's first script is the step's run. Its second is the fix, or the task's solution. */
    private void takePart(EnginePart part) {
        List<Node> nodes = part.nodes();
        List<Node> scripts =
                nodes.stream().filter(node -> Role.of(node).isPresent()).toList();
        List<Role> roles = task.isPresent() ? List.of(Role.START, Role.SOLUTION) : List.of(Role.BUG, Role.CURE);
        if (!scripts.stream().flatMap(node -> Role.of(node).stream()).toList().equals(roles) || fix.isPresent()) {
            throw new InputError(
                    "lesson.error.enginePart",
                    part.engine().languageName(),
                    Names.of(roles.get(0)),
                    Names.of(roles.get(1)));
        }
        if (choices.isEmpty()) {
            moveToOpening();
        }
        int first = nodes.indexOf(scripts.get(0));
        int second = nodes.indexOf(scripts.get(1));
        // The question is the last paragraph of the opening, and stays so.
        int question = opening.size() - (choices.isEmpty() || opening.isEmpty() ? 0 : 1);
        opening.addAll(question, partText(nodes.subList(0, task.isPresent() ? first : first + 1)));
        StepSetup conditions = setup.orElseThrow(() -> new InputError("lesson.error.engineUnstaged"));
        setup = Optional.of(conditions.running(part.code(scripts.get(0))));
        EngineCode answer = part.code(scripts.get(1));
        if (task.isPresent()) {
            task = task.map(it -> it.withSolution(List.of(part.engine().assignment(answer.source()))));
            opening.addAll(partText(nodes.subList(first + 1, second)));
            closing.addAll(partText(nodes.subList(second + 1, nodes.size())));
        } else {
            closing.addAll(partText(nodes.subList(first + 1, nodes.size())));
            fix = Optional.of(conditions.running(answer));
            if (claims.isEmpty()) {
                throw new InputError("lesson.error.claims");
            }
        }
    }

    /** A link or an {@code engine} block in a part takes the place of the step's own. */
    private List<TextBlock> partText(List<Node> nodes) {
        var text = new ArrayList<TextBlock>();
        for (Node node : nodes) {
            if (!tookClaims(node)) {
                List<TextBlock> blocks = markdown.blocks(List.of(node));
                setupIn(node, blocks).ifPresentOrElse(own -> setup = Optional.of(own), () -> text.addAll(blocks));
            }
        }
        return text;
    }

    private boolean tookClaims(Node node) {
        if (node instanceof FencedCodeBlock code
                && code.getInfo().strip().equalsIgnoreCase("engine")
                && code.getLiteral().contains("goals")) {
            claims = Task.parse(code.getLiteral(), List.of(), MarkdownBlocks.line(node))
                    .goals();
            return true;
        }
        return false;
    }

    private void take(Node node, Deque<Node> rest) {
        if (tookClaims(node)) {
            return;
        }
        if (node instanceof FencedCodeBlock code && code.getInfo().strip().equalsIgnoreCase("task")) {
            refuseIf(task.isPresent() || fix.isPresent() || !choices.isEmpty());
            var hints = new ArrayList<List<TextBlock>>();
            while (rest.peek() instanceof BlockQuote next && !MarkdownBlocks.isAnswer(next)) {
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
                && blocks.size() == 1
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
                    .map(it -> new StepSetup(
                            it, StepControl.parse(Objects.requireNonNullElse(link.getTitle(), "")), Optional.empty()));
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
