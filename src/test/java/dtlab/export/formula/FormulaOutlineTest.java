package dtlab.export.formula;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.scilab.forge.jlatexmath.TeXFormula;

class FormulaOutlineTest {
    private static FormulaOutline of(String tex) {
        return FormulaOutline.of(tex, false);
    }

    private static void assertRefused(String words, String tex) {
        String message = assertThrows(InputError.class, () -> of(tex), tex).getMessage();
        assertTrue(message.contains(words), tex + ": " + message);
    }

    /** Computer Modern's digits are half an em wide, its italic x is 0.431 em tall, and its y reaches 0.194 em down. */
    /** A digit is half an em wide, a power is set at 0.7 of the size, and TeX adds a twentieth of an em. */
    @Test
    void aPowerLeavesNoGapAfterIt() {
        assertEquals((500 + 350 + 50) * 1.15, of("1^2").width(), 20);
    }

    @Test
    void lettersHaveTheMeasuresOfTheirFontAndStandOnTheBaseline() {
        assertEquals(4 * 500 * 1.15, of("1234").width(), 2);
        assertEquals(431 * 1.15, of("x").ascent(), 20);
        assertEquals(0, of("x").descent(), 20);
        assertEquals(194 * 1.15, of("y").descent(), 20);
    }

    @Test
    void aFractionIsLargerOnALineOfItsOwn() {
        assertTrue(FormulaOutline.of("\\frac{a}{b}", true).height()
                > 1.4 * of("\\frac{a}{b}").height());
    }

    @Test
    void chineseIsOneEmWideAndHasItsOwnShapes() {
        assertEquals(2000, of("\\text{误差}").width(), 2);
        assertNotEquals(of("\\text{误差}").path(), of("\\text{差误}").path());
        assertEquals(1400, of("{}_{误差}").width(), 80);
    }

    @Test
    void setsWhatTeachersWrite() {
        var failed = new ArrayList<String>();
        for (String tex : List.of(
                "\\mathit{error} = g\\,t\\,\\dfrac{dt}{2} \\approx 50\\%",
                "\\sum_{i=1}^{n} v_i \\Delta t \\to \\int_0^T \\sqrt[3]{v}\\,\\mathrm{d}t",
                "\\begin{cases} e^{-k} & \\text{if } α ≤ 1 \\\\ 0 & \\text{否则} \\end{cases}",
                "\\begin{pmatrix} 1 & dt \\\\ 0 & 1 \\end{pmatrix}",
                "\\begin{align*} a &= b \\\\ &= c \\end{align*}",
                "\\begin{array}{l|r} a & b \\\\ \\hline c & d \\end{array}",
                "\\underbrace{a+b}_{\\text{和}} \\overbrace{c}^d \\boxed{\\vec v \\cdot \\hat n}",
                "\\lim_{dt \\to 0} \\left(1 - k\\,dt\\right)^{t/dt} \\ne \\lfloor x \\rfloor \\bmod 2",
                "\\text{µs, α, Ж}",
                "90° × 2² − Δt",
                "\\operatorname{lerp}(a, b) \\mathbf{v} \\boldsymbol{\\omega} \\mathbb{R} \\ddot{x} \\|v\\| \\ldots x'",
                "\\texttt{fixed\\_dt} \\{a\\} \\$ \\# a \\ b ~ c \\overrightarrow{AB} \\Longrightarrow")) {
            try {
                assertTrue(FormulaOutline.of(tex, true).path().startsWith("M"), tex);
            } catch (InputError e) {
                failed.add(tex + ": " + e.getMessage());
            }
        }
        assertEquals(List.of(), failed);
    }

    @Test
    void everyCharacterCanBeSetInMathAndInText() {
        var failed = new StringBuilder();
        for (char c = 0xA1; c < 0x3000; c++) {
            try {
                if (TeXFormula.symbolMappings[c] != null || TeXFormula.symbolFormulaMappings[c] != null) {
                    of("x" + c + "\\text{x" + c + "}");
                }
            } catch (InputError e) {
                failed.append(c);
            }
        }
        assertEquals("", failed.toString());
    }

    @Test
    void aPercentSignIsNoComment() {
        assertEquals(of("50\\% + x"), of("50% + x"));
    }

    @Test
    void mistakesAreNamed() {
        assertRefused("\\farc", "\\farc{1}{2}");
        assertRefused("pair up", "\\frac{1}{2");
        assertRefused("pair up", "}x{");
        assertRefused("not complete", "\\left( x");
        assertRefused("2000", "x".repeat(2001));
    }

    @Test
    void nothingReadsAFileLoadsAClassOrDefinesAMacro() {
        for (String command : List.of(
                "includegraphics",
                "input",
                "jlmDynamic",
                "jlmXML",
                "jlmExternalFont",
                "newcommand",
                "def",
                "newenvironment",
                "DeclareMathOperator",
                "makeatletter",
                "magnification",
                "scalebox",
                "hspace",
                "multicolumn",
                "roman",
                "fcscore")) {
            assertRefused("\\" + command, "\\" + command + "{a}{b}");
        }
        assertRefused("\\begin", "\\begin{array}{*{99999999}{c}} a \\end{array}");
        // The library puts a macro's arguments in for #1 and #2 as text, which could splice a command together.
        assertEquals(of("\\dfrac{\\#{2}}{alpha}"), of("\\dfrac{\\#2}{alpha}"));
    }

    /** Some of these double their work at each level, so without a bound this would never end. */
    @Test
    void deepNestingEnds() {
        var refused = new ArrayList<String>();
        var wrappers = new ArrayList<>(List.of(
                "\\left(@\\middle|\\right)", "\\begin{matrix}@\\end{matrix}", "\\sum_{@}", "{@}^2", "\\hat{@}^2"));
        SafeTex.MACROS.stream().sorted().forEach(macro -> wrappers.add("\\" + macro + "{@}{x}"));
        for (String wrapper : wrappers) {
            String tex = "x";
            for (int level = 0; level < 28; level++) {
                tex = wrapper.replace("@", tex);
            }
            try {
                assertTrue(FormulaOutline.of(tex, true).path().length() < 2_000_000, wrapper);
            } catch (InputError e) {
                refused.add(e.getMessage());
            }
        }
        assertTrue(refused.contains("it is nested too deeply"));
    }

    @Test
    void anyTexIsSetOrRefused() {
        var tokens = new ArrayList<>(
                List.of("{", "}", "{x}", "{}", "^", "_", "&", "x", "误", "[", "]", "(", "'", "$", "\\right)", "😀"));
        SafeTex.MACROS.stream().sorted().forEach(macro -> tokens.add("\\" + macro + " "));
        var random = new Random(1);
        int set = 0;
        for (int i = 0; i < 600; i++) {
            var tex = new StringBuilder();
            for (int n = random.nextInt(8); n >= 0; n--) {
                tex.append(tokens.get(random.nextInt(random.nextBoolean() ? 16 : tokens.size())));
            }
            try {
                FormulaOutline outline = of(tex.toString());
                assertTrue(
                        outline.width() >= 0 && outline.width() < 100_000 && outline.height() < 100_000, tex::toString);
                set++;
            } catch (InputError e) {
                assertFalse(e.getMessage().isBlank());
            }
        }
        assertTrue(set > 80, "set " + set);
    }
}
