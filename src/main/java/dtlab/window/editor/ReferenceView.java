package dtlab.window.editor;

import dtlab.core.player.editor.CodeReference;
import dtlab.core.text.Message;
import dtlab.window.model.Localizer;
import dtlab.window.widgets.Nodes;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The reference of the editor's language. It lies over the lesson's text if that is on show, and else in the verdict's place. */
final class ReferenceView extends VBox {
    private final Localizer words;
    private final Node verdict;
    private final VBox lines = new VBox();
    private final InvalidationListener follow = source -> cover();
    private List<CodeReference.Section> shown = List.of();
    private @Nullable Node covered;

    ReferenceView(Localizer words, Node verdict) {
        this.words = words;
        this.verdict = verdict;
        setId("reference");
        Label title = words.label("reference.title", "heading");
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);
        Button close = words.on(new Button(), "ui.close");
        close.setId("close-reference");
        close.setOnAction(event -> close());
        var head = new HBox(title, close);
        head.getStyleClass().add("row");
        lines.getStyleClass().add("entries");
        var scroll = new ScrollPane(lines);
        scroll.setFitToWidth(true);
        scroll.setPrefHeight(0);
        scroll.setFocusTraversable(true);
        words.name(scroll, Message.of("reference.title"));
        VBox.setVgrow(scroll, Priority.ALWAYS);
        VBox.setVgrow(this, Priority.ALWAYS);
        getChildren().addAll(head, scroll);
    }

    boolean isOpen() {
        return getParent() != null;
    }

    /** Shows other sections, or closes if there are none. */
    void show(List<CodeReference.Section> sections) {
        if (sections.isEmpty()) {
            close();
        } else if (!sections.equals(shown)) {
            shown = sections;
            lines.getChildren().clear();
            for (CodeReference.Section section : sections) {
                lines.getChildren().add(label(words.on(new Label(), section.title()), "section"));
                for (CodeReference.Entry entry : section.entries()) {
                    var code = new FlowPane();
                    code.getStyleClass().add("pieces");
                    entry.code().forEach(piece -> code.getChildren().add(label(new Label(piece), "piece")));
                    lines.getChildren().add(new VBox(code, label(words.on(new Label(), entry.meaning()), "meaning")));
                }
            }
        }
    }

    private static Label label(Label label, String style) {
        label.getStyleClass().add(style);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    void open() {
        Node lesson = verdict.getScene().lookup("#lesson");
        boolean overLesson =
                lesson != null && lesson.isVisible() && verdict.getScene().getRoot() instanceof Pane;
        setManaged(!overLesson);
        if (lesson != null && overLesson) {
            covered = lesson;
            lesson.boundsInParentProperty().addListener(follow);
            ((Pane) verdict.getScene().getRoot()).getChildren().add(this);
            cover();
        } else {
            Nodes.showIf(verdict, false);
            ((Pane) verdict.getParent()).getChildren().add(this);
        }
    }

    private void cover() {
        if (covered != null) {
            Bounds box = getParent().sceneToLocal(covered.localToScene(covered.getLayoutBounds()));
            resizeRelocate(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        }
    }

    void close() {
        if (covered != null) {
            covered.boundsInParentProperty().removeListener(follow);
            covered = null;
        }
        if (getParent() instanceof Pane parent) {
            parent.getChildren().remove(this);
        }
        Nodes.showIf(verdict, true);
    }
}
