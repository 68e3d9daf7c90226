package dtlab.window.widgets;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Keeps whatever has the keyboard's focus in sight. */
public final class Focus {
    /** Room for the focus ring, and for a glimpse of what comes next. */
    private static final double MARGIN = 12;

    private Focus() {}

    public static void follow(javafx.scene.Scene scene) {
        scene.focusOwnerProperty().addListener((property, was, now) -> {
            for (Node around = now == null ? null : now.getParent(); around != null; around = around.getParent()) {
                if (around instanceof ScrollPane scroll && scroll.getContent() != null) {
                    reveal(scroll, now);
                }
            }
        });
    }

    private static void reveal(ScrollPane scroll, Node node) {
        Bounds wanted = scroll.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double seen = scroll.getViewportBounds().getHeight();
        double hidden = scroll.getContent().getLayoutBounds().getHeight() - seen;
        double top = scroll.getVvalue() * hidden;
        /* What is in sight stays put, or it would move from under a pointer that is about to click it. */
        if (hidden > 0 && (wanted.getMinY() < top || wanted.getMaxY() > top + seen)) {
            double nearest = Math.min(wanted.getMinY() - MARGIN, Math.max(top, wanted.getMaxY() + MARGIN - seen));
            scroll.setVvalue(Math.max(0, Math.min(1, nearest / hidden)));
        }
    }

    /** Moves the focus to what comes after a node, or before it, as Tab would from there. */
    public static void moveOn(Node from, boolean backwards) {
        from.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, backwards, false, false, false));
    }
}
