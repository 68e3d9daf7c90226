package dtlab.export;

import dtlab.draw.Face;
import dtlab.draw.Type;
import java.util.ArrayList;
import java.util.List;

/** A stretch of a line that one font can set, or a single character that none has. */
record TextRun(List<Glyph> glyphs, double x) {
    static List<TextRun> split(String words, double x, Type type) {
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

    Face face() {
        return glyphs.get(0).face();
    }

    boolean missing() {
        return glyphs.get(0).missing();
    }

    String words() {
        var words = new StringBuilder();
        glyphs.forEach(glyph -> words.appendCodePoint(glyph.character()));
        return words.toString();
    }
}
