package dtlab.window.widgets;

import javafx.scene.Node;

/** Small things that many views do to their nodes. */
public final class Nodes {
    private Nodes() {}

    /** Shows a node, or takes it out of the layout. */
    public static void showIf(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
