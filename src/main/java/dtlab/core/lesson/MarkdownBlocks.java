package dtlab.core.lesson;

import dtlab.core.lesson.picture.PictureSource;
import dtlab.core.lesson.tex.TexNode;
import dtlab.core.text.InputError;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;

/** Turns parsed Markdown into {@link TextBlock}s. HTML and links that lead out of the lesson become plain words. */
public final class MarkdownBlocks {
    static final int DEEPEST = 16;
    static final int MOST_CELLS = 20_000;

    /** One long address can be used thousands of times by reference, so a small page could fill the memory. */
    private static final int MOST_LINKED_CHARS = 1_000_000;

    private static final Pattern EXPERIMENT = Pattern.compile("(?is)([^#:]+\\.(?:ya?ml|json))(?:#(.*))?");
    private static final Pattern ANSWER = Pattern.compile("(?i)\\[[!！](?:answer|答案)]\\s*");

    /** From here on, characters are written without spaces between them. */
    private static final char FIRST_IDEOGRAPHIC = 0x2E80;

    private final PictureSource pictures;
    private final List<ExperimentLink> links = new ArrayList<>();
    private int cells;
    private int linkedChars;

    MarkdownBlocks(PictureSource pictures) {
        this.pictures = pictures;
    }

    /** The links to experiments in all that has been turned so far. */
    List<ExperimentLink> links() {
        return List.copyOf(links);
    }

    public static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    public static int line(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .flatMap(at -> at.getSourceSpans().stream())
                .findFirst()
                .map(span -> span.getLineIndex() + 1)
                .orElse(0);
    }

    List<TextBlock> blocks(List<Node> nodes) {
        return nodes.stream()
                .flatMap(node -> node instanceof Paragraph ? paragraph(node).stream() : block(node).stream())
                .toList();
    }

    /** A picture or a {@code $$} formula cuts its paragraph in two. */
    private List<TextBlock> paragraph(Node paragraph) {
        refuseDepth(paragraph);
        var blocks = new ArrayList<TextBlock>();
        var words = new ArrayList<Node>();
        for (Node node : children(paragraph)) {
            Node inner =
                    node instanceof org.commonmark.node.Link && children(node).size() == 1
                            ? node.getFirstChild()
                            : node;
            if (inner instanceof Image image && !isExperiment(address(node))) {
                endParagraph(words, blocks);
                blocks.add(new TextBlock.Picture(TextSpan.plain(spans(image)), counted(image), line(image), pictures));
            } else if (node instanceof TexNode formula && formula.display()) {
                endParagraph(words, blocks);
                blocks.add(new TextBlock.Formula(formula.tex()));
            } else {
                words.add(node);
            }
        }
        if (blocks.isEmpty()) {
            return List.of(new TextBlock.Paragraph(spans(words)));
        }
        endParagraph(words, blocks);
        return blocks;
    }

    /** Drops the spaces that stood beside the cut. */
    private void endParagraph(List<Node> words, List<TextBlock> into) {
        var spans = new ArrayList<>(spans(words));
        words.clear();
        while (!spans.isEmpty() && spans.get(spans.size() - 1).text().isBlank()) {
            spans.remove(spans.size() - 1);
        }
        List<TextSpan> kept = new ArrayList<>(
                spans.stream().dropWhile(span -> span.text().isBlank()).toList());
        if (!kept.isEmpty()) {
            TextSpan first = kept.get(0);
            kept.set(0, new TextSpan(first.text().stripLeading(), first.styles(), first.link()));
            into.add(new TextBlock.Paragraph(List.copyOf(kept)));
        }
    }

    private Optional<TextBlock> block(Node node) {
        refuseDepth(node);
        if (node instanceof Heading) {
            return Optional.of(new TextBlock.Heading(spans(node)));
        }
        if (node instanceof FencedCodeBlock code) {
            return Optional.of(new TextBlock.Code(
                    code.getLiteral().stripTrailing(), code.getInfo().strip().split("\\s", 2)[0]));
        }
        if (node instanceof IndentedCodeBlock code) {
            return Optional.of(new TextBlock.Code(code.getLiteral().stripTrailing(), ""));
        }
        if (isAnswer(node)) {
            return Optional.of(answer(node));
        }
        if (node instanceof BlockQuote) {
            return Optional.of(new TextBlock.Quote(blocks(children(node))));
        }
        if (node instanceof ListBlock) {
            OptionalInt first = node instanceof OrderedList list
                    ? OptionalInt.of(Objects.requireNonNullElse(list.getMarkerStartNumber(), 1))
                    : OptionalInt.empty();
            return Optional.of(new TextBlock.Items(
                    first,
                    children(node).stream().map(item -> blocks(children(item))).toList()));
        }
        if (node instanceof TableBlock) {
            cells += children(node).stream()
                    .flatMap(part -> children(part).stream())
                    .mapToInt(row -> children(row).size())
                    .sum();
            if (cells > MOST_CELLS) {
                throw new InputError("lesson.error.cells", MOST_CELLS).atLine(line(node));
            }
            return Optional.of(new TextBlock.Table(children(node).stream()
                    .flatMap(part -> children(part).stream())
                    .map(row -> children(row).stream().map(this::spans).toList())
                    .toList()));
        }
        return Optional.empty();
    }

