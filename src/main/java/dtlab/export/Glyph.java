package dtlab.export;

import dtlab.draw.Face;
import dtlab.draw.Type;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A character as every format sets it. One that no bundled font has is an empty box.
 *
 * @param face the font that has it, which need not be the one asked for
 * @param number its place in that font, or 0 for the box
 * @param advance in ems
 */
record Glyph(int character, Face face, int number, double advance) {
    /** The box as one ring, in ems: round the outside, then back round the inside. */
    private static final double[] BOX = {
        .15, 0, .85, 0, .85, -.75, .15, -.75, .15, 0, .21, -.06, .21, -.69, .79, -.69, .79, -.06, .21, -.06
    };

    private static final Map<Integer, Path2D> OUTLINES = new ConcurrentHashMap<>();

    /** Control characters become spaces, and invisible ones such as joiners are left out. */
    static List<Glyph> of(String words, Face face) {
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

    private static Glyph find(int character, Face face) {
        FontFile font = FontFile.of(face);
        int number = font.glyph(character);
        if (number != 0) {
            return new Glyph(character, face, number, font.advance(number));
        }
        if (face != Face.REGULAR) {
            return find(character, Face.REGULAR);
        }
        return Character.isSpaceChar(character) ? find(' ', face) : new Glyph(character, face, 0, 1);
    }

    static double width(String words, Type type) {
        double ems = 0;
        for (Glyph glyph : of(words, type.face())) {
            ems += glyph.advance;
        }
        return ems * type.size();
    }

    /** The polygon that stands for a missing character. */
    static double[] box(double x, double baseline, double size) {
        double[] points = new double[BOX.length];
        for (int i = 0; i < points.length; i++) {
            points[i] = (i % 2 == 0 ? x : baseline) + BOX[i] * size;
        }
        return points;
    }

    boolean missing() {
        return number == 0;
    }

    /** The same for glyphs that look the same. */
    int key() {
        return number * Face.values().length + Arrays.binarySearch(Face.values(), face);
    }

    /** In ems, from the left end of the baseline. It is shared, so it must not be changed. */
    Path2D outline() {
        return OUTLINES.computeIfAbsent(
                key(),
                key -> missing()
                        ? RasterSurface.path(box(0, 0, 1), 1)
                        : FontFile.of(face).outline(number));
    }
}
