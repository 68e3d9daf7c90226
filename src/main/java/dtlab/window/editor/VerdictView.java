package dtlab.window.editor;

import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.player.editor.VerdictReport;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.window.model.Localizer;
import dtlab.window.widgets.Nodes;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** What the check found: the verdict in large letters, over its explanation and the lessons that teach the cures. */
final class VerdictView extends VBox {
    private final Localizer words;
    private final Label title = new Label();
    private final VBox lines = new VBox();
    private final Button showFix;
    private final LessonPlayer lessonPlayer;
    private final Map<LessonSource, Text> lessonTitles = new HashMap<>();

    VerdictView(Localizer words, LessonPlayer lessonPlayer, Runnable fixWanted) {
        this.words = words;
        this.lessonPlayer = lessonPlayer;
        showFix = words.on(new Button(), "editor.fix.show");
        showFix.setId("show-fix");
        showFix.setMinWidth(Region.USE_PREF_SIZE);
        showFix.setOnAction(event -> fixWanted.run());
        getStyleClass().add("verdict-view");
        title.setId("verdict");
        title.setWrapText(true);
        title.setMaxWidth(Double.MAX_VALUE);
        title.setMinHeight(Region.USE_PREF_SIZE);
        lines.getStyleClass().add("form");
        var scroll = new ScrollPane(lines);
        scroll.setFitToWidth(true);
        scroll.setPrefHeight(0);
        scroll.setFocusTraversable(true);
        words.name(scroll, Message.of("editor.verdict"));
        VBox.setVgrow(scroll, Priority.ALWAYS);
        HBox.setHgrow(title, Priority.ALWAYS);
        var head = new HBox(title, showFix);
        head.getStyleClass().add("row");
        getChildren().addAll(head, scroll);
    }

    void show(VerdictReport report) {
        Nodes.showIf(showFix, report.fix().isPresent());
        Nodes.showIf(title, report.verdict().isPresent());
        report.verdict().ifPresent(verdict -> {
            title.setText(words.now(verdict.title()));
            title.getStyleClass().setAll("label", "verdict", Names.of(verdict));
        });
        lines.getChildren().clear();
        for (VerdictReport.Line line : report.lines()) {
            if (line instanceof VerdictReport.Sentence sentence) {
                Label label = add(sentence.words());
                if (sentence.isRemark()) {
                    label.getStyleClass().add("muted");
                }
            } else {
                link((VerdictReport.LessonLink) line);
            }
        }
    }

    private void link(VerdictReport.LessonLink line) {
        var link = new Hyperlink(words.now(line.words(lessonTitles.computeIfAbsent(line.lesson(), Lessons::title))));
        link.setWrapText(true);
        link.setMinHeight(Region.USE_PREF_SIZE);
        link.setOnAction(event -> lessonPlayer.open(line.lesson()));
        lines.getChildren().add(link);
    }

    private Label add(Text text) {
        var label = new Label(words.now(text));
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        lines.getChildren().add(label);
        return label;
    }
}
