package dtlab.core.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Progress;
import dtlab.core.script.play.KeyHold;
import dtlab.core.script.play.Played;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Staging;
import dtlab.core.text.Lang;
import dtlab.core.text.Names;
import dtlab.core.text.Resources;
import dtlab.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** One small script for each kind of bug, and for each kind of sound code that looks like one. */
class ScriptKindsTest {
    static Stream<Arguments> cases() {
        return Stream.of("check/script-kinds.txt", "check/script-kinds-javascript.txt")
                .flatMap(file ->
                        Stream.of(Resources.text(file).split("(?m)^=== ")).skip(1))
                .map(block -> {
                    String[] parts = block.split("\r?\n", 2);
                    String[] header = parts[0].split(" ", -1);
                    return Arguments.of(header[0], header[1], header.length > 2, parts[1]);
                });
    }

    private static CheckResult check(String name, String source) {
        return check(name, source, Staging.PLAIN, CheckOptions.DEFAULT);
    }

    private static CheckResult check(String name, String source, Staging given, CheckOptions options) {
        return ScriptCheck.of(
                ScriptFile.of(source, ScriptCatalog.languageOfFile(name).orElseThrow()), given, options, Progress.NONE);
    }

    private static String label(CheckResult result) {
        return result.verdict() == Verdict.INDEPENDENT || result.verdict() == Verdict.CLOSE
                ? "pass"
                : Names.of(result.verdict());
    }

    private static String said(CheckResult result) {
        return Text.join("\n", result.explanation()).in(Lang.EN);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void getsItsVerdictItsLinesAndItsFix(String name, String verdict, boolean hasFix, String source) {
        CheckResult result = check(name, source);
        var planted = new ArrayList<String>();
        List<String> lines = source.lines().toList();
        for (int line = 1; line <= lines.size(); line++) {
            String text = lines.get(line - 1);
            if (text.contains(" BUG ")) {
                planted.add(line + " " + text.substring(text.indexOf(" BUG ") + " BUG ".length()));
            } else if (text.endsWith(" DOUBT")) {
                assertEquals(OptionalInt.of(line), result.guiltyLine(), name + said(result));
            }
        }
        assertEquals(verdict, label(result), name + said(result));
        assertEquals(
                planted,
                result.bugs().stream().map(bug -> bug.line() + " " + bug.kind()).toList(),
                name);
        assertTrue(result.fix().isPresent() || !hasFix, name + " has no fix");
        result.fix().ifPresent(fix -> assertEquals("pass", label(check(name, fix)), fix));
        assertFalse(Text.join("", result.explanation()).in(Lang.ZH).contains("{"), name);
    }

    private static final String WALKER = """
            local x, y, pace = 0, 0, 2
            function love.update(dt)
              y = y + 50 * dt
              if love.keyboard.isDown("d") then x = x + pace end
            end
            """;

    @Test
    void aFixKeepsTheSpeedThatWasSeenAtSixtyFps() {
        // 2 a frame at 60 FPS is 120 a second, at any rate.
        String fix = check("a.lua", WALKER).fix().orElseThrow();
        assertEquals(120, Played.at(144, "lua", fix).run(1, "d").number("x"), 1e-9);
    }

    @Test
    void aCapIsTheDesignRate() {
        CheckResult result = check("a.py", """
                import pygame
                clock = pygame.time.Clock()
                x = 0
                while True:
                    dt = clock.tick(30) / 1000
                    x += 3
                """);
        assertTrue(said(result).contains("only machines that are slower"), said(result));
        assertEquals(
                90, Played.at(50, "python", result.fix().orElseThrow()).run(1).number("x"), 2);
    }

    @Test
    void givenKeysTakeThePlaceOfTheAutomaticOnes() {
        CheckResult other = check("a.lua", WALKER, Staging.PLAIN.holding(new KeyHold("w", 0, 1)), CheckOptions.DEFAULT);
        assertEquals(Verdict.UNKNOWN, other.verdict());
        assertEquals(OptionalInt.of(4), other.guiltyLine());
    }

    @Test
    void watchAndExpectNameAScriptsVariables() {
        CheckOptions onlyY = CheckOptions.DEFAULT.withWatch(List.of("y"));
        assertEquals(
                Verdict.INDEPENDENT,
                check("a.lua", WALKER, Staging.PLAIN, onlyY.withExpect(Map.of("y", 100.0)))
                        .verdict());
        assertEquals(
                Verdict.WRONG,
                check("a.lua", WALKER, Staging.PLAIN, onlyY.withExpect(Map.of("y", 200.0)))
                        .verdict());
        assertEquals(
                Verdict.WRONG,
                check("a.lua", WALKER, Staging.PLAIN, onlyY.withWatch(List.of("z")))
                        .verdict());
    }

    @Test
    void saysWhatItAssumed() {
        CheckResult result = check("a.lua", """
                local x = 0
                function love.update(dt)
                  if Game.running and love.keyboard.isDown("d") then x = x + RUN_SPEED * dt end
                end
                """);
        String assumed = Text.join("\n", result.assumed()).in(Lang.EN);
        assertTrue(
                assumed.contains("Game.running") && assumed.contains("RUN_SPEED") && assumed.contains("key d"),
                assumed);
    }
}
