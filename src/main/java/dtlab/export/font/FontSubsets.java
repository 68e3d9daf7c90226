package dtlab.export.font;

import dtlab.core.draw.surface.FontFace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TTFSubsetter;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** The bundled fonts as FontBox reads them, so that a figure can embed just the characters that it uses. */
public final class FontSubsets {
    /** Held here because the logging system forgets the level of a logger that nobody holds. */
    private static final List<Logger> SILENCED =
            List.of(Logger.getLogger("org.apache.pdfbox"), Logger.getLogger("org.apache.fontbox"));

    static {
        SILENCED.forEach(logger -> logger.setLevel(Level.OFF));
    }

    private FontSubsets() {}

    /** With no ligatures, so that text is as wide as it was measured. */
    public static TrueTypeFont open(FontFace face) throws IOException {
        try (InputStream in = face.open()) {
            TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(in.readAllBytes()));
            font.setEnableGsub(false);
            return font;
        }
    }

    /** A TrueType file of these characters. */
    public static byte[] of(FontFace face, Set<Integer> characters) throws IOException {
        try (TrueTypeFont font = open(face)) {
            var subsetter = new TTFSubsetter(
                    font, List.of("OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post"));
            subsetter.addAll(characters);
            var out = new ByteArrayOutputStream();
            subsetter.writeToStream(out);
            return out.toByteArray();
        }
    }
}
