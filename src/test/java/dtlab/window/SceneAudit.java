package dtlab.window;

import dtlab.core.draw.surface.Contrast;
import dtlab.core.text.Lang;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** Finds what is wrong with a live scene for someone who sees little or nothing of it. */
final class SceneAudit {
    private SceneAudit() {}

    /** The nodes that are on show and in use. */
    static Stream<Node> shown(Node node) {
        if (!node.isVisible() || node.isDisabled() || node.getOpacity() == 0) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(node),
                node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(SceneAudit::shown)
                        : Stream.empty());
    }

    static List<String> faults(Node root, Lang lang) {
        var faults = new ArrayList<String>();
        shown(root).forEach(node -> {
            boolean picture = node.getAccessibleRole() == AccessibleRole.IMAGE_VIEW;
            if ((node.isFocusTraversable() || picture) && name(node).isBlank()) {
                faults.add("no name: " + node);
            }
            if (picture && (lang == Lang.ZH) != name(node).matches("(?s).*\\p{IsHan}.*")) {
                faults.add("wrong language: " + name(node));
            }
            if (node instanceof javafx.scene.text.Text text && !text.getText().isBlank()) {
                check(faults, node, text.getFill(), Contrast.TEXT);
            }
            if (hasEdge(node)) {
                check(faults, node, fills(node).get(0), Contrast.MARK);
            } else if (node.getStyleClass().stream().anyMatch(Set.of("thumb", "box")::contains)) {
                check(
                        faults,
                        node,
                        fills(node)
                                .get(
                                        node.getStyleClass().contains("box")
                                                ? 0
                                                : fills(node).size() - 1),
                        Contrast.MARK);
            }
        });
        return faults;
    }

    /** The controls in a part that are cut short, overlap a neighbour, or leave a window of this size. */
    static List<String> misfits(Node part, double width, double height) {
        var faults = new ArrayList<String>();
        shown(part)
                .filter(node -> node instanceof Control && !(node instanceof ScrollPane))
                .forEach(control -> {
                    Bounds box = control.localToScene(control.getLayoutBounds());
                    if (box.getMinX() < -1
                            || box.getMinY() < -1
                            || box.getMaxX() > width + 1
                            || box.getMaxY() > height + 1) {
                        faults.add("outside the window: " + control);
                    }
                    if (control instanceof Labeled labeled
                            && labeled.lookup(".text") instanceof javafx.scene.text.Text drawn
                            && !(drawn instanceof FontIcon)
                            && !drawn.getText().equals(Objects.toString(labeled.getText(), ""))) {
                        faults.add("cut to \"" + drawn.getText() + "\": " + control);
                    }
                    for (Node around = control.getParent(); around instanceof HBox row; around = around.getParent()) {
                        if (box.getMaxX()
                                > row.localToScene(row.getLayoutBounds()).getMaxX() + 1) {
                            faults.add("runs out of its row: " + control);
                        }
                    }
                });
        return faults;
    }

    private static boolean hasEdge(Node node) {
        return node instanceof TextField
                || node instanceof ChoiceBox<?>
                || ((node instanceof Button || node instanceof MenuButton)
                        && !node.getStyleClass().contains("flat"));
    }

    /** What a screen reader is given as a node's name. A field's or a list's own text is its value, not its name. */
    static String name(Node node) {
        if (node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) instanceof Label label
                && !label.getText().isBlank()) {
            return label.getText();
        }
        Object name = node instanceof TextField || node instanceof ChoiceBox<?>
                ? node.getAccessibleText()
                : node.queryAccessibleAttribute(AccessibleAttribute.TEXT);
        return Objects.toString(name, "");
    }

    private static void check(List<String> faults, Node node, Paint paint, double least) {
        double ratio = against(node, paint);
        if (ratio < least) {
            faults.add("contrast %.2f: %s in %s".formatted(ratio, node, node.getParent()));
        }
    }

    /** The contrast of a colour with what lies behind a node. */
    static double against(Node node, Paint paint) {
        Color ground = ground(node.getParent());
        return Contrast.of(rgb(over(ground, paint)), rgb(ground));
    }

    private static Color ground(@Nullable Node node) {
        Color colour = node == null ? Color.MAGENTA : ground(node.getParent());
        if (node != null && node.getStyleClass().contains("unfilled")) {
            colour = (Color) node.getScene().getFill();
        }
        for (Paint fill : fills(node)) {
            colour = over(colour, fill);
        }
        return colour;
    }

    private static List<Paint> fills(@Nullable Node node) {
        return node instanceof Region region && region.getBackground() != null
                ? region.getBackground().getFills().stream()
                        .map(BackgroundFill::getFill)
                        .toList()
                : List.of();
    }

    private static Color over(Color ground, Paint paint) {
        var top = (Color) paint;
        return ground.interpolate(Color.color(top.getRed(), top.getGreen(), top.getBlue()), top.getOpacity());
    }

    private static int rgb(Color colour) {
        return (int) (Math.round(colour.getRed() * 255) << 16
                | Math.round(colour.getGreen() * 255) << 8
                | Math.round(colour.getBlue() * 255));
    }
}
