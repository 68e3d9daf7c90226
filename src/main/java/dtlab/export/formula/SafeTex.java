package dtlab.export.formula;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.scilab.forge.jlatexmath.MacroInfo;
import org.scilab.forge.jlatexmath.TeXFormula;

/**
 * Lets through only the TeX that sets mathematics. Every symbol passes. Of the library's macros only those listed do,
 * since others read files, load classes, define further macros or take sizes without a bound.
 */
final class SafeTex {
    static final int LONGEST = 2000;

    /** The macro that sets one character in dtlab's own font. */
    static final String OWN_GLYPH = "dtlabGlyph";

    static final Set<String> MACROS = Set.of(("frac dfrac tfrac cfrac binom dbinom tbinom over choose sqrt"
                    + " text mbox textrm textit textbf textsf texttt operatorname rm bf it cal boldsymbol"
                    + " mathrm mathit mathbf mathsf mathtt mathbb mathcal mathscr mathfrak mathnormal"
                    + " hat widehat tilde widetilde bar vec dot ddot dddot check breve acute grave mathring"
                    + " overline underline overbrace underbrace overrightarrow overleftarrow xrightarrow xleftarrow"
                    + " overset underset stackrel substack boxed phantom hphantom vphantom"
                    + " left middle big Big bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr Biggr"
                    + " displaystyle textstyle scriptstyle limits nolimits mathop mathbin mathrel mathord"
                    + " int iint iiint oint vdots ddots cong doteq pmod mod degree hline quad qquad , : ; ! \\")
            .split(" "));

    private static final Pattern ENVIRONMENT = Pattern.compile(
            "\\s*\\{(?:(?:[pbBvV]?matrix|cases|aligned|align|gathered|gather|split)}|array}\\s*\\{[lcr| ]{1,40}})");

    private static final Pattern TOKEN = Pattern.compile("(?s)\\\\([A-Za-z]+|.)|.");

    private SafeTex() {}

    /** The same formula as the library is to read it. An {@link InputError} names what is not allowed. */
    static String of(String source) {
        if (source.length() > LONGEST) {
            throw new InputError("prose.tex.long", LONGEST);
        }
        // No equation is numbered, so a starred environment is the plain one.
        String tex = source.replaceAll("\\{(align|gather)\\*}", "{$1}").replaceAll("\\s", " ");
        var out = new StringBuilder();
        int braces = 0;
        for (Matcher token = TOKEN.matcher(tex); token.find() && braces >= 0; ) {
            String command = token.group(1);
            if ("begin".equals(command)
                    && !ENVIRONMENT
                            .matcher(tex)
                            .region(token.end(), tex.length())
                            .lookingAt()) {
                throw new InputError("prose.tex.environment");
            }
            if (command != null && MacroInfo.Commands.containsKey(command) && !MACROS.contains(command)) {
                throw new InputError("prose.tex.command", Names.quote(token.group()));
            }
            braces += token.group().equals("{") ? 1 : token.group().equals("}") ? -1 : 0;
            int character = (command == null ? token.group() : command).codePointAt(0);
            out.append(spelt(token.group(), character));
        }
        if (braces != 0) {
            throw new InputError("prose.tex.braces");
        }
        return out.toString();
    }

    private static String spelt(String token, int character) {
        if (character >= 'α' && character <= 'ω') {
            // In text, the library would look for these in fonts that are left out.
            return "{\\" + TeXFormula.symbolMappings[character] + "}";
        }
        if (character >= 'Α' && character <= 'Ω' && TeXFormula.symbolFormulaMappings[character] != null) {
            return "{" + TeXFormula.symbolFormulaMappings[character] + "}";
        }
        return needsOwnGlyph(character) ? "{\\" + OWN_GLYPH + "{" + character + "}}" : token;
    }

    /** What TeX's fonts lack, such as Chinese, and the signs with which the library would splice one command from two. */
    private static boolean needsOwnGlyph(int character) {
        if (character < 0x80) {
            return "#@%".indexOf(character) >= 0;
        }
        return character > Character.MAX_VALUE
                || (Character.isLetter(character) && character < 0x2000)
                || (TeXFormula.symbolMappings[character] == null
                        && TeXFormula.symbolFormulaMappings[character] == null);
    }
}
