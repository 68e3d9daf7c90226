package dtlab.core.lesson;

import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;

/** What stands under a heading such as {@code ### Unity} in a step. */
record EnginePart(CourseEngine engine, int line, List<Node> nodes) {
    /** What a script is for, named by the second word after its fence. */
    enum Role {
        BUG,
        CURE,
        START,
        SOLUTION;

        static Optional<Role> of(Node node) {
            String[] words = node instanceof FencedCodeBlock code
                    ? code.getInfo().strip().split("\\s+")
                    : new String[0];
            return Arrays.stream(values())
                    .filter(role -> words.length == 2 && role.name().equalsIgnoreCase(words[1]))
                    .findFirst();
        }
    }

    /** Where a step's parts start, which is its end if it has none. A heading alone makes no part: a script with a role must follow. */
    static int firstIn(List<Node> nodes, MarkdownBlocks markdown) {
        int first = IntStream.range(0, nodes.size())
                .filter(i -> engineOf(nodes.get(i), markdown).isPresent())
                .findFirst()
                .orElse(nodes.size());
        return nodes.stream().skip(first).anyMatch(node -> Role.of(node).isPresent()) ? first : nodes.size();
    }

    /** The first node is a part's heading. */
    static List<EnginePart> all(List<Node> nodes, MarkdownBlocks markdown) {
        var parts = new ArrayList<EnginePart>();
        for (Node node : nodes) {
            Optional<CourseEngine> engine = engineOf(node, markdown);
            if (engine.isEmpty()) {
                parts.get(parts.size() - 1).nodes.add(node);
            } else if (parts.stream().anyMatch(part -> part.engine == engine.get())) {
                throw new InputError("lesson.error.engineTwice", engine.get().title())
                        .atLine(MarkdownBlocks.line(node));
            } else {
                parts.add(new EnginePart(engine.get(), MarkdownBlocks.line(node), new ArrayList<>()));
            }
        }
        return parts;
    }

    private static Optional<CourseEngine> engineOf(Node node, MarkdownBlocks markdown) {
        return node instanceof Heading heading && heading.getLevel() == 3
                ? CourseEngine.named(TextSpan.plain(markdown.spans(heading)))
                : Optional.empty();
    }

    EngineCode code(Node block) {
        return new EngineCode(
                engine, ((FencedCodeBlock) block).getLiteral().stripTrailing() + "\n", MarkdownBlocks.line(block));
    }
}
