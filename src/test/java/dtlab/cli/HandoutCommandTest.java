package dtlab.cli;

import static org.junit.jupiter.api.Assertions.*;

import dtlab.core.lesson.Sample;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoutCommandTest {
    @TempDir
    Path folder;

    private Outcome run(Path source, String output, String... options) {
        return Outcome.of(Stream.concat(
                        Stream.of(
                                "handout",
                                source.toString(),
                                "-o",
                                folder.resolve(output).toString()),
                        Stream.of(options))
                .toArray(String[]::new));
    }

    private String handout(String page, String... options) throws IOException {
        assertEquals(new Outcome(0, "", ""), run(Sample.write(folder, "en.md", page), "out.html", options));
        return written();
    }

    private String written() throws IOException {
        return Files.readString(folder.resolve("out.html"));
    }

    private static List<String> all(String pattern, String html) {
        return Pattern.compile(pattern)
                .matcher(html)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** What a reader or a screen reader meets. */
    private static String words(String html) {
        return html.substring(html.indexOf("<body>")).replaceAll("<[^>]*>", " ");
    }

    @Test
    void theWorksheetLeavesOutAllThatAnswers() throws IOException {
        String answers = words(handout(Sample.PAGE));
        String html = handout(Sample.PAGE, "--worksheet");
        for (String shared : List.of("A summary.", "Who wins?", "Nobody", "The fast lane", "GOAL", "HINT")) {
            assertTrue(answers.contains(shared) && words(html).contains(shared), shared);
        }
        /* 400 is on the ruler, whose length follows the run. */
        for (String secret : List.of(
                "REASON", "EXPLANATION", "FIXLABEL", "AFTERFIX", "CLOSING", "Right answer", "fps: 77", "432", "400")) {
            assertTrue(answers.contains(secret), secret);
            assertFalse(words(html).contains(secret), secret);
        }
        assertFalse(html.contains("class=\"right\""));
    }

    @Test
    void aTasksFiguresCompareWithItsSolution() throws IOException {
        Files.writeString(
                folder.resolve("own.yaml"), "scene: free\nduration: 2s\nrule: x += 50 * dt\nlanes: [{id: a}]");
        String html = handout(
                "[Try](own.yaml \"rule\")\n\n```task\ngoals: {a.x = 200: There}\nsolution: {rule: x += 100 * dt}\n```");
        assertEquals(List.of("too low", "on target"), all(">[^<]*(too low|on target)<", html));
    }

    @Test
    void theWorksheetGivesOnlyTheFirstHint() throws IOException {
        String page = Sample.PAGE.replace("> HINT", "> HINT\n\n> GIVEAWAY");
        assertTrue(handout(page).contains("GIVEAWAY"));
        assertFalse(handout(page, "--worksheet").contains("GIVEAWAY"));
    }

    @Test
    void theWorksheetDoesNotDrawAFixThatALaterStepStartsFrom() throws IOException {
        String page = Sample.PAGE.replace("[Try it](race.yaml \"fps\")", "");
        assertTrue(words(handout(page)).contains("* dt"));
        String words = words(handout(page, "--worksheet"));
        assertTrue(words.contains("x += 3") && words.contains("earlier cure"), words);
        assertFalse(words.contains("* dt"), words);
    }

    @Test
    void theWorksheetKeepsBackWhatOtherPlacesWouldTell() throws IOException {
        String page = Sample.PAGE
                .replace("Who wins?", "<!-- NOTE -->\n\n- Think.\n  > [!ANSWER]\n  > NESTED\n\nWho wins?")
                .replace("Tune it.", "The fast lane went [432 px](race.yaml#fast.x). Tune it.")
                .replace("HINT", "Try 77.");
        String answers = handout(page);
        String worksheet = handout(page, "--worksheet");
        for (String secret : List.of("NESTED", "432 px", "Try 77", "A race")) {
            assertTrue(answers.contains(secret), secret);
            assertFalse(worksheet.contains(secret), secret);
        }
        assertFalse(words(answers + worksheet).contains("NOTE"));
    }

    @Test
    void aFormulaIsAnOutlineWithItsTexAsItsLabel() throws IOException {
        String html = handout("Is $a<b\"$ or $\\farc12$?\n\n$$x$$");
        assertEquals(
                List.of("a&lt;b&quot;", "x"), all("<svg class=\"formula\" role=\"img\" aria-label=\"([^\"]*)", html));
        assertTrue(html.contains(" or $\\farc12$?"));
    }

    @Test
    void anEngineStepIsPrintedForAllEnginesOrTheOneNamed() throws IOException {
        assertEquals(List.of("Cocos", "Unity", "Godot", "JavaScript"), engines());
        assertEquals(List.of("Godot"), engines("--engine", "Godot"));
        assertTrue(
                run(Path.of("1"), "out.html", "--engine", "unreal").err().contains("cocos, unity, godot, javascript"));
    }

    private List<String> engines(String... options) throws IOException {
        String[] all =
                Stream.concat(Stream.of("--worksheet"), Stream.of(options)).toArray(String[]::new);
        assertEquals(0, run(Path.of("1"), "out.html", all).status());
        return all("<h3>(Cocos|Unity|Godot|JavaScript)<", written());
    }

    @Test
    void afterAFreeRunTheWorksheetKeepsOnlyQuestions() throws IOException {
        String words = words(handout(
                "## Explore\n\nDrag it.\n\n[Try](race.yaml \"fps\")\n\nIt speeds up.\n\nWhy is that?", "--worksheet"));
        assertTrue(words.contains("Drag it.") && words.contains("Why is that?"), words);
        assertFalse(words.contains("It speeds up."));
    }

    @Test
    void figuresShareTheirFontsButNoId() throws IOException {
        String html = handout(Sample.PAGE);
        assertEquals(List.of("1", "2", "3"), all("<figcaption>Figure (\\d)", html));
        assertEquals(List.of("regular", "bold", "code"), all("@font-face\\{font-family:dtlab-(\\w+)", html));
        List<String> ids = all(" id=\"([^\"]+)", html);
        assertEquals(ids.stream().distinct().toList(), ids);
        assertTrue(ids.containsAll(all("(?:href=\"|url\\()#([^\")]+)", html)));
        assertEquals(List.of(), all("((?:href=\"|src=|url\\()(?!#|data:font))", html));
        assertTrue(html.contains("content=\"default-src 'none';"));
    }

    @Test
    void aLessonOfProseAloneGetsTheFiguresThatItQuotes() throws IOException {
        String page =
                "---\nformat: 1\n---\n# Bare\n\nIt is [432 px](race.yaml#fast.x), not [90](race.yaml#slow.x).\n\nOr [180](fixed.yaml#slow.x).";
        assertEquals(List.of("h1", "p", "figure", "p", "figure"), all("<(h\\d|p|figure)[ >]", handout(page)));
        assertTrue(handout(page, "--worksheet")
                .contains("It is <span class=\"blank\"></span> px, not <span class=\"blank\"></span>."));
    }

    @Test
    void markupInALessonStaysText() throws IOException {
        String tag = "<script>x</script><img src=x onerror=y>";
        Sample.write(
                folder,
                "en.md",
                Sample.PAGE.replaceAll("Racing|Predict|Nobody|Run it|[A-Z]{4,}", tag) + "\n```\n" + tag
                        + "\n```\n\n[a](javascript:b) `</style>`");
        Files.writeString(
                folder.resolve("race.yaml"),
                Sample.RACE.replace("A race", tag).replace("id: slow", "id: slow, label: '" + tag + "'"));
        for (String[] options : List.of(new String[0], new String[] {"--worksheet"})) {
            assertEquals(new Outcome(0, "", ""), run(folder, "out.html", options));
            assertEquals(List.of(), all("(<script|<img|href=\"[^#])", written()));
            assertTrue(written().contains("<h1>&lt;script&gt;x&lt;/script&gt;&lt;img src=x onerror=y&gt;</h1>"));
        }
    }

    @Test
    void theLanguageIsThePagesUnlessAnotherIsAskedFor() throws IOException {
        Path chinese = Sample.write(folder, "zh.md", Sample.PAGE.replace("Racing", "赛跑"));
        assertTrue(run(chinese, "out.html", "--lang", "en").err().contains("has no en.md"));
        assertTrue(written().contains("正确答案"));
        assertTrue(handout(Sample.PAGE).contains("<h1>Racing"));
        var quiet = new ByteArrayOutputStream();
        assertEquals(
                0,
                Main.run(
                        new String[] {
                            "handout",
                            chinese.toString(),
                            "-o",
                            folder.resolve("out.html").toString()
                        },
                        quiet,
                        quiet));
        assertTrue(written().contains("<h1>赛跑"));
        assertEquals(0, run(chinese, "out.html", "--lang", "en").status());
        assertTrue(written().contains("<h1>Racing"));
    }

    @Test
    void badInputLeavesOldFilesAsTheyWere() throws IOException {
        String old = handout(Sample.PAGE);
        assertTrue(run(folder, "en.md").err().contains("must end in .html"));
        assertEquals(Sample.PAGE, Files.readString(folder.resolve("en.md")));
        assertEquals(2, run(folder, "gone/out.html").status());
        Files.writeString(folder.resolve("fixed.yaml"), Sample.RACE + "plots: [x, y, vx, vy, dt, energy, steps]");
        Outcome crowded = run(folder, "out.html");
        assertEquals(2, crowded.status());
        assertTrue(crowded.err().startsWith(folder.resolve("en.md") + ":21: "), crowded.err());
        Sample.write(folder.resolve("second"), "en.md", Sample.PAGE);
        assertTrue(run(folder, "out.html").err().contains("holds 2 lessons"));
        assertEquals(old, written());
    }
}
