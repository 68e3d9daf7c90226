package dtlab.export.formula;

import dtlab.core.draw.surface.FontFace;
import dtlab.export.font.Glyph;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.scilab.forge.jlatexmath.Atom;
import org.scilab.forge.jlatexmath.Box;
import org.scilab.forge.jlatexmath.DefaultTeXFont;
import org.scilab.forge.jlatexmath.MacroInfo;
import org.scilab.forge.jlatexmath.StrutBox;
import org.scilab.forge.jlatexmath.TeXEnvironment;
import org.scilab.forge.jlatexmath.TeXFont;
import org.scilab.forge.jlatexmath.TeXParser;

/** A character of a formula that is set in dtlab's own font, as Chinese is. */
final class OwnGlyph extends Atom {
    /** Its one argument is the character's code point. */
    static final MacroInfo MACRO = new MacroInfo(1) {
        @Override
        public Object invoke(TeXParser parser, String[] arguments) {
            return new OwnGlyph(Integer.parseInt(arguments[1]));
        }
    };

    private final int character;

    private OwnGlyph(int character) {
        this.character = character;
    }

    @Override
    public Box createBox(TeXEnvironment environment) {
        List<Glyph> glyphs = Glyph.of(
                Character.toString(character), environment.getTeXFont().getBold() ? FontFace.BOLD : FontFace.REGULAR);
        double size = DefaultTeXFont.getSizeFactor(environment.getStyle()) / Typesetter.ENLARGED;
        return glyphs.isEmpty() ? new StrutBox(0, 0, 0, 0) : new GlyphBox(glyphs.get(0), size);
    }

    private static final class GlyphBox extends Box {
        private final Glyph glyph;
        private final double size;

        GlyphBox(Glyph glyph, double size) {
            this.glyph = glyph;
            this.size = size;
            Rectangle2D bounds = glyph.outline().getBounds2D();
            width = (float) (glyph.advance() * size);
            height = (float) (-bounds.getMinY() * size);
            depth = (float) (bounds.getMaxY() * size);
        }

        @Override
        public void draw(Graphics2D graphics, float x, float y) {
            graphics.fill(glyph.outline().createTransformedShape(new AffineTransform(size, 0, 0, size, x, y)));
        }

        @Override
        public int getLastFontId() {
            return TeXFont.NO_FONT;
        }
    }
}
