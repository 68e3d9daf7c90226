package dtlab.core.draw.surface;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Keeps the text that is drawn, with the box that its ink fills in the real fonts. */
public final class InkSurface implements Surface {
    private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
    private static final Map<FontFace, Font> FONTS = new EnumMap<>(FontFace.class);

    /** A piece of text and where it is. */
    public record Ink(String words, TextStyle type, Box box) {}

    public final List<Ink> inks = new ArrayList<>();

    /** What is wrong with the text: outside the bounds, too small, or on top of other text. */
    public List<String> faults(Box bounds) {
        var faults = new ArrayList<String>();
        for (Ink ink : inks) {
            Box slack = bounds.inset(-0.5, -0.5);
            if (!slack.contains(ink.box().x(), ink.box().y())
                    || !slack.contains(ink.box().right(), ink.box().bottom())) {
                faults.add("clipped: " + ink.words());
            }
            if (ink.type().size() < 14) {
                faults.add("small: " + ink.words());
            }
            inks.subList(0, inks.indexOf(ink)).stream()
                    .filter(other -> other.box().overlaps(ink.box()))
                    .forEach(other -> faults.add("\"" + ink.words() + "\" covers \"" + other.words() + "\""));
        }
        return faults;
    }

    public String allText() {
        return inks.stream().map(Ink::words).collect(Collectors.joining("|"));
    }

    @Override
    public void text(String words, double x, double baseline, TextStyle type, int colour) {
        if (!words.isBlank()) {
            inks.add(new Ink(
                    words,
                    type,
                    new Box(x + 0.1, baseline - type.size() * 0.82, width(words, type) - 0.2, type.size())));
        }
    }

    @Override
    public double width(String words, TextStyle type) {
        return FONTS.computeIfAbsent(type.face(), InkSurface::load)
                        .getStringBounds(words, EXACT)
                        .getWidth()
                * type.size()
                / 100;
    }

    private static Font load(FontFace face) {
        try (InputStream in = face.open()) {
            return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(100f);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {
        assertTrue(Double.isFinite(x + y + width + height));
    }

    @Override
    public void fillPolygon(double[] points, int colour) {
        assertTrue(Arrays.stream(points).allMatch(Double::isFinite));
    }

    @Override
    public void stroke(double[] points, double width, boolean dashed, int colour) {
        fillPolygon(points, colour);
    }

    @Override
    public void clip(Box box) {}

    @Override
    public void unclip() {}
}
