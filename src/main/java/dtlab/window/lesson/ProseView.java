package dtlab.window.lesson;

import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.window.prose.CodeView;
import dtlab.window.prose.FormulaView;
import dtlab.window.prose.PictureView;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Sets a lesson's text. A link is underlined, takes the focus, and is followed by a click or Enter. */
public final class ProseView extends VBox {
    /** The code font has no Chinese, so a run of code is cut where the script changes. */
    private static final Pattern SCRIPT_RUN = Pattern.compile("[\\x00-\\x7F]+|[^\\x00-\\x7F]+");

    private static final int LONGEST_UNBROKEN = 20;

    private final Lang lang;
    private final Consumer<ExperimentLink> follow;

    public ProseView(List<TextBlock> blocks, Lang lang, Consumer<ExperimentLink> follow) {
        this.lang = lang;
        this.follow = follow;
        getStyleClass().add("prose");
        setMinHeight(USE_PREF_SIZE);
        blocks.forEach(block -> getChildren().add(node(block)));
    }

    private Node node(TextBlock block) {
        if (block instanceof TextBlock.Paragraph paragraph) {
            return flow(paragraph.spans(), "paragraph");
        }
        if (block instanceof TextBlock.Heading heading) {
            return flow(heading.spans(), "strong");
        }
        if (block instanceof TextBlock.Code code) {
            return code.text().length() <= CodeView.LONGEST
                    ? new CodeView(code, lang)
                    : flow(
                            List.of(new TextSpan(code.text(), Set.of(TextSpan.Style.CODE), Optional.empty())),
                            "listing");
        }
        if (block instanceof TextBlock.Formula formula) {
            var line = new TextFlow(FormulaView.of(formula.tex(), true, widthProperty()));
            line.getStyleClass().add("display");
            line.setMinHeight(USE_PREF_SIZE);
            return line;
        }
        if (block instanceof TextBlock.Picture picture) {
            return PictureView.of(picture, lang, false);
        }
        if (block instanceof TextBlock.Answer answer) {
            return answer(answer);
        }
        if (block instanceof TextBlock.Quote quote) {
            var inner = new ProseView(quote.blocks(), lang, follow);
            inner.getStyleClass().add("aside");
            return inner;
        }
        return block instanceof TextBlock.Items items ? list(items) : table((TextBlock.Table) block);
    }

    private Node answer(TextBlock.Answer answer) {
        var button = new Button(Message.of("course.reveal").in(lang));
        button.getStyleClass().add("reveal");
        var box = new VBox(button);
        button.setOnAction(event -> box.getChildren().setAll(node(new TextBlock.Quote(answer.blocks()))));
        return box;
    }

    private Node list(TextBlock.Items items) {
        var rows = new VBox();
        for (List<TextBlock> item : items.items()) {
            var mark = new Label(
                    items.first().isPresent()
                            ? (items.first().getAsInt() + rows.getChildren().size()) + "."
                            : "•");
            mark.getStyleClass().add("bullet");
            var words = new ProseView(item, lang, follow);
            words.setPrefWidth(0);
            HBox.setHgrow(words, Priority.ALWAYS);
            rows.getChildren().add(new HBox(mark, words));
        }
        rows.getStyleClass().add("form");
        return rows;
    }

    private Node table(TextBlock.Table table) {
        var grid = new GridPane();
        grid.getStyleClass().add("grid");
        for (int row = 0; row < table.rows().size(); row++) {
            List<List<TextSpan>> cells = table.rows().get(row);
            for (int column = 0; column < cells.size(); column++) {
                TextFlow cell = flow(cells.get(column), row == 0 ? "strong" : "paragraph");
                GridPane.setHgrow(cell, Priority.ALWAYS);
                grid.add(cell, column, row);
            }
        }
        return grid;
    }

    private TextFlow flow(List<TextSpan> spans, String style) {
        var flow = new TextFlow();
        flow.getStyleClass().add(style);
        flow.setMinHeight(USE_PREF_SIZE);
        flow.setAccessibleText(TextSpan.plain(spans));
        for (TextSpan span : TextSpan.unbroken(spans)) {
            if (span.isFormula()) {
                flow.getChildren().add(FormulaView.of(span.text(), false, widthProperty()));
                continue;
            }
            boolean code = span.styles().contains(TextSpan.Style.CODE);
            List<String> runs = code
                    ? SCRIPT_RUN
                            .matcher(span.text())
                            .results()
                            .map(MatchResult::group)
                            .toList()
                    : List.of(span.text());
            for (String run : runs) {
                // A short piece of code is not broken across lines.
                var text = new Text(code && run.length() <= LONGEST_UNBROKEN ? run.replace(' ', '\u00A0') : run);
                text.getStyleClass().add("words");
                span.styles().stream()
                        .filter(it -> it != TextSpan.Style.CODE || run.charAt(0) < 0x80)
                        .forEach(it -> text.getStyleClass().add(Names.of(it)));
                span.link().ifPresent(link -> makeLink(text, link));
                flow.getChildren().add(text);
            }
        }
        return flow;
    }

    private void makeLink(Text text, ExperimentLink link) {
        text.getStyleClass().add("link");
        text.setFocusTraversable(true);
        text.setPickOnBounds(true);
        text.setAccessibleRole(AccessibleRole.HYPERLINK);
        text.setOnMouseClicked(event -> follow.accept(link));
        text.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                follow.accept(link);
            }
        });
    }
}
