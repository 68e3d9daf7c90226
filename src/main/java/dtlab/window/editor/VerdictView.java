package dtlab.window.editor;

import dtlab.core.check.Bug;
import dtlab.core.check.CheckResult;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.window.model.Localizer;
import dtlab.window.widgets.Nodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    /** The explanation's line on how to open a lesson from a terminal. Here a link does that. */
    private static final String LESSON_COMMAND = "check.lesson";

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

    /** {@code remarks} follow the explanation, or stand alone while there is no finding. */
    void show(Optional<CheckResult> finding, List<Text> remarks) {
        showTitle(finding, List.of());
        finding.ifPresent(this::explain);
        remarks.forEach(this::remark);
    }

    void offerFix(boolean offered) {
        Nodes.showIf(showFix, offered);
    }

    private void explain(CheckResult found) {
        var unlinked = new ArrayList<>(found.bugs());
        for (Text line : found.explanation()) {
            if (line instanceof Message message && message.key().equals(LESSON_COMMAND)) {
                continue;
            }
            String shown = add(line).getText();
            if (!unlinked.isEmpty() && shown.contains(words.now(unlinked.get(0).message()))) {
                link(unlinked.remove(0));
            }
        }
        unlinked.forEach(this::link);
        if (!found.assumed().isEmpty()) {
            remark(Message.of("editor.assumed", Text.join(" · ", found.assumed())));
        }
    }

    /** The lesson that is open needs no link. */
    private void link(Bug bug) {
        Optional<LessonSource> open =
                lessonPlayer.position().get().map(at -> at.lesson().source());
        Lessons.bundled(bug.lesson())
                .filter(lesson -> !open.equals(Optional.of(lesson)))
                .ifPresent(lesson -> {
                    var link = new Hyperlink(words.now(
                            "editor.lesson",
                            Lessons.bundled().indexOf(lesson) + 1,
                            lessonTitles.computeIfAbsent(lesson, Lessons::title)));
                    link.setWrapText(true);
                    link.setMinHeight(Region.USE_PREF_SIZE);
                    link.setOnAction(event -> lessonPlayer.open(lesson));
                    lines.getChildren().add(link);
                });
    }

    /** The verdict without its explanation, which names the fix. */
    void showTitle(Optional<CheckResult> finding, List<Text> remarks) {
        Nodes.showIf(title, finding.isPresent());
        lines.getChildren().clear();
        finding.ifPresent(found -> {
            title.setText(words.now(found.verdict().title()));
            title.getStyleClass().setAll("label", "verdict", Names.of(found.verdict()));
        });
        remarks.forEach(this::remark);
    }

    private void remark(Text text) {
        add(text).getStyleClass().add("muted");
    }

    private Label add(Text text) {
        var label = new Label(words.now(text));
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        lines.getChildren().add(label);
        return label;
    }
}
