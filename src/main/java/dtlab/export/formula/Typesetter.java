package dtlab.export.formula;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.export.still.SvgMarkup;
import java.awt.Font;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.scilab.forge.jlatexmath.Atom;
import org.scilab.forge.jlatexmath.Box;
import org.scilab.forge.jlatexmath.DefaultTeXFont;
import org.scilab.forge.jlatexmath.EmptyAtom;
import org.scilab.forge.jlatexmath.FontInfo;
import org.scilab.forge.jlatexmath.MacroInfo;
import org.scilab.forge.jlatexmath.TeXConstants;
import org.scilab.forge.jlatexmath.TeXEnvironment;
import org.scilab.forge.jlatexmath.TeXFormula;
import org.scilab.forge.jlatexmath.TeXParser;

/** Has JLaTeXMath lay a formula out, and collects what it would paint. The library is not safe for two threads at once. */
final class Typesetter {
    /** TeX's letters are small for their size, and this brings them to that of the text. */
    static final double ENLARGED = 1.15;

    private static final Pattern UNKNOWN = Pattern.compile("Unknown symbol or command[^']*'([^']*)'");

    static {
        // Without this, AWT would look for a display, and on a Mac would fight JavaFX for the main thread.
        System.setProperty("java.awt.headless", "true");
        // The first use of this class fills the library's tables.
        TeXFormula.setDPITarget(72);
        MacroInfo.Commands.put(SafeTex.OWN_GLYPH, OwnGlyph.MACRO);
        // SafeTex refuses these already. Without them, a slip there could still reach no file and no class.
        MacroInfo refusal = new MacroInfo(0) {
            @Override
            public Object invoke(TeXParser parser, String[] arguments) {
                throw new InputError("prose.tex.syntax");
            }
        };
        List.of("includegraphics", "jlmDynamic", "jlmXML", "jlmExternalFont", "newcommand", "renewcommand")
                .forEach(name -> MacroInfo.Commands.put(name, refusal));
        DefaultTeXFont.registeredAlphabets.clear();
        nameFontsByTheirFiles();
    }

    private Typesetter() {}

    /**
     * The library would hand its fonts to the system, which writes them to disk and fails on a server that has no fonts.
     * It lays out by its own tables, so a font that is only a name will do, and {@link OutlineGraphics} reads that file.
     */
    private static void nameFontsByTheirFiles() {
        try {
            for (Object info : ((Map<?, ?>) fontInfoField("fonts").get(null)).values()) {
                String file = String.valueOf(fontInfoField("path").get(info));
                fontInfoField("font").set(info, new Font(file, Font.PLAIN, Math.round(TeXFormula.FONT_SCALE_FACTOR)));
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of JLaTeXMath keeps its fonts in another way", e);
        }
    }

    private static Field fontInfoField(String name) throws NoSuchFieldException {
        Field field = FontInfo.class.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    static FormulaOutline set(String tex, boolean display) {
        String safe = SafeTex.of(tex);
        try {
            Atom root = new TeXFormula(safe).root;
            int style = display ? TeXConstants.STYLE_DISPLAY : TeXConstants.STYLE_TEXT;
            return outline(
                    (root == null ? new EmptyAtom() : root).createBox(new TeXEnvironment(style, new BudgetFont())));
        } catch (InputError e) {
            throw e;
        } catch (StackOverflowError e) {
            throw new InputError("prose.tex.complex");
        } catch (RuntimeException e) {
            // The library reports some mistakes in a formula as null pointers and bad indexes.
            Matcher unknown = UNKNOWN.matcher(String.valueOf(e.getMessage()));
            throw unknown.find()
                    ? new InputError("prose.tex.command", Names.quote("\\" + unknown.group(1)))
                    : new InputError("prose.tex.syntax");
        }
    }

    private static FormulaOutline outline(Box box) {
        var graphics = new OutlineGraphics();
        box.draw(graphics, 0, 0);
        Path2D ink = graphics.ink();
        // A slanted letter may reach out of its box.
        Rectangle2D bounds = ink.getBounds2D();
        bounds.add(0, -Math.max(0, box.getHeight()));
        bounds.add(Math.max(0, box.getWidth()), Math.max(0, box.getDepth()));
        double scale = FormulaOutline.EM * ENLARGED;
        AffineTransform placed = AffineTransform.getScaleInstance(scale, scale);
        placed.translate(-bounds.getMinX(), 0);
        return new FormulaOutline(
                SvgMarkup.path(ink, placed),
                (int) Math.ceil(bounds.getWidth() * scale),
                (int) Math.ceil(-bounds.getMinY() * scale),
                (int) Math.ceil(bounds.getMaxY() * scale));
    }
}
