package dtlab.export.still;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.FontFace;
import dtlab.core.draw.surface.Surface;
import dtlab.core.draw.surface.TextStyle;
import dtlab.export.font.Glyph;
import dtlab.export.font.Polylines;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;

/** A {@link Surface} that draws into an image, with no display. As in the window, rectangles and clips land on whole pixels. */
public final class RasterSurface implements Surface {
    static {
        System.setProperty("java.awt.headless", "true");
    }

    private final Graphics2D graphics;
    private final double zoom;

    private RasterSurface(Graphics2D graphics, double zoom) {
        this.graphics = graphics;
        this.zoom = zoom;
    }

    /** An ARGB image, transparent where nothing is drawn. The scale comes from the width. */
    public static BufferedImage paint(Drawing drawing, int widthPixels, int heightPixels) {
        return paintRows(drawing, widthPixels, 0, heightPixels);
    }

    /** Paints over what the image holds. */
    public static void paint(Drawing drawing, BufferedImage into) {
        paint(drawing, into, 0);
    }

    /** The height that keeps the drawing's shape. */
    public static int height(Drawing drawing, int widthPixels) {
        return (int) Math.max(1, Math.rint(drawing.height() * widthPixels / drawing.width()));
    }

    /** Starts loading the fonts and Java2D on another thread, so that a command can run its experiment meanwhile. */
    public static void warmUp() {
        var thread = new Thread(
                () -> {
                    for (FontFace face : FontFace.values()) {
                        paint(
                                new Drawing(16, 16, surface -> surface.text("a", 0, 12, new TextStyle(face, 14), -1)),
                                16,
                                16);
                    }
                },
                "dtlab-fonts");
        thread.setDaemon(true);
        thread.start();
    }

    static BufferedImage paintRows(Drawing drawing, int widthPixels, int top, int rows) {
        var image = new BufferedImage(widthPixels, rows, BufferedImage.TYPE_INT_ARGB);
        paint(drawing, image, top);
        return image;
    }

    private static void paint(Drawing drawing, BufferedImage into, int top) {
        Graphics2D graphics = into.createGraphics();
        try {
            graphics.translate(0, -top);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            drawing.painter().accept(new RasterSurface(graphics, into.getWidth() / drawing.width()));
        } finally {
            graphics.dispose();
        }
    }

    private void use(int colour, boolean smooth) {
        graphics.setColor(new Color(colour, true));
        graphics.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                smooth ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    /** Rounds to a pixel, clamped to a range that is far larger than any image but in which sums still fit an int. */
    private static int pixel(double value) {
        return (int) Math.max(-1e9, Math.min(1e9, Math.rint(value)));
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {
        if (width > 0 && height > 0 && Double.isFinite(x + y)) {
            use(colour, false);
            graphics.fillRect(
                    pixel(x * zoom),
                    pixel(y * zoom),
                    Math.max(1, pixel(width * zoom)),
                    Math.max(1, pixel(height * zoom)));
        }
    }

    @Override
    public void fillPolygon(double[] points, int colour) {
        if (points.length >= 6) {
            use(colour, true);
            graphics.fill(Polylines.toPath(points, zoom));
        }
    }

    @Override
    public void stroke(double[] points, double width, boolean dashed, int colour) {
        if (points.length >= 4) {
            use(colour, true);
            float[] dashes = dashed ? new float[] {(float) (6 * zoom), (float) (4 * zoom)} : null;
            graphics.setStroke(new BasicStroke(
                    (float) (width * zoom), BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, dashes, 0));
            graphics.draw(Polylines.toPath(points, zoom));
        }
    }

    @Override
    public void text(String words, double x, double baseline, TextStyle type, int colour) {
        use(colour, true);
        double size = type.size() * zoom;
        double left = x * zoom;
        for (Glyph glyph : Glyph.of(words, type.face())) {
            var place = new AffineTransform(size, 0, 0, size, left, Math.rint(baseline * zoom));
            graphics.fill(new Path2D.Double(glyph.outline(), place));
            left += glyph.advance() * size;
        }
    }

    @Override
    public double width(String words, TextStyle type) {
        return Glyph.width(words, type);
    }

    @Override
    public void clip(Box box) {
        Box pixels = box.inPixels(zoom);
        graphics.setClip(pixel(pixels.x()), pixel(pixels.y()), pixel(pixels.width()), pixel(pixels.height()));
    }

    @Override
    public void unclip() {
        graphics.setClip(null);
    }
}
