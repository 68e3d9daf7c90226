package dtlab.export.page;

import dtlab.core.draw.surface.FontFace;
import dtlab.export.font.FontFile;
import dtlab.export.font.FontSubsets;
import java.io.IOException;
import java.util.BitSet;
import java.util.stream.Collectors;

/** The fonts, cut down to the characters that a page can show. Any other that a reader types is set in the system's font. */
final class PageFonts {
    private final BitSet characters = new BitSet();

    PageFonts() {
        characters.set(' ', '~' + 1);
    }

    void add(String text) {
        text.codePoints().forEach(characters::set);
    }

    /** A TrueType file. */
    byte[] subset(FontFace face) throws IOException {
        FontFile font = FontFile.of(face);
        return FontSubsets.of(
                face,
                characters.stream()
                        .filter(character -> character >= ' ' && font.glyph(character) != 0)
                        .boxed()
                        .collect(Collectors.toSet()));
    }
}
