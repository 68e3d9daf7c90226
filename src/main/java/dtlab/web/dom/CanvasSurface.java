package dtlab.web.dom;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Surface;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.text.Strings;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * An HTML canvas as a {@link Surface}. Rectangles and clips land on whole pixels. The browser parses every colour and
 * font that it is given, so one is set only when it differs from the last.
 */
final class CanvasSurface implements Surface {
    /** Fading trails make ever new colours, so the cache is emptied at this size. */
    private static final int MOST_COLOURS = 4096;

    private static final Map<Integer, String> COLOURS = new HashMap<>();

    private final CanvasRenderingContext2D graphics;
    private final double density;
    private final Map<TextStyle, String> fonts = new HashMap<>();
    private int fillColour;
    private int strokeColour;
    private boolean dashes;
    private @Nullable TextStyle font;

    /** Sizes the canvas, which clears it. {@code density} is its pixels for each unit. */
    CanvasSurface(HTMLCanvasElement canvas, Box box, double density) {
        this.density = density;
        canvas.setWidth((int) pixel(box.width()));
        canvas.setHeight((int) pixel(box.height()));
        canvas.getStyle().setProperty("width", canvas.getWidth() / density + "px");
        canvas.getStyle().setProperty("height", canvas.getHeight() / density + "px");
        graphics = (CanvasRenderingContext2D) canvas.getContext("2d");
        graphics.setLineJoin("bevel");
        keepTextWidths(graphics);
    }

    /** An ARGB colour as CSS writes it. */
    static String css(int argb) {
        String known = COLOURS.get(argb);
        if (known == null) {
            if (COLOURS.size() >= MOST_COLOURS) {
                COLOURS.clear();
            }
            known = "#" + Strings.hex(argb & 0xFFFFFF, 6) + Strings.hex(argb >>> 24, 2);
            COLOURS.put(argb, known);
        }
        return known;
    }

    private double pixel(double units) {
        return Math.floor(units * density + 0.5);
    }

    /** A clear colour stands for "not known", so it is always set. */
    private void fillWith(int colour) {
        if (colour != fillColour || colour == 0) {
            fillColour = colour;
            graphics.setFillStyle(css(colour));
        }
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {
        if (width > 0 && height > 0) {
            fillWith(colour);
            graphics.fillRect(pixel(x), pixel(y), Math.max(1, pixel(width)), Math.max(1, pixel(height)));
        }
    }

    @Override
    public void fillPolygon(double[] points, int colour) {
        fillWith(colour);
        trace(points);
        graphics.fill();
    }

    @Override
    public void stroke(double[] points, double width, boolean dashed, int colour) {
        if (colour != strokeColour || colour == 0) {
            strokeColour = colour;
            graphics.setStrokeStyle(css(colour));
        }
        if (dashed != dashes) {
            dashes = dashed;
            setDashes(graphics, dashed ? density : 0);
        }
        graphics.setLineWidth(width * density);
        trace(points);
        graphics.stroke();
    }

    private void trace(double[] points) {
        graphics.beginPath();
        graphics.moveTo(points[0] * density, points[1] * density);
        for (int i = 2; i < points.length; i += 2) {
            graphics.lineTo(points[i] * density, points[i + 1] * density);
        }
    }

    @Override
    public void text(String words, double x, double baseline, TextStyle type, int colour) {
        fillWith(colour);
        if (!type.equals(font)) {
            font = type;
            graphics.setFont(fonts.computeIfAbsent(type, it -> Fonts.css(it.face(), it.size() * density)));
        }
        graphics.fillText(words, pixel(x), pixel(baseline));
    }

    @Override
    public double width(String words, TextStyle type) {
        return Fonts.width(words, type);
    }

    @Override
    public void clip(Box box) {
        // What is saved here comes back in unclip, which takes the line to be solid.
        if (dashes) {
            dashes = false;
            setDashes(graphics, 0);
        }
        graphics.save();
        Box pixels = box.inPixels(density);
        graphics.beginPath();
        graphics.rect(pixels.x(), pixels.y(), pixels.width(), pixels.height());
        graphics.clip();
    }

    @Override
    public void unclip() {
        graphics.restore();
        fillColour = 0;
        strokeColour = 0;
        dashes = false;
        font = null;
    }

    @JSBody(
            params = {"graphics", "unit"},
            script = "graphics.setLineDash(unit > 0 ? [6 * unit, 4 * unit] : []);")
    private static native void setDashes(CanvasRenderingContext2D graphics, double unit);

    /** Otherwise some systems round each glyph's width to a pixel, and text outgrows the room that was measured for it. */
    @JSBody(params = "graphics", script = "graphics.textRendering = 'geometricPrecision';")
    private static native void keepTextWidths(CanvasRenderingContext2D graphics);
}
