package dtlab.export.formula;

import dtlab.core.text.InputError;
import dtlab.export.font.FontFile;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.HashMap;
import java.util.Map;
import org.scilab.forge.jlatexmath.TeXFormula;

/** Collects all that JLaTeXMath paints as one path with no colour. A font's name is that of its file in the library. */
final class OutlineGraphics extends UnsupportedGraphics {
    private static final Map<String, FontFile> FILES = new HashMap<>();

    /** Bold symbols are painted twice over, so nested ones double. Every row of boxes asks for the colour, even an empty one. */
    private static final int MOST_CALLS = 5000;

    private int calls;
    private final Path2D ink = new Path2D.Double();
    private final AffineTransform transform = new AffineTransform();
    private Stroke stroke = new BasicStroke();
    private Font font = new Font("", Font.PLAIN, 1);

    Path2D ink() {
        return ink;
    }

    private void count() {
        if (++calls > MOST_CALLS) {
            throw new InputError("prose.tex.complex");
        }
    }

    @Override
    public void drawChars(char[] characters, int offset, int length, int x, int y) {
        FontFile file = FILES.computeIfAbsent(
                font.getName(), name -> FontFile.read(TeXFormula.class.getResourceAsStream(name)));
        fill(file.outline(file.glyph(characters[offset]))
                .createTransformedShape(new AffineTransform(font.getSize(), 0, 0, font.getSize(), x, y)));
    }

    @Override
    public void fill(Shape shape) {
        count();
        ink.append(shape.getPathIterator(transform), false);
    }

    @Override
    public void draw(Shape shape) {
        fill(stroke.createStrokedShape(shape));
    }

    @Override
    public Stroke getStroke() {
        return stroke;
    }

    @Override
    public void setStroke(Stroke stroke) {
        this.stroke = stroke;
    }

    @Override
    public Font getFont() {
        return font;
    }

    @Override
    public void setFont(Font font) {
        this.font = font;
    }

    @Override
    public Color getColor() {
        count();
        return Color.BLACK;
    }

    @Override
    public void setColor(Color colour) {}

    @Override
    public AffineTransform getTransform() {
        return new AffineTransform(transform);
    }

    @Override
    public void setTransform(AffineTransform other) {
        transform.setTransform(other);
    }

    @Override
    public void translate(double x, double y) {
        transform.translate(x, y);
    }

    @Override
    public void scale(double x, double y) {
        transform.scale(x, y);
    }

    @Override
    public void rotate(double angle) {
        transform.rotate(angle);
    }

    @Override
    public void rotate(double angle, double x, double y) {
        transform.rotate(angle, x, y);
    }

    @Override
    public void dispose() {}
}
