package dtlab.core.lesson;

import dtlab.core.format.yaml.YamlFragment;
import dtlab.core.lesson.picture.PictureSource;
import dtlab.core.lesson.tex.DollarMath;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Reads a lesson's page: front matter, a {@code #} title, and a step under each {@code ##} heading. */
public final class PageReader {
    private static final int FORMAT = 1;
    private static final Pattern FRONT_MATTER =
            Pattern.compile("(?s)\\s*+---[ \t]*+\n(.*?)(?<=\n)(?:---|\\.\\.\\.)[ \t]*+(?:\n|$)");

    /** Without HTML blocks, a tag at the start of a line is only the start of a paragraph, and hides nothing after it. */
    private static final Parser MARKDOWN = Parser.builder()
            .extensions(List.of(TablesExtension.create(), new DollarMath()))
            .enabledBlockTypes(Set.of(
                    Heading.class,
                    ThematicBreak.class,
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    BlockQuote.class,
                    ListBlock.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build();

    private PageReader() {}

    /** {@code name} is the title of a page that has none. */
    public static LessonPage read(String text, String file, Lang lang, String name) {
        return read(text, file, lang, name, PictureSource.NONE);
    }

    /** The same, for a page whose pictures are in a folder. */
    static LessonPage read(String text, String file, Lang lang, String name, PictureSource pictures) {
        try {
            if (text.isBlank()) {
                throw new InputError("lesson.error.empty");
            }
            return page(notesOf(text), file, lang, name, new MarkdownBlocks(pictures));
        } catch (InputError e) {
            throw e.inFile(file);
        } catch (StackOverflowError e) {
            throw new InputError("lesson.error.depth", MarkdownBlocks.DEEPEST).inFile(file);
        }
    }

    private static LecturerNotes notesOf(String text) {
        // A space that looks like any other must not keep a heading or a list from being one.
        return new LecturerNotes(withoutFrontMatter(text.replace('\u00A0', ' ')));
    }

    /** The Markdown that students see: a page without its front matter and notes. Every line keeps its number. */
    public static String forStudents(String text) {
        return notesOf(text).rest();
    }

    /** Markdown as a tree, whose nodes know their lines. */
    public static Node markdown(String text) {
        try {
            return MARKDOWN.parse(text);
        } catch (IllegalArgumentException e) {
            // The parser's own limit on the cells of tables, which it fills up to the width of their heads.
            throw new InputError("lesson.error.cells", MarkdownBlocks.MOST_CELLS);
        }
    }

    /** Keys other than the format are left to the tools that put them there. Every line keeps its number. */
    private static String withoutFrontMatter(String text) {
        Matcher front = FRONT_MATTER.matcher(text);
        if (!front.lookingAt()) {
            return text;
        }
        for (YamlFragment entry :
                YamlFragment.read(lineBreaks(text.substring(0, front.start(1))) + front.group(1), "---", "format: 1")) {
            if (Names.fold(entry.key()).equals("format")
                    && !entry.value().strip().matches(FORMAT + "(\\.0+)?")) {
                boolean newer = entry.value().matches("[1-9]\\d*(\\.\\d+)?");
                throw new InputError(newer ? "error.format.newer" : "error.format", Names.quote(entry.value()), FORMAT)
                        .atLine(entry.line());
            }
        }
        return lineBreaks(front.group()) + text.substring(front.end());
    }

    private static String lineBreaks(String text) {
        return text.replaceAll("[^\n]", "");
    }

    private static LessonPage page(LecturerNotes notes, String file, Lang lang, String name, MarkdownBlocks markdown) {
        List<Node> nodes = MarkdownBlocks.children(markdown(notes.rest()));
        int[] starts = IntStream.concat(
                        IntStream.range(0, nodes.size()).filter(i -> isHeading(nodes.get(i), 2)),
                        IntStream.of(nodes.size()))
                .toArray();
        var front = new ArrayList<>(nodes.subList(0, starts[0]));
        Optional<Node> title = front.stream().filter(node -> isHeading(node, 1)).findFirst();
        title.ifPresent(front::remove);
        String words = title.map(node -> TextSpan.plain(markdown.spans(node))).orElse(name);
        var steps = new ArrayList<LessonStep>();
        if (starts.length == 1) {
            steps.add(StepReader.read(
                    markdown,
                    words,
                    1,
                    front,
                    blocks(notes.between(1, Integer.MAX_VALUE), markdown),
                    Optional.empty()));
            front.clear();
        }
        List<TextBlock> summary = markdown.blocks(front);
        Optional<StepSetup> before = Optional.empty();
        for (int i = 0; i + 1 < starts.length; i++) {
            Node heading = nodes.get(starts[i]);
            int from = i == 0 ? 1 : MarkdownBlocks.line(heading);
            int to = starts[i + 1] < nodes.size() ? MarkdownBlocks.line(nodes.get(starts[i + 1])) : Integer.MAX_VALUE;
            LessonStep step = StepReader.read(
                    markdown,
                    TextSpan.plain(markdown.spans(heading)),
                    MarkdownBlocks.line(heading),
                    nodes.subList(starts[i] + 1, starts[i + 1]),
                    blocks(notes.between(from, to), markdown),
                    before);
            steps.add(step);
            if (step.setup().isPresent()) {
                before = step.fix().or(step::setup);
            }
        }
        return new LessonPage(file, lang, words, summary, List.copyOf(steps), markdown.links());
    }

    private static List<TextBlock> blocks(List<LecturerNotes.Note> notes, MarkdownBlocks markdown) {
        var text = new StringBuilder();
        int line = 1;
        for (LecturerNotes.Note note : notes) {
            // Each note stays on its own line of the page, for the errors of its links.
            int gap = Math.max(text.length() == 0 ? 0 : 2, note.line() - line);
            text.append("\n".repeat(gap)).append(note.text());
            line += gap + lineBreaks(note.text()).length();
        }
        return notes.isEmpty() ? List.of() : markdown.blocks(MarkdownBlocks.children(markdown(text.toString())));
    }

    private static boolean isHeading(Node node, int level) {
        return node instanceof Heading heading && heading.getLevel() == level;
    }
}
