package dtlab.core.lesson.proof;

import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.MarkdownBlocks;
import dtlab.core.lesson.PageReader;
import dtlab.core.lesson.picture.PictureFile;
import dtlab.core.lesson.tex.TexNode;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.BulletList;
import org.commonmark.node.Document;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;

/**
 * Proofreads a page. Markdown has no errors: what is not quite a link or a heading is shown as text. So this looks at
 * what is left as text after parsing, and names what was probably meant.
 */
public final class PageProof {
    /** The checks that need more than the core has. Each throws an {@link InputError} with the cause. */
    public interface Media {
        void typeset(String tex, boolean display);

        void decode(PictureFile picture);
    }

    private static final int MOST_WARNINGS = 100;
    private static final int LONGEST_LINE = 2000;

    /** Stands for code or a formula in a line's text. */
    private static final String OTHER = "\uFFFC";

    private static final String FILE = "\\.(?:ya?ml|json|png|jpe?g|gif|svg)";

    /** A key, and what shows that slip in a line's text. The first that matches is named. */
    private static final List<Map.Entry<String, Pattern>> SLIPS = List.of(
            slip("proof.note", "<!--"),
            slip("proof.note.wide", "[<＜《][!！] ?[-－—–]|<--.*-->"),
            slip("proof.gap", "] +\\([^()]{1,200}" + FILE),
            slip(
                    "proof.wide",
                    "(?:】 ?[(（]|］ ?[(（]|] ?（)[^()]{1,200}" + FILE + "|]\\([^()]{1,200}" + FILE + "[^()]{0,200}[）“”]"),
            slip("proof.space", "]\\([^()\"]{0,200}\\S [^()\"]{0,200}" + FILE),
            slip("proof.link.broken", "]\\([^()]{1,200}" + FILE),
            slip("proof.answer", "[\\[【［][!！] ?(?:answer|答案)"),
            slip("proof.box", "^[-*－]? ?(?:[\\[【［][ \u3000x×ｘ✓√][]】］]|[\\[【［][]】］] )"),
            slip("proof.heading", "^\u3000*(?:#{2,6}[^#]|#[a-z\u3000\u4E00-\u9FFF]|＃)"),
            slip("proof.fence.wide", "^(?:···|｀｀｀|'''|‘‘‘|～～～)"),
            slip("proof.table", "^\\|? ?:?-{3,}:? ?\\|"),
            slip("proof.formula.open", "\\$\\$|\\$[^$]{0,200}\\\\[a-z]{2}"),
            slip("proof.bold", "\\*\\*[^* ][^*]{0,200}\\*\\*"));

    private final LessonSource source;
    private final Media media;
    private final String file;
    private final List<String> files;
    private final List<InputError> warnings = new ArrayList<>();
    private final Map<String, Optional<InputError>> pictures = new HashMap<>();

    private PageProof(LessonSource source, Media media, String file) {
        this.source = source;
        this.media = media;
        this.file = file;
        files = source.files();
    }

    private static Map.Entry<String, Pattern> slip(String key, String pattern) {
        return Map.entry(key, Pattern.compile(pattern, Pattern.CASE_INSENSITIVE));
    }

    /** In the order of their lines. It fails only where reading the page would. */
    public static List<InputError> warnings(LessonSource source, LessonSource.PageText page, Media media) {
        var proof = new PageProof(source, media, page.file());
        Node document = PageReader.markdown(PageReader.forStudents(page.text()));
        for (var rest = new ArrayDeque<>(List.of(document)); !rest.isEmpty(); ) {
            Node node = rest.pop();
            proof.look(node);
            rest.addAll(MarkdownBlocks.children(node));
        }
        return proof.warnings.stream()
                .sorted(Comparator.comparingInt(InputError::line))
                .limit(MOST_WARNINGS)
                .toList();
    }

    private void warn(int line, String key, Object... arguments) {
        warnings.add(new InputError(Message.of(key, arguments), file, line, 0));
    }

    private void look(Node node) {
        if (node instanceof Paragraph || node instanceof Heading || node instanceof TableCell) {
            words(node);
        } else if (node instanceof Document) {
            headings(node);
        } else if (node instanceof FencedCodeBlock code) {
            fence(code);
        } else if (node instanceof Link link) {
            link(link);
        } else if (node instanceof Image image) {
            picture(image);
        } else if (node instanceof TexNode formula) {
            formula(formula);
        } else if (node instanceof HtmlInline html
                && html.getLiteral().matches("(?is)<(img|a|br|video|iframe)[ />].*")) {
            warn(MarkdownBlocks.line(node), "proof.html");
        }
    }

    private void headings(Node document) {
        List<Node> titles = MarkdownBlocks.children(document).stream()
                .filter(node -> node instanceof Heading heading && heading.getLevel() == 1)
                .toList();
        if (titles.size() > 1) {
            warn(MarkdownBlocks.line(titles.get(1)), "proof.steps");
        }
    }

