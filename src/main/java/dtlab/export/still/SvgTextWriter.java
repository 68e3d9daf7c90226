package dtlab.export.still;

import static dtlab.export.still.SvgMarkup.number;

import dtlab.core.draw.surface.FontFace;
import dtlab.export.font.FontSubsets;
import dtlab.export.font.Glyph;
import dtlab.export.font.TextRun;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.Base64;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Writes each line of text in an SVG twice: as text in an embedded font, and as outlines. A style rule that only browsers
 * understand shows the text and hides the outlines. Other viewers ignore embedded fonts, and so show the outlines,
 * which need no font.
 */
public final class SvgTextWriter {
    /** Outlines are written in thousandths of an em. */
    private static final double EM = 1000;

    private final Map<FontFace, Set<Integer>> characters = new EnumMap<>(FontFace.class);
    private final Map<Integer, Glyph> shapes = new TreeMap<>();

    private final boolean outlined;

    /** A web page is only ever shown by a browser, and so needs no outlines. */
    public SvgTextWriter(boolean outlined) {
        this.outlined = outlined;
    }

    /** Adds these characters to the font subsets that will be embedded. */
    public void embed(TextRun run) {
        for (Glyph glyph : run.glyphs()) {
            if (!glyph.missing()) {
                characters
                        .computeIfAbsent(glyph.face(), face -> new TreeSet<>())
                        .add(glyph.character());
            }
        }
    }

    void write(TextRun run, double baseline, double size, int colour, StringBuilder out) {
        embed(run);
        out.append("<g" + SvgMarkup.paint("fill", colour) + ">");
        if (outlined) {
            outline(run, baseline, size, out);
        }
        out.append("<text class=\"dtlab-text\" x=\"" + number(run.x()) + "\" y=\"" + number(baseline)
                + "\" font-family=\"" + family(run.face()) + ",sans-serif\" font-size=\"" + number(size)
                + "\" fill-opacity=\"0\" xml:space=\"preserve\">" + SvgMarkup.text(run.words()) + "</text></g>\n");
    }

    private void outline(TextRun run, double baseline, double size, StringBuilder out) {
        out.append("<g class=\"dtlab-outlines\" transform=\"translate(" + number(run.x()) + " " + number(baseline)
                + ") scale(" + number(size / EM, 6) + ")\">");
        double left = 0;
        for (Glyph glyph : run.glyphs()) {
            if (glyph.outline().getCurrentPoint() != null) {
                shapes.put(glyph.key(), glyph);
                out.append("<use xlink:href=\"#dt" + glyph.key() + "\" x=\"" + number(left * EM) + "\"/>");
            }
            left += glyph.advance();
        }
        out.append("</g>");
    }

    private static String family(FontFace face) {
        return "dtlab-" + face.name().toLowerCase(Locale.ROOT);
    }

    /** The fonts and outlines of all the text that was written. */
    String definitions() throws IOException {
        var out = new StringBuilder(style()).append("<defs>\n");
        shapes.forEach((key, glyph) -> out.append("<path id=\"dt" + key + "\" d=\""
                + SvgMarkup.path(glyph.outline(), AffineTransform.getScaleInstance(EM, EM)) + "\"/>\n"));
        return out.append("</defs>\n").toString();
    }

    /** The fonts alone, as a {@code style} element. */
    public String style() throws IOException {
        var out = new StringBuilder("<style>\n");
        for (Map.Entry<FontFace, Set<Integer>> used : characters.entrySet()) {
            // With their ranges, the subsets of several figures in one page add up to one font.
            var ranges = new StringJoiner(",");
            used.getValue().forEach(character -> ranges.add("U+" + Integer.toHexString(character)));
            out.append("@font-face{font-family:" + family(used.getKey()) + ";src:url(data:font/ttf;base64,"
                    + Base64.getEncoder().encodeToString(FontSubsets.of(used.getKey(), used.getValue()))
                    + ");unicode-range:" + ranges + "}\n");
        }
        out.append("@supports (font-kerning:none){.dtlab-outlines{display:none}"
                + ".dtlab-text{fill-opacity:inherit;font-kerning:none;text-spacing-trim:space-all;"
                + "text-autospace:no-autospace;text-rendering:geometricPrecision}}\n</style>\n");
        return out.toString();
    }
}
