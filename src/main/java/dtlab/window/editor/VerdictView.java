package dtlab.window.editor;

import dtlab.core.check.CheckResult;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.window.model.Localizer;
import dtlab.window.widgets.Nodes;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** What the check found: the verdict in large letters, over its explanation. */
final class VerdictView extends VBox {
    private final Localizer words;
    private final Label title = new Label();
    private final VBox lines = new VBox();

    VerdictView(Localizer words) {
        this.words = words;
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
        getChildren().addAll(title, scroll);
    }

    /** {@code remarks} follow the explanation, or stand alone while there is no finding. */
    void show(Optional<CheckResult> finding, List<Text> remarks) {
        showTitle(finding, List.of());
        finding.ifPresent(found -> found.explanation().forEach(line -> add(line)));
        remarks.forEach(this::remark);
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
