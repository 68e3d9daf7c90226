package dtlab.core.lesson.tex;

import org.commonmark.node.CustomNode;

/** A formula in a parsed page. */
public final class TexNode extends CustomNode {
    private final String tex;
    private final boolean display;

    TexNode(String tex, boolean display) {
        this.tex = tex.strip();
        this.display = display;
    }

    public String tex() {
        return tex;
    }

    /** Whether it had two dollar signs on each side. */
    public boolean display() {
        return display;
    }
}
