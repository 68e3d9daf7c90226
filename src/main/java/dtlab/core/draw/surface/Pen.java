package dtlab.core.draw.surface;

import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A surface with a style: lines, shapes and text that is cut or wrapped to fit. */
public record Pen(Surface surface, DrawStyle style) {
    public static final double LEFT = 0;
    public static final double CENTRE = 0.5;
    public static final double RIGHT = 1;

    private static final int MOST_DOTS = 350;

    /** The code font ends before this character; the rest comes from the regular one. */
    private static final char END_OF_CODE_FONT = 0x180;

    /** Chinese may break between any two characters, but not before these. */
    private static final String NEVER_FIRST = "，。、；：？！）》”’…％";

    public Palette palette() {
        return style.palette();
    }

    public String say(Text text) {
        return Names.oneLine(text.in(style.lang()));
    }

    public String say(String key, Object... arguments) {
        return say(Message.of(key, arguments));
    }

    public void fill(Box box, int colour) {
        surface.fillRect(box.x(), box.y(), box.width(), box.height(), colour);
    }

    public void horizontalLine(double left, double right, double y, double width, int colour) {
        double thick = Math.max(width, style.thinnest());
        surface.fillRect(left, y - thick / 2, right - left, thick, colour);
    }

    public void verticalLine(double x, double top, double bottom, double width, int colour) {
        double thick = Math.max(width, style.thinnest());
        surface.fillRect(x - thick / 2, top, thick, bottom - top, colour);
    }

    public void horizontalDashes(double left, double right, double y, double width, int colour) {
        for (double x = left; x < right; x += 12) {
            horizontalLine(x, Math.min(x + 7, right), y, width, colour);
        }
    }

    public void frame(Box box, double width, int colour) {
        Box edge = box.inset(Math.max(width, style.thinnest()) / 2, Math.max(width, style.thinnest()) / 2);
        horizontalLine(box.x(), box.right(), edge.y(), width, colour);
        horizontalLine(box.x(), box.right(), edge.bottom(), width, colour);
        verticalLine(edge.x(), box.y(), box.bottom(), width, colour);
        verticalLine(edge.right(), box.y(), box.bottom(), width, colour);
    }

    public void stroke(double[] points, double width, boolean dashed, int colour) {
        if (points.length >= 4) {
            surface.stroke(points, Math.max(width, style.thinnest()), dashed, colour);
        }
    }

    /** Strokes a path and puts a head on its end. The head shrinks to fit a short arrow. */
    public void arrow(double[] points, double width, int colour) {
        int last = points.length - 2;
        double dx = points[last] - points[last - 2];
        double dy = points[last + 1] - points[last - 1];
        double length = Math.sqrt(dx * dx + dy * dy);
        if (length < 0.5) {
            return;
        }
        double head = Math.min(
                3.4 * width + 3, 0.8 * StrictMath.hypot(points[last] - points[0], points[last + 1] - points[1]));
        double baseX = points[last] - dx / length * head;
        double baseY = points[last + 1] - dy / length * head;
        double sideX = -dy / length * head * 0.55;
        double sideY = dx / length * head * 0.55;
        double[] shaft = points.clone();
        shaft[last] = baseX + dx / length;
        shaft[last + 1] = baseY + dy / length;
        stroke(shaft, width, false, colour);
        surface.fillPolygon(
                new double[] {points[last], points[last + 1], baseX + sideX, baseY + sideY, baseX - sideX, baseY - sideY
                },
                colour);
    }

    /** The largest size of a style, down to the smallest there is, at which some words fit a width. */
    public TextStyle shrunkToFit(String words, TextStyle largest, double room) {
        double fitting = Math.floor(largest.size() * room / Math.max(1, width(words, largest)));
        return largest.sized(Math.max(TextStyle.SMALL.size(), Math.min(largest.size(), fitting)));
    }

    /** Puts a small square on each point, or on some hundreds of them, evenly spread. */
    public void dots(double[] points, double size, int colour) {
        for (int i = 0; i < points.length; i += 2 * (1 + points.length / 2 / MOST_DOTS)) {
            surface.fillRect(points[i] - size / 2, points[i + 1] - size / 2, size, size, colour);
        }
    }

