package dtlab.core.lesson.tex;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.lesson.LessonTexts;
import dtlab.core.lesson.PageReader;
import dtlab.core.lesson.TextBlock;
import dtlab.core.text.Lang;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class DollarMathTest {
    /** Each paragraph with its formulas in «», each formula of its own in [], and each picture in {}. */
    private static List<String> read(String markdown) {
        return LessonTexts.deep(PageReader.read(markdown, "a.md", Lang.EN, "a")
                        .steps()
                        .get(0)
                        .opening())
                .map(DollarMathTest::show)
                .toList();
    }

    private static String show(TextBlock block) {
        if (block instanceof TextBlock.Paragraph paragraph) {
            return paragraph.spans().stream()
                    .map(span -> span.isFormula() ? "«" + span.text() + "»" : span.text())
                    .collect(Collectors.joining());
        }
        if (block instanceof TextBlock.Picture picture) {
            return "{" + picture.words() + "|" + picture.file() + "|" + picture.line() + "}";
        }
        return block instanceof TextBlock.Formula formula
                ? "[" + formula.tex() + "]"
                : block.getClass().getSimpleName();
    }

    @Test
    void texIsNotReadAsMarkdown() {
        assertEquals(List.of("So «a_1 * b_2 * \\{c\\}\\,» and «\\$»."), read("So $a_1 * b_2 * \\{c\\}\\,$ and $\\$$."));
        assertEquals(List.of("误差是«x»。"), read("误差是$x$。"));
    }

    @Test
    void pricesStayText() {
        for (String text : List.of("$5 and $6", "$5-$6", "售价$5，另一个$6", "a $ b $ c", "5$ or 6$", "$", "$$", "$$ $$")) {
            assertEquals(List.of(text), read(text));
        }
        assertEquals(List.of("$x$"), read("\\$x\\$"));
        assertEquals(List.of("$5 or «x»"), read("$5 or $x$"));
    }

    @Test
    void codeHasNoFormulas() {
        assertEquals(List.of("$x$ and $5 for a$b"), read("`$x$` and $5 for `a$b`"));
        assertEquals(List.of("Code"), read("```\n$$x$$\n```"));
    }

    @Test
    void aDisplayedFormulaIsABlockWhateverItsLinesStartWith() {
        assertEquals(List.of("So:", "[a\n+ b\n=\nc]", "Then."), read("So:\n$$\na\n+ b\n=\nc\n$$\nThen."));
        assertEquals(List.of("So ", "[x]", "holds."), read("So $$x$$ holds."));
        assertEquals(List.of("So ", "[x]"), read("So $$x\n$$"));
        assertEquals(List.of("Quote", "[x]"), read("> $$\n> x\n> $$"));
        assertEquals(List.of("$$ x", "Then."), read("$$\nx\n\nThen."));
    }

    @Test
    void aPictureCutsItsParagraph() {
        assertEquals(List.of("See", "{a jump|my jump.png|2}", "here."), read("See\n![a *jump*](my%20jump.png) here."));
    }
}
