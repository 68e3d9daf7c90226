package dtlab.export.font;

import dtlab.core.draw.surface.FontFace;
import dtlab.core.draw.surface.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** Consecutive glyphs from one font, starting at {@code x}, or a single character that no font has. */
public record TextRun(List<Glyph> glyphs, double x) {
    public static List<TextRun> split(String words, double x, TextStyle type) {
        var runs = new ArrayList<TextRun>();
        double left = x;
        Glyph before = null;
        for (Glyph glyph : Glyph.of(words, type.face())) {
            if (before == null || before.missing() || glyph.missing() || before.face() != glyph.face()) {
                runs.add(new TextRun(new ArrayList<>(), left));
            }
            runs.get(runs.size() - 1).glyphs.add(glyph);
            left += glyph.advance() * type.size();
            before = glyph;
        }
        return runs;
    }

    public FontFace face() {
        return glyphs.get(0).face();
    }

    public boolean missing() {
        return glyphs.get(0).missing();
    }

    public String words() {
        var words = new StringBuilder();
        glyphs.forEach(glyph -> words.appendCodePoint(glyph.character()));
        return words.toString();
    }
}
