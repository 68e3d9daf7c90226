package dtlab.window.prose;

import dtlab.core.lesson.TextBlock;
import dtlab.core.script.rule.Highlighter;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.transform.Affine;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A block of code in the editor's colours, with a button that copies it. To keep its lines whole it shrinks a little.
 * A line that is still too long goes on below, further indented, and is cut at a space if it has one.
 */
public final class CodeView extends Region {
    /** Each word is a node, so longer code is better shown as plain text. */
    public static final int LONGEST = 12_000;

    private static final double SMALLEST = 0.8;
    private static final int HANGING_COLUMNS = 4;

    /** The code font's advance and the distance between lines, in ems. */
    private static final double COLUMN = 0.6;

    private static final double LINE = 1.35;

    /** What is never cut: a name with the signs after it, or one character that the code font lacks. */
    private static final Pattern PIECE =
            Pattern.compile("\\w{1,24}[!-/:-@\\[-^`{-~&&[^.]]{0,6}|[!-~]\\w{0,24}|[^ \\n]");

    private final List<Line> lines = new ArrayList<>();
    private final Group sheet = new Group();
    private final Affine placed = new Affine();
    private final Button copy = new Button("", new FontIcon(Feather.COPY));

    /** Never seen. It has the font that the stylesheets give to code. */
    private final Text sample = new Text();

    /** Text in one colour, after so many spaces. */
    private record Run(int spaces, Text text) {}

    /** Each word is the runs between two spaces. */
    private record Line(int indent, List<List<Run>> words) {}

    public CodeView(TextBlock.Code code, Lang lang) {
        getStyleClass().add("listing");
        setAccessibleRole(AccessibleRole.TEXT);
        setAccessibleText(code.text());
        setMinSize(0, USE_PREF_SIZE);
        sample.getStyleClass().addAll("words", "code");
        sample.setVisible(false);
        read(new TextBlock.Code(code.text().replace("\t", "    "), code.language()));
        sheet.setManaged(false);
        sheet.getTransforms().add(placed);
        copy.getStyleClass().addAll("flat", "copy");
        copy.setAccessibleText(Message.of("prose.copy").in(lang));
        copy.setTooltip(new Tooltip(copy.getAccessibleText()));
        copy.setOnAction(event -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, code.text() + "\n"));
            copy.setGraphic(new FontIcon(Feather.CHECK));
        });
        copy.setOnMouseExited(event -> copy.setGraphic(new FontIcon(Feather.COPY)));
        getChildren().addAll(sample, sheet, copy);
    }

    private void read(TextBlock.Code code) {
        var kinds = new String[code.text().length()];
        Arrays.fill(kinds, "plain");
        for (Highlighter.Span span : code.highlights()) {
            Arrays.fill(kinds, span.start(), span.end(), Names.of(span.kind()));
        }
        int offset = 0;
        for (String line : code.text().split("\n", -1)) {
            var words = new ArrayList<List<Run>>();
            int indent = line.length() - line.stripLeading().length();
            int end = indent;
            for (Matcher piece = PIECE.matcher(line).region(indent, line.length()); piece.find(); ) {
                if (words.isEmpty() || piece.start() > end || piece.group().charAt(0) >= 0x80) {
                    words.add(new ArrayList<>());
                }
                for (int from = piece.start(); from < piece.end(); from = end) {
                    int spaces = from - end;
                    end = from + 1;
                    while (end < piece.end() && kinds[offset + end].equals(kinds[offset + from])) {
                        end++;
                    }
                    words.get(words.size() - 1)
                            .add(new Run(spaces, text(line.substring(from, end), kinds[offset + from])));
                }
            }
            lines.add(new Line(indent, words));
            offset += line.length() + 1;
        }
    }

    private Text text(String words, String kind) {
        var text = new Text(words);
        text.setTextOrigin(VPos.BASELINE);
        text.getStyleClass().addAll(words.charAt(0) < 0x80 ? List.of("words", "code", kind) : List.of("words", kind));
        sheet.getChildren().add(text);
        return text;
    }

    private double em() {
        return sample.getFont().getSize();
    }

    private double width(Run run) {
        return run.spaces() * COLUMN * em() + run.text().getLayoutBounds().getWidth();
    }

    private double width(List<Run> word) {
        return word.stream().mapToDouble(this::width).sum();
    }

    private double width(Line line) {
        return line.indent() * COLUMN * em()
                + line.words().stream().mapToDouble(this::width).sum();
    }

    private double widest() {
        return lines.stream().mapToDouble(this::width).max().orElse(0);
    }

    private double inside(double width) {
        return Math.max(1, width - snappedLeftInset() - snappedRightInset());
    }

    private double scale(double width) {
        return Math.max(SMALLEST, Math.min(1, inside(width) / Math.max(1, widest())));
    }

    /** Finds each run's place for a width, and moves it there if asked. It gives the height of them all. */
    private double flow(double width, boolean move) {
        double scale = scale(width);
        double right = inside(width) / scale + 0.01;
        int rows = 0;
        double x = 0;
        for (Line line : lines) {
            double hanging = Math.min(right / 2, (line.indent() + HANGING_COLUMNS) * COLUMN * em());
            x = Math.min(right / 2, line.indent() * COLUMN * em());
            rows++;
            for (List<Run> word : line.words()) {
                boolean keptWhole = hanging + width(word) <= right;
                for (Run run : word) {
                    double needed = keptWhole && run.equals(word.get(0)) ? width(word) : width(run);
                    if (x + needed > right && x > hanging) {
                        rows++;
                        x = hanging - run.spaces() * COLUMN * em();
                    }
                    if (move) {
                        run.text().setX(x + run.spaces() * COLUMN * em());
                        run.text().setY(((rows - 1) * LINE + 1) * em());
                    }
                    x += width(run);
                }
            }
        }
        // The button is in the last line's corner, or under it if the line is long.
        boolean crowded = copy.isVisible() && x * scale + copy.prefWidth(-1) > inside(width) + snappedRightInset();
        return (rows + (crowded ? 1 : 0)) * LINE * em() * scale;
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return snappedLeftInset() + Math.ceil(widest()) + snappedRightInset();
    }

    @Override
    protected double computePrefHeight(double width) {
        return snappedTopInset() + flow(width < 0 ? computePrefWidth(-1) : width, false) + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        flow(getWidth(), true);
        double scale = scale(getWidth());
        placed.setToTransform(scale, 0, snappedLeftInset(), 0, scale, snappedTopInset());
        copy.autosize();
        copy.relocate(getWidth() - copy.getWidth(), getHeight() - copy.getHeight());
    }
}