    /** Strokes a closed shape. */
    public void outline(double[] points, double width, int colour) {
        double[] closed = Arrays.copyOf(points, points.length + 2);
        System.arraycopy(points, 0, closed, points.length, 2);
        stroke(closed, width, false, colour);
    }

    public double width(String words, TextStyle type) {
        double total = 0;
        int from = 0;
        while (from < words.length()) {
            int to = endOfRun(words, from, type);
            total += surface.width(words.substring(from, to), typeAt(words, from, type));
            from = to;
        }
        return total;
    }

    /** Draws a line of text whose middle is at {@code y}, and returns its width. */
    public double text(String words, double x, double y, double align, TextStyle type, int colour) {
        double width = width(words, type);
        double left = x - width * align;
        int from = 0;
        while (from < words.length()) {
            int to = endOfRun(words, from, type);
            String run = words.substring(from, to);
            TextStyle used = typeAt(words, from, type);
            surface.text(run, left, y + type.size() * 0.37, used, colour);
            left += to < words.length() ? surface.width(run, used) : 0;
            from = to;
        }
        return width;
    }

    /** Draws a line of text in a box, cut short if it must be, and returns its width. */
    public double text(String words, Box box, double align, TextStyle type, int colour) {
        return text(fit(words, type, box.width()), box.x() + box.width() * align, box.centreY(), align, type, colour);
    }

    /** Draws as many wrapped lines as the box holds, and returns their height. */
    public double paragraph(String words, Box box, TextStyle type, int colour) {
        List<String> lines = wrap(words, type, box.width(), (int) (box.height() / type.leading()));
        for (int i = 0; i < lines.size(); i++) {
            text(lines.get(i), box.x(), box.y() + (i + 0.5) * type.leading(), LEFT, type, colour);
        }
        return lines.size() * type.leading();
    }

    /** The words, or their beginning and an ellipsis, or nothing. */
    public String fit(String words, TextStyle type, double room) {
        if (fitting(words, type, room) == words.length()) {
            return words;
        }
        int kept = fitting(words, type, room - width("…", type));
        return kept == 0 ? "" : words.substring(0, kept).stripTrailing() + "…";
    }

    /** Breaks words into at most {@code most} lines; the last is cut short if there is more. */
    public List<String> wrap(String words, TextStyle type, double room, int most) {
        var lines = new ArrayList<String>();
        String rest = words.strip();
        while (!rest.isEmpty() && lines.size() < most) {
            int end = fitting(rest, type, room);
            if (end == rest.length() || end == 0 || lines.size() == most - 1) {
                lines.add(fit(rest, type, room));
                break;
            }
            int cut = end;
            while (cut > 0 && !mayBreakBefore(rest, cut)) {
                cut--;
            }
            cut = cut == 0 ? end : cut;
            lines.add(rest.substring(0, cut).stripTrailing());
            rest = rest.substring(cut).stripLeading();
        }
        return lines;
    }

    private static boolean mayBreakBefore(String words, int index) {
        char before = words.charAt(index - 1);
        char after = words.charAt(index);
        return before == ' '
                || after == ' '
                || ((before >= 0x2E80 || after >= 0x2E80)
                        && NEVER_FIRST.indexOf(after) < 0
                        && "（《“".indexOf(before) < 0
                        && !Character.isLowSurrogate(after));
    }

    /** How many characters fit. The fonts have no kerning, so widths add up. */
    private int fitting(String words, TextStyle type, double room) {
        if (words.length() < 200 && width(words, type) <= room + 0.01) {
            return words.length();
        }
        double used = 0;
        int end = 0;
        while (end < words.length()) {
            int next = words.offsetByCodePoints(end, 1);
            used += width(words.substring(end, next), type);
            if (used > room + 0.01) {
                break;
            }
            end = next;
        }
        return end;
    }

    private static TextStyle typeAt(String words, int index, TextStyle type) {
        return type.face() == FontFace.CODE && words.charAt(index) >= END_OF_CODE_FONT
                ? new TextStyle(FontFace.REGULAR, type.size())
                : type;
    }

    private static int endOfRun(String words, int from, TextStyle type) {
        if (type.face() != FontFace.CODE) {
            return words.length();
        }
        int to = from + 1;
        while (to < words.length()
                && (words.charAt(to) >= END_OF_CODE_FONT) == (words.charAt(from) >= END_OF_CODE_FONT)) {
            to++;
        }
        return to;
    }
}
