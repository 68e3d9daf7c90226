package dtlab.web.dom;

import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.FontFace;
import dtlab.core.draw.surface.MeasuringSurface;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import java.util.EnumMap;
import java.util.Map;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** The page's fonts on a canvas. They have no kerning, so each character is measured once and widths are sums. */
public final class Fonts {
    private static final double MEASURED_AT = 200;
    private static final String SANS = "\"dtlab Sans\", sans-serif";

    private static final Map<FontFace, float[]> ADVANCES = new EnumMap<>(FontFace.class);
    private static final CanvasRenderingContext2D RULER =
            (CanvasRenderingContext2D) ((HTMLCanvasElement) Dom.element("canvas", "")).getContext("2d");

    private Fonts() {}

    /** A pen for laying out with the page's text widths. */
    public static Pen measuringPen(DrawStyle style) {
        return new Pen(new MeasuringSurface(Fonts::width), style);
    }

    static String css(FontFace face, double pixels) {
        return switch (face) {
            case REGULAR -> pixels + "px " + SANS;
            case BOLD -> "bold " + pixels + "px " + SANS;
            case CODE -> pixels + "px \"dtlab Mono\", \"dtlab Sans\", monospace";
        };
    }

    public static double width(String words, TextStyle type) {
        float[] advances = ADVANCES.computeIfAbsent(type.face(), face -> new float[Character.MAX_VALUE + 1]);
        double total = 0;
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            if (advances[c] == 0) {
                RULER.setFont(css(type.face(), MEASURED_AT));
                double measured = RULER.measureText(Character.isSurrogate(c) ? "m" : String.valueOf(c))
                        .getWidth();
                advances[c] = (float) Math.max(1e-6, measured / MEASURED_AT);
            }
            total += advances[c];
        }
        return total * type.size();
    }
}