    /** Whether this is a quote that starts with {@code [!ANSWER]}. */
    public static boolean isAnswer(Node node) {
        return node instanceof BlockQuote
                && node.getFirstChild() instanceof Paragraph first
                && first.getFirstChild() instanceof org.commonmark.node.Text words
                && ANSWER.matcher(words.getLiteral()).lookingAt();
    }

    private TextBlock answer(Node quote) {
        Node first = quote.getFirstChild();
        var mark = (org.commonmark.node.Text) first.getFirstChild();
        mark.setLiteral(ANSWER.matcher(mark.getLiteral()).replaceFirst(""));
        if (mark.getLiteral().isEmpty()) {
            mark.unlink();
            if (first.getFirstChild() instanceof SoftLineBreak) {
                first.getFirstChild().unlink();
            } else if (first.getFirstChild() == null) {
                first.unlink();
            }
        }
        return new TextBlock.Answer(blocks(children(quote)));
    }

    private static void refuseDepth(Node node) {
        if (Stream.iterate(node, Objects::nonNull, Node::getParent).count() > DEEPEST) {
            throw new InputError("lesson.error.depth", DEEPEST).atLine(line(node));
        }
    }

    List<TextSpan> spans(Node parent) {
        refuseDepth(parent);
        return spans(children(parent));
    }

    private List<TextSpan> spans(List<Node> nodes) {
        var spans = new ArrayList<TextSpan>();
        collect(nodes, Set.of(), spans);
        // A line that ends inside a Chinese sentence leaves no space.
        for (int i = spans.size() - 2; i > 0; i--) {
            String before = spans.get(i - 1).text();
            String after = spans.get(i + 1).text();
            if (spans.get(i).text().equals(" ")
                    && !before.isEmpty()
                    && !after.isEmpty()
                    && before.charAt(before.length() - 1) >= FIRST_IDEOGRAPHIC
                    && after.charAt(0) >= FIRST_IDEOGRAPHIC) {
                spans.remove(i);
            }
        }
        return List.copyOf(spans);
    }

    private void collect(Node parent, Set<TextSpan.Style> styles, List<TextSpan> into) {
        refuseDepth(parent);
        collect(children(parent), styles, into);
    }

    private void collect(List<Node> nodes, Set<TextSpan.Style> styles, List<TextSpan> into) {
        for (Node node : nodes) {
            if (node instanceof org.commonmark.node.Text words) {
                into.add(new TextSpan(words.getLiteral(), styles, Optional.empty()));
            } else if (node instanceof HtmlInline html) {
                into.add(new TextSpan(html.getLiteral(), styles, Optional.empty()));
            } else if (node instanceof Code code) {
                into.add(new TextSpan(code.getLiteral(), with(styles, TextSpan.Style.CODE), Optional.empty()));
            } else if (node instanceof TexNode formula) {
                into.add(new TextSpan(formula.tex(), with(styles, TextSpan.Style.FORMULA), Optional.empty()));
            } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
                into.add(new TextSpan(node instanceof SoftLineBreak ? " " : "\n", styles, Optional.empty()));
            } else if (node instanceof org.commonmark.node.Link link) {
                link(link, styles, into);
            } else if (node instanceof StrongEmphasis || node instanceof Emphasis) {
                collect(
                        node,
                        with(styles, node instanceof Emphasis ? TextSpan.Style.EMPHASIS : TextSpan.Style.STRONG),
                        into);
            } else {
                collect(node, styles, into);
            }
        }
    }

    private void link(org.commonmark.node.Link node, Set<TextSpan.Style> styles, List<TextSpan> into) {
        String address = counted(node);
        var inner = new ArrayList<TextSpan>();
        collect(node, styles, inner);
        String words = TextSpan.plain(inner);
        Matcher parts = EXPERIMENT.matcher(address);
        if (parts.matches()) {
            var link = new ExperimentLink(
                    words,
                    parts.group(1).replace('\\', '/'),
                    Objects.requireNonNullElse(parts.group(2), ""),
                    line(node));
            links.add(link);
            into.add(new TextSpan(words, styles, Optional.of(link)));
        } else {
            into.addAll(inner);
            if (address.contains(":") && !address.endsWith(words)) {
                into.add(new TextSpan(" (" + address + ")", styles, Optional.empty()));
            }
        }
    }

    /** The address of a link or a picture, which counts towards the page's limit. */
    private String counted(Node node) {
        String address = address(node);
        linkedChars += address.length()
                + (node instanceof org.commonmark.node.Link link && link.getTitle() != null
                        ? link.getTitle().length()
                        : 0);
        if (linkedChars > MOST_LINKED_CHARS) {
            throw new InputError("lesson.error.links", MOST_LINKED_CHARS).atLine(line(node));
        }
        return address;
    }

    /** Of a link or a picture. */
    public static String address(Node node) {
        return decoded(
                node instanceof Image image
                        ? image.getDestination()
                        : ((org.commonmark.node.Link) node).getDestination());
    }

    public static boolean isExperiment(String address) {
        return EXPERIMENT.matcher(address).matches();
    }

    /** Editors write the spaces and Chinese characters of a file's name as %20 and the like. */
    private static String decoded(String address) {
        try {
            return URLDecoder.decode(address.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return address;
        }
    }

    private static Set<TextSpan.Style> with(Set<TextSpan.Style> styles, TextSpan.Style more) {
        return Stream.concat(styles.stream(), Stream.of(more)).collect(Collectors.toUnmodifiableSet());
    }
}
