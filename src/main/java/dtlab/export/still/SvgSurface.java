package dtlab.export.still;

import static dtlab.export.still.SvgMarkup.number;
import static dtlab.export.still.SvgMarkup.paint;

import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Surface;
import dtlab.core.draw.surface.TextStyle;
import dtlab.export.font.Glyph;
import dtlab.export.font.TextRun;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.StringJoiner;

/** A {@link Surface} that writes SVG elements. */
public final class SvgSurface implements Surface {
    private final StringBuilder body = new StringBuilder();
    private final SvgTextWriter textWriter;
    private final String idPrefix;
    private final Set<String> clips = new HashSet<>();
    private boolean clipped;

    /** For a file of its own. */
    SvgSurface() {
        this(new SvgTextWriter(true), "");
    }

    /** For one of the figures of a page, which share their fonts and must not share an id. */
    public SvgSurface(SvgTextWriter textWriter, String idPrefix) {
        this.textWriter = textWriter;
        this.idPrefix = idPrefix;
    }

    /** All that was drawn, without the fonts. */
    public String elements() {
        unclip();
        return body.toString();
    }

    /** All that was drawn, after the definitions that it needs. */
    String finish() throws IOException {
        return textWriter.definitions() + elements();
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {
        if (colour >>> 24 != 0 && width > 0 && height > 0 && Double.isFinite(x + y)) {
            body.append("<rect" + place(new Box(x, y, width, height)) + paint("fill", colour) + "/>\n");
        }
    }

    private static String place(Box box) {
        return " x=\"" + number(box.x()) + "\" y=\"" + number(box.y()) + "\" width=\"" + number(box.width())
                + "\" height=\"" + number(box.height()) + "\"";
    }

    @Override
    public void fillPolygon(double[] points, int colour) {
        if (colour >>> 24 != 0 && points.length >= 6) {
            body.append("<polygon" + points(points) + paint("fill", colour) + "/>\n");
        }
    }

    @Override
    public void stroke(double[] points, double width, boolean dashed, int colour) {
        if (colour >>> 24 != 0 && points.length >= 4) {
            body.append("<polyline" + points(points) + " fill=\"none\"" + paint("stroke", colour) + " stroke-width=\""
                    + number(width) + "\"" + (dashed ? " stroke-dasharray=\"6 4\"" : "") + "/>\n");
        }
    }

    private static String points(double[] points) {
        var list = new StringJoiner(" ", " points=\"", "\"");
        for (int i = 0; i < points.length; i += 2) {
            if (Double.isFinite(points[i] + points[i + 1])) {
                list.add(number(points[i]) + "," + number(points[i + 1]));
            }
        }
        return list.toString();
    }

    @Override
    public void text(String words, double x, double baseline, TextStyle type, int colour) {
        if (colour >>> 24 != 0 && Double.isFinite(x + baseline)) {
            for (TextRun run : TextRun.split(words, x, type)) {
                textWriter.write(run, baseline, type.size(), colour, body);
            }
        }
    }

    @Override
    public double width(String words, TextStyle type) {
        return Glyph.width(words, type);
    }

    @Override
    public void clip(Box box) {
        unclip();
        // Named after its box, so that figures pasted into one page cannot take each other's clips.
        String id = idPrefix + "clip" + place(box).replaceAll("[^\\d.-]+", "_");
        if (clips.add(id)) {
            body.append("<clipPath id=\"" + id + "\"><rect" + place(box) + "/></clipPath>\n");
        }
        body.append("<g clip-path=\"url(#" + id + ")\">\n");
        clipped = true;
    }

    @Override
    public void unclip() {
        if (clipped) {
            body.append("</g>\n");
            clipped = false;
        }
    }
}
