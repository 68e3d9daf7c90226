package dtlab.export.still;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.math.BigDecimal;
import java.util.HexFormat;

/** Numbers, colours and text as SVG spells them, whatever the locale. */
public final class SvgMarkup {
    private SvgMarkup() {}

    /** To a hundredth of a unit. */
    public static String number(double value) {
        return number(value, 2);
    }

    static String number(double value, int decimals) {
        long scaled = Math.round(Math.max(-1e7, Math.min(1e7, value)) * Math.pow(10, decimals));
        return BigDecimal.valueOf(scaled, decimals).stripTrailingZeros().toPlainString();
    }

    /** The {@code d} of a path, in whole units. */
    public static String path(Shape shape, AffineTransform placed) {
        var out = new StringBuilder();
        double[] point = new double[6];
        for (PathIterator steps = shape.getPathIterator(placed); !steps.isDone(); steps.next()) {
            switch (steps.currentSegment(point)) {
                case PathIterator.SEG_MOVETO -> out.append('M').append(pair(point, 0));
                case PathIterator.SEG_LINETO -> out.append('L').append(pair(point, 0));
                case PathIterator.SEG_QUADTO -> out.append('Q' + pair(point, 0) + ' ' + pair(point, 2));
                case PathIterator.SEG_CUBICTO ->
                    out.append('C' + pair(point, 0) + ' ' + pair(point, 2) + ' ' + pair(point, 4));
                default -> out.append('Z');
            }
        }
        return out.toString();
    }

    private static String pair(double[] values, int first) {
        return Math.round(values[first]) + " " + Math.round(values[first + 1]);
    }

    /** The attributes that give a {@code fill} or a {@code stroke} its colour. */
    static String paint(String property, int colour) {
        String solid =
                " " + property + "=\"#" + HexFormat.of().toHexDigits(colour).substring(2) + "\"";
        int alpha = colour >>> 24;
        return alpha == 255 ? solid : solid + " " + property + "-opacity=\"" + number(alpha / 255.0, 3) + "\"";
    }

    /** Whether XML can hold a character at all. */
    static boolean allowed(int character) {
        return character == '\n'
                || character == '\t'
                || (character >= ' ' && character < 0xD800)
                || (character >= 0xE000 && character < 0xFFFE)
                || character > 0xFFFF;
    }

    /** The content of an element. A character that XML cannot hold becomes a space. */
    public static String text(String words) {
        var out = new StringBuilder();
        words.codePoints().forEach(character -> {
            switch (character) {
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '&' -> out.append("&amp;");
                default -> out.appendCodePoint(allowed(character) ? character : ' ');
            }
        });
        return out.toString();
    }
}
