package dtlab.export.font;

import dtlab.core.draw.surface.FontFace;
import dtlab.core.draw.surface.TextStyle;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The glyph with which every exported format draws a character. If no bundled font has one, it is an empty box.
 *
 * @param face the font that has it, which need not be the one asked for
 * @param number its index in that font, or 0 for the box
 * @param advance in ems
 */
public record Glyph(int character, FontFace face, int number, double advance) {
    /** The box as one polygon, in ems: round the outside, then back round the inside. */
    private static final double[] BOX = {
        .15, 0, .85, 0, .85, -.75, .15, -.75, .15, 0, .21, -.06, .21, -.69, .79, -.69, .79, -.06, .21, -.06
    };

    private static final Map<Integer, Path2D> OUTLINES = new ConcurrentHashMap<>();

    /** Control characters become spaces, and invisible ones such as joiners are left out. */
    public static List<Glyph> of(String words, FontFace face) {
        var glyphs = new ArrayList<Glyph>(words.length());
        for (int i = 0; i < words.length(); i = words.offsetByCodePoints(i, 1)) {
            int character = words.codePointAt(i);
            boolean variationSelector = character >= 0xFE00 && character <= 0xFE0F;
            if (Character.getType(character) != Character.FORMAT && !variationSelector) {
                glyphs.add(find(Character.isISOControl(character) ? ' ' : character, face));
            }
        }
        return glyphs;
    }

    private static Glyph find(int character, FontFace face) {
        FontFile font = FontFile.of(face);
        int number = font.glyph(character);
        if (number != 0) {
            return new Glyph(character, face, number, font.advance(number));
        }
        if (face != FontFace.REGULAR) {
            return find(character, FontFace.REGULAR);
        }
        return Character.isSpaceChar(character) ? find(' ', face) : new Glyph(character, face, 0, 1);
    }

    public static double width(String words, TextStyle type) {
        double ems = 0;
        for (Glyph glyph : of(words, type.face())) {
            ems += glyph.advance;
        }
        return ems * type.size();
    }

    /** The polygon that stands for a missing character. */
    public static double[] box(double x, double baseline, double size) {
        double[] points = new double[BOX.length];
        for (int i = 0; i < points.length; i++) {
            points[i] = (i % 2 == 0 ? x : baseline) + BOX[i] * size;
        }
        return points;
    }

    public boolean missing() {
        return number == 0;
    }

    /** Identifies the outline, among those of all the fonts. */
    public int key() {
        return number * FontFace.values().length + Arrays.binarySearch(FontFace.values(), face);
    }

    /** In ems, from the left end of the baseline. It is shared, so it must not be changed. */
    public Path2D outline() {
        return OUTLINES.computeIfAbsent(
                key(),
                key -> missing()
                        ? Polylines.toPath(box(0, 0, 1), 1)
                        : FontFile.of(face).outline(number));
    }
}
