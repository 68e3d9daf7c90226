package dtlab.core.draw.surface;

/** The few things that a canvas or a file format must be able to do. Colours are ARGB; y grows downwards. */
public interface Surface {
    void fillRect(double x, double y, double width, double height, int colour);

    /** Points are given as x0, y0, x1, y1 and so on. */
    void fillPolygon(double[] points, int colour);

    void stroke(double[] points, double width, boolean dashed, int colour);

    /** Draws one line of text in one font, from its left end. */
    void text(String words, double x, double baseline, TextStyle type, int colour);

    double width(String words, TextStyle type);

    /** Confines drawing to a box until {@link #unclip}. Clips do not nest. */
    void clip(Box box);

    void unclip();
}
