package dtlab.core.script.rule;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.run.Yaml;
import dtlab.core.script.LineTrace;
import dtlab.core.script.Program;
import dtlab.core.script.Script;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTest {
    private static double after(String source, int steps, String name) {
        Program program = Program.of(Rule.parse(source).script(), Program.Scope.free(1));
        double[] state = program.start();
        IntStream.range(0, steps).forEach(step -> program.step(state, 0.25, step * 0.25));
        return state[program.slot(name)];
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
            x = 1 + 2 * 3 - 4 / 8                                @ 6.5
            x = 1/4 + -7 % 3                                     @ -0.75
            x = round(-2.5) * 10 + round(2.5)                    @ -17
            x = 1 < 2 == true && !0 || false                     @ 1
            x = 0 ? 1 : 0 ? 2 : 3                                @ 3
            x = (7.9 | 0) + (1 << 4) + (6 & 3) + (6 ^ 3) + ~0    @ 29
            x = 2 ** 3 ** 2 + (int) -1.5                         @ 511
            x = lerp(0, 10, 2) + Mathf.Lerp(0, 10, 2)            @ 30
            x = min(3, 1, 2) + clamp(9, 0, 4) + sign(-3) + trunc(-1.9) @ 3
            x = 1-1+1-1+1-1+1-1+1-1+5                            @ 5
            x++; ++x; x--; x *= 3; x /= 2                        @ 3.75
            if (t == 0) x = 1; else if (t == 0.25) x += 10; else x = -1 @ 11
            start { x = 5 } update { x += step }                 @ 35
            step = 2; x += step                                  @ 4
            dt = min(dt, 0.1); x += dt                           @ 0.2
            this.x += 1; player.x += 1; this.player.x += 1; p.x += 1; enemy.x += 9 @ 8
            x += (Time.deltaTime + Time.fixedDeltaTime + deltaTime + delta) * 0.5f @ 1
            const a = 2, b: number = 3; float c = Math.pow(a, b); var d; x = y = c + d @ 8
            let v = 0; function update(dt) { v += 4; x += v * dt }  @ 3
            ｘ　＋＝（3 − 1）× ｄｔ；/* 注释 */ # more              @ 1
            """)
    void twoStepsOfAQuarterSecond(String source, double x) {
        assertEquals(x, after(source, 2, "x"), 1e-12);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '§', textBlock = """
            x += 3 dt            @ 8  @ an operator
            x += (3              @ 8  @ ")"
            x += sped * dt; speed = 1 @ 6 @ did you mean "speed"
            x = “3”              @ 5  @ quotation mark
            x = 3 、             @ 7  @ U+3001
            while (1) x++        @ 1  @ no loops
            x = sqr(2)           @ 5  @ "sqrt"
            fetch(1)             @ 1  @ no function "fetch"
            x = lerp(1, 2)       @ 5  @ 3 argument
            x = 1 /* open        @ 7  @ never closed
            x = 1e999            @ 5  @ too large
            """)
    void anErrorSaysWhereAndWhy(String source, int column, String cause) {
        InputError error = assertThrows(InputError.class, () -> after("y = 0\r\n" + source, 1, "x"));
        assertEquals(List.of(2, column), List.of(error.line(), error.column()));
        assertTrue(error.getMessage().contains(cause), error.getMessage());
    }

    @Test
    void theLimitsHoldOnBothSides() {
        assertEquals(1, after("x = " + "(".repeat(64) + "1" + ")".repeat(64), 1, "x"));
        assertTrue(assertThrows(InputError.class, () -> Rule.parse("x = " + "(".repeat(65) + "1" + ")".repeat(65)))
                .getMessage()
                .contains("64"));
        String longest = "x = 1" + "+1".repeat(32_765) + ";";
        assertEquals(32_766, after(longest, 1, "x"));
        assertTrue(assertThrows(InputError.class, () -> Rule.parse(longest + " "))
                .getMessage()
                .contains("64 KB"));
        assertEquals(7, after("if (0) x = 1\n" + "else if (0) x = 1\n".repeat(3000) + "else x = 7", 1, "x"));
    }

    @Test
    void randomIsSplitMix64FromTheSeed() {
        var reference = new SplittableRandom(1);
        assertEquals(reference.nextDouble() + reference.nextDouble(), after("x += random()", 2, "x"));
    }

    @Test
    void aTraceTellsWhatEachLineReadAndWrote() {
        List<LineTrace> lines = Yaml.lane("scene: jump | fps: 30").trace(2);
        assertEquals(
                "vy 660, dt 0.03333 → vy 600",
                lines.get(1).summary().replace("dt 0.03333, vy 660", "vy 660, dt 0.03333"));
        assertEquals(42, lines.get(2).wrote().get("y"), 1e-9);
    }

    @Test
    void anyTextGivesARuleThatPrintsBackOrAnErrorWithAPlace() {
        List<String> pieces = List.of(
                "x", "y", "dt", "a.b", "p.x", "1", ".5", "2e3", "=", "+=", "=", "+", "-", "*", "/", "%", "**", "<",
                "==", "&&", "||", "!", "?", ":", "(", ")", "(", ")", "{", "}", ";", "\n", ",", "if", "else", "let",
                "start", "update", "min", "lerp", "random", "++", "--", "/*", "*/", "#", "“", "（", "\u0000", "\ud83d",
                "int", "for");
        var random = new Random(5);
        int parsed = 0;
        for (int trial = 0; trial < 30_000; trial++) {
            var text = new StringBuilder(statements(random, 2));
            for (int damage = random.nextInt(4); damage > 0; damage--) {
                text.insert(random.nextInt(text.length() + 1), pieces.get(random.nextInt(pieces.size())));
            }
            Highlighter.of(text.toString());
            Rule rule;
            try {
                rule = Rule.parse(text.toString());
            } catch (InputError error) {
                assertTrue(
                        error.line() >= 1
                                && error.column() >= 1
                                && !error.in(Lang.ZH).isBlank(),
                        text::toString);
                continue;
            }
            assertEquals(
                    rule.script().withoutPositions(),
                    Rule.parse(rule.tidySource()).script().withoutPositions(),
                    text::toString);
            parsed++;
        }
        assertTrue(parsed > 7000 && parsed < 25_000, "both outcomes are tried: " + parsed);
    }

    private static String statements(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 1 : 4)) {
            case 1 -> statements(random, depth - 1) + "\n" + statements(random, depth - 1);
            case 2 ->
                "if (" + value(random, 2) + ") { " + statements(random, depth - 1) + " } else "
                        + statements(random, depth - 1);
            default -> "x += " + value(random, 3);
        };
    }

    private static String value(Random random, int depth) {
        List<String> level = Vocabulary.LEVELS.get(random.nextInt(Vocabulary.LEVELS.size()));
        return switch (random.nextInt(depth == 0 ? 2 : 8)) {
            case 0 -> "dt";
            case 1 -> Double.toString(random.nextInt(1000) / 8.0);
            case 2 -> "- " + value(random, depth - 1);
            case 3 -> "(" + value(random, depth - 1) + ")";
            case 4 -> "max(" + value(random, depth - 1) + ", 1) ? " + value(random, depth - 1) + " : y";
            default ->
                value(random, depth - 1) + " " + level.get(random.nextInt(level.size())) + " "
                        + value(random, depth - 1);
        };
    }

    @Test
    void treesDifferByPositionUntilThatIsTakenOut() {
        Script tight = Rule.parse("if (y) x += vx").script();
        Script loose = Rule.parse("\nif ( y )\n  x  +=  vx").script();
        assertNotEquals(tight, loose);
        assertEquals(tight.withoutPositions(), loose.withoutPositions());
        assertNotEquals(
                tight.withoutPositions(), Rule.parse("if (y) x += vy").script().withoutPositions());
    }
}
