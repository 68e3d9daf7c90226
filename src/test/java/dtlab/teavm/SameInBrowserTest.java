package dtlab.teavm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dtlab.core.experiment.Progress;
import dtlab.core.format.Examples;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.text.Numbers;
import dtlab.core.text.Resources;
import dtlab.web.Browser;
import dtlab.web.BrowserTests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The script that pages carry gives, in a real browser, the answers that the JVM gives. */
@BrowserTests
class SameInBrowserTest {
    /** The ships of these turn by sin and cos, whose last bits are the browser's own. Only their hashes may differ. */
    private static final Set<String> INEXACT = Set.of(
            "geo-blaster",
            "blaster",
            "blaster-positions",
            "03-step-factor/everything.yaml",
            "03-step-factor/play.yaml",
            "03-step-factor/positions-only.yaml");

    private static final double TOLERANCE = 1e-9;

    private static Browser browser;

    @BeforeAll
    static void openPage(@TempDir Path folder) throws IOException {
        browser = ProbePage.open(folder);
    }

    static List<String> examples() {
        return Examples.names();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleHasTheSameCountsHashesAndPaintedText(String name) {
        assertSame("example", name, "");
    }

    static Stream<String> lessons() {
        return Lessons.bundled().stream().map(LessonSource::name);
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void aLessonHasTheSameRunsAndJudgesItsTasksAlike(String name) {
        assertSame("lesson", name, "");
    }

    static Stream<Arguments> scripts() {
        return Stream.of("check/script-kinds.txt", "check/script-kinds-javascript.txt")
                .flatMap(file ->
                        Stream.of(Resources.text(file).split("(?m)^=== ")).skip(1))
                .map(block -> Arguments.of(block.split(" ", 2)[0], block.split("\n", 2)[1]));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("scripts")
    void aScriptGetsTheSameVerdictLinesAndFix(String name, String source) {
        assertSame("check", name, source);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x += 3",
                "x += 180 * dt",
                "vx *= 0.98\nx += vx * dt",
                "x = lerp(x, 100, 1 - exp(-4 * dt))",
                "if (random() < 0.1) { x += 1 }",
                "x += ２ * 速度 *"
            })
    void aRuleGetsTheSameVerdictLinesAndFix(String source) {
        assertSame("check", "a.rule", source);
    }

    @Test
    void arithmeticAndTheWritingOfNumbersAreTheSame() {
        var numbers = new ArrayList<>(List.of(
                "0.1 0.2 0.3 2.5 -2.5 3.5 -0.5 0.49999999999999994 -0.0 0 NaN Infinity -Infinity 1033.5 3e9 -3e9 1e19"
                        + " -1e19 9007199254740993 4.9e-324 1.7976931348623157e308 2.2250738585072011e-308 16777217"));
        var random = new Random(17);
        for (int i = 0; i < 300; i++) {
            numbers.add(Numbers.exact(random.nextGaussian() * Math.pow(10, random.nextInt(24) - 12)));
        }
        assertSame("arithmetic", "", String.join(" ", numbers));
    }

    @Test
    void streamsGiveTheSameElements() {
        assertSame("streams", "", "");
    }

    private static void assertSame(String kind, String name, String text) {
        // The browser works while the JVM does.
        browser.script("window.answer = probe(...arguments)", kind, name, text);
        List<String> expected =
                Probe.answer(kind, name, text, Progress.NONE).lines().toList();
        List<String> actual = browser.eval("answer").toString().lines().toList();
        assertFalse(expected.isEmpty());
        var differences = new ArrayList<String>();
        for (int i = 0; i < Math.min(expected.size(), actual.size()); i++) {
            if (!agree(expected.get(i), actual.get(i))) {
                differences.add("\n    JVM: " + expected.get(i) + "\nbrowser: " + actual.get(i));
            }
        }
        assertEquals(List.of(), differences, () -> "console: " + browser.consoleErrors());
        assertEquals(expected.size(), actual.size());
    }

    /** A line has a subject, the name of a fact, and the fact. */
    private static boolean agree(String expected, String actual) {
        String[] want = expected.split("\t", 3);
        if (expected.equals(actual) || !actual.startsWith(want[0] + "\t" + want[1] + "\t")) {
            return expected.equals(actual);
        }
        if (want[1].startsWith("value ")) {
            double value = Double.parseDouble(want[2]);
            return Math.abs(Double.parseDouble(actual.split("\t", 3)[2]) - value)
                    <= TOLERANCE * Math.max(1, Math.abs(value));
        }
        return want[1].equals("hash") && INEXACT.contains(want[0].split(" ", 2)[0]);
    }
}