    private void words(Node block) {
        var lines = new TreeMap<Integer, StringBuilder>();
        for (var rest = new ArrayDeque<>(MarkdownBlocks.children(block)); !rest.isEmpty(); ) {
            Node node = rest.pop();
            if (!(node instanceof SoftLineBreak || node instanceof HardLineBreak)) {
                lines.computeIfAbsent(MarkdownBlocks.line(node), line -> new StringBuilder())
                        .append(
                                node instanceof Text text
                                        ? text.getLiteral()
                                        : node instanceof HtmlInline html ? html.getLiteral() : OTHER);
            }
            List<Node> inner = MarkdownBlocks.children(node);
            for (int i = inner.size() - 1; i >= 0; i--) {
                rest.push(inner.get(i));
            }
        }
        lines.forEach((line, text) -> {
            String words = line.equals(lines.firstKey()) ? withoutMark(block, text.toString()) : text.toString();
            SLIPS.stream()
                    .filter(slip -> slip.getValue()
                            .matcher(words.substring(0, Math.min(LONGEST_LINE, words.length())))
                            .find())
                    .findFirst()
                    .ifPresent(slip -> warn(line, slip.getKey()));
        });
    }

    /** A block's first line, less the tick box or the answer's mark that is at home there. */
    private static String withoutMark(Node block, String line) {
        Node parent = block.getParent();
        if (block.getPrevious() == null && MarkdownBlocks.isAnswer(parent)) {
            return line.substring(line.indexOf(']') + 1);
        }
        return isChoice(block) ? line.substring("[x] ".length()) : line;
    }

    /** Only the items of a list with bullets, outside any other, are choices. */
    private static boolean isChoice(Node block) {
        return block.getPrevious() == null
                && block.getParent() instanceof ListItem item
                && item.getParent() instanceof BulletList list
                && list.getParent() instanceof Document
                && block.getFirstChild() instanceof Text text
                && text.getLiteral().matches("(?s)\\[[ xX]]\\s.*");
    }

    private void fence(FencedCodeBlock code) {
        String opening = String.valueOf(code.getFenceCharacter())
                .repeat(Objects.requireNonNullElse(code.getOpeningFenceLength(), 3));
        String info = Objects.requireNonNullElse(code.getInfo(), "").strip();
        if (code.getClosingFenceLength() == null
                || Pattern.compile("(?m)^" + opening + "\\w")
                        .matcher(code.getLiteral())
                        .find()) {
            warn(MarkdownBlocks.line(code), "proof.fence");
        } else if (Pattern.compile("(?m)^goals:").matcher(code.getLiteral()).find()
                && opening.length() == 3
                && !(info.matches("(?i)task|engine") && code.getParent() instanceof Document)) {
            warn(MarkdownBlocks.line(code), "proof.task");
        }
    }

    private void link(Link link) {
        String address = MarkdownBlocks.address(link);
        int line = MarkdownBlocks.line(link);
        if (MarkdownBlocks.isExperiment(address)) {
            spelling(address.replaceFirst("(?s)#.*", ""), line);
        } else if (address.matches("(?is)[^:]*\\.(png|jpe?g|gif|svg)") && !(link.getFirstChild() instanceof Image)) {
            warn(line, "proof.link.picture", Names.quote(address));
        } else if (address.matches("(?is)([a-z]:|file:).*\\.(ya?ml|json)(#.*)?")) {
            warn(line, "proof.link.web", Names.quote(address));
        } else if (!address.matches("(?is).*:.*|#.*|.*\\.md(#.*)?") && !(link.getFirstChild() instanceof Image)) {
            warn(line, "proof.link.kind", Names.quote(address));
        }
    }

    /** Windows and macOS find a file whatever its letter case, so the author would not notice. */
    private void spelling(String address, int line) {
        String name = address.replace('\\', '/').replaceFirst("^\\./", "");
        if (!files.contains(name)) {
            files.stream()
                    .filter(name::equalsIgnoreCase)
                    .findFirst()
                    .ifPresent(real -> warn(line, "proof.case", Names.quote(name), Names.quote(real)));
        }
    }

    private void picture(Image image) {
        String address = MarkdownBlocks.address(image);
        int line = MarkdownBlocks.line(image);
        Node holder = image.getParent() instanceof Link link ? link.getParent() : image.getParent();
        Optional<InputError> failure =
                pictures.computeIfAbsent(address, name -> failure(() -> media.decode(PictureFile.read(source, name))));
        if (failure.isPresent()) {
            warn(
                    line,
                    "proof.picture.failed",
                    Names.quote(address),
                    failure.get().reason());
        } else if (!(holder instanceof Paragraph) || isChoice(holder)) {
            warn(line, "proof.picture.place");
        } else {
            spelling(address, line);
        }
    }

    private void formula(TexNode formula) {
        int line = MarkdownBlocks.line(formula);
        failure(() -> media.typeset(formula.tex(), formula.display()))
                .ifPresent(
                        cause -> warn(line, "proof.formula", "$" + Names.quote(formula.tex()) + "$", cause.reason()));
        if (Stream.<Node>iterate(formula, Objects::nonNull, Node::getParent)
                .anyMatch(node -> node instanceof Heading heading && heading.getLevel() <= 2)) {
            warn(line, "proof.formula.title");
        }
    }

    private static Optional<InputError> failure(Runnable attempt) {
        try {
            attempt.run();
            return Optional.empty();
        } catch (InputError e) {
            return Optional.of(e);
        }
    }
}
