package dtlab.core.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dtlab.core.experiment.Progress;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CheckTest {
    private static final CheckOptions USUAL = CheckOptions.DEFAULT;

    private static CheckResult check(Verdict verdict, String rule, CheckOptions options, String... words) {
        CheckResult finding = RuleCheck.of(rule, options, Progress.NONE);
        String said = Text.join("\n", finding.explanation()).in(Lang.EN);
        assertEquals(verdict, finding.verdict(), rule + "\n" + said);
        for (String word : words) {
            assertTrue(said.contains(word), said);
        }
        return finding;
    }

    @Test
    void gapsFollowClosedForms() {
        check(Verdict.INDEPENDENT, "x = lerp(x, 100, 1 - exp(-5 * dt))", USUAL);
        check(Verdict.DEPENDENT, "x += 1e-13", USUAL);
        // 60 frames against 1440, over the way that the reference goes after its first frame.
        assertEquals(
                1380.0 / 1439,
                check(Verdict.DEPENDENT, "x += 3", USUAL, "x += 180 * dt", "864", "does not shrink")
                        .gap(),
                1e-8);
        assertEquals(
                0.032,
                check(Verdict.CLOSE, "x += (100 - x) * 5 * dt", USUAL, "order 1")
                        .gap(),
                5e-4);
        check(Verdict.DEPENDENT, "x = lerp(x, 100, 0.5)", USUAL, "1 - pow(0.5, 60 * dt)");
        check(Verdict.CLOSE, "x += cos(4 * (t + dt / 2)) * dt", USUAL, "order 2");
    }

    @Test
    void soundCodeThatLooksOddIsNotAccused() {
        // Whole pixels with the remainder kept: it is 0 or just under 1 where a pixel ends on a frame's end.
        for (int speed : new int[] {60, 120, 180, 400}) {
            passes("rest += " + speed + " * dt\nwhole = floor(rest)\nrest -= whole\nx += whole");
        }
        // A semi-implicit spring of one swing a second is half a step ahead, which is 5% of its travel at 30 FPS.
        passes("start { x = 100 }\nvx += -40 * x * dt\nx += vx * dt");
    }

    private static void passes(String rule) {
        Verdict verdict = RuleCheck.of(rule, USUAL, Progress.NONE).verdict();
        assertTrue(verdict == Verdict.INDEPENDENT || verdict == Verdict.CLOSE, rule + "\n" + verdict);
    }

    @Test
    void aTestThatALongFrameStepsOverIsBlamed() {
        String bullet = "start { vx = 900 }\nx += vx * dt\nif (x >= 310 && x <= 326) { x = 310; vx = 0 }";
        assertEquals(
                OptionalInt.of(3),
                check(Verdict.DEPENDENT, bullet, USUAL, "step over").guiltyLine());
    }

    @Test
    void aSoundValueThatIsOnlyLoggedPasses() {
        passes("start { left_s = 60 }\nleft_s -= dt\nprint(left_s)");
    }

    @Test
    void frictionIsBlamedAndNotThePushBeforeIt() {
        CheckResult result = check(
                Verdict.DEPENDENT,
                "if (right) vx += 700 * dt\nif (left) vx -= 700 * dt\nvx *= 0.92\nx += vx * dt",
                USUAL);
        assertEquals(List.of(3), result.bugs().stream().map(Bug::line).toList());
    }

    @Test
    void aStepFactorThatIsUpsideDownIsBlamed() {
        String rule = "ms = dt * 1000\nstep = 25 / ms\nx += 4 * step";
        assertEquals(
                OptionalInt.of(2),
                check(Verdict.DEPENDENT, rule, USUAL, "step = 90 * dt").guiltyLine());
    }

    @Test
    void aRuleFullOfBugsGetsItsFirstOnesAndNoFix() {
        String rule = IntStream.range(0, 200).mapToObj(i -> "v" + i + " += 1").collect(Collectors.joining("\n"));
        CheckResult result = check(Verdict.DEPENDENT, rule, USUAL);
        assertEquals(
                IntStream.rangeClosed(1, 24).boxed().toList(),
                result.bugs().stream().map(Bug::line).toList());
        assertEquals(Optional.empty(), result.fix());
    }

    @Test
    void aValueThatFlipsInEveryFrameIsNoticed() {
        check(Verdict.DEPENDENT, "on = 1 - on", USUAL, "back and forth");
    }

    @Test
    void wrongComesBeforeTheGap() {
        check(Verdict.WRONG, "start { x = 5 }", USUAL);
        check(Verdict.WRONG, "x += 3 * dt", USUAL.withExpect(Map.of("x", 360.0)), "ends at 6");
        check(Verdict.WRONG, "peak += dt", USUAL.withWatch(List.of("peek")), "nearest is peak");
        check(Verdict.INDEPENDENT, "x += 0.02 * dt", USUAL.withExpect(Map.of("x", 0.0)));
        assertEquals(
                Double.NaN,
                check(Verdict.DEPENDENT, "x = x * x + 2", USUAL, "infinity").gap());
    }

    @Test
    void findsTheGuiltyLineAmongGoodOnes() {
        assertEquals(
                OptionalInt.of(2),
                check(Verdict.DEPENDENT, "x += 9 * dt\nvy = vy - 30\ny += vy * dt", USUAL, "vy -= 1800 * dt")
                        .guiltyLine());
        check(
                Verdict.DEPENDENT,
                "x = lerp(x, 100, 50 * dt)",
                USUAL,
                "At 30 FPS, x overshoots by 67%",
                "1 - pow(0.166667, 60 * dt)");
    }

    @Test
    void aStallShowsAClamp() {
        check(Verdict.INDEPENDENT, "x += min(dt, 0.1)", USUAL);
        assertEquals(
                (1 + 1.0 / 60 - 0.1) / (2 - 1.0 / 720),
                check(Verdict.DEPENDENT, "x += min(dt, 0.1)", USUAL.withStall(1), "stall")
                        .gap(),
                1e-8);
    }

    @Test
    void chanceIsNotMistakenForDependence() {
        for (String rate : List.of("0.05", "0.5", "2", "10")) {
            check(Verdict.INDEPENDENT, "if (random() < " + rate + " * dt) x += 1", USUAL, "seeds");
        }
        check(Verdict.DEPENDENT, "if (random() < 0.03) x += 1", USUAL, "random() < 1.8 * dt");
    }

    @Test
    void everyReportedBugIsDependent() throws IOException {
        Path reports = Path.of("../shared/reports.json");
        org.junit.jupiter.api.Assumptions.assumeTrue(Files.exists(reports));
        var fields = new HashMap<String, String>();
        int checked = 0;
        try (JsonParser json = new JsonFactory().createParser(reports.toFile())) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token.isScalarValue()) {
                    fields.put(json.currentName(), json.getText());
                } else if (token == JsonToken.END_OBJECT
                        && json.getParsingContext().inArray()) {
                    check(
                            Verdict.DEPENDENT,
                            "start { " + fields.get("start") + " } update { " + fields.get("broken") + " }",
                            USUAL.withWatch(List.of(fields.getOrDefault("variable", "")))
                                    .withDuration(Double.parseDouble(fields.getOrDefault("duration", ""))));
                    checked++;
                }
            }
        }
        assertEquals(14, checked);
    }
}
