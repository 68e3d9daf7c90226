package dtlab.core.script.engine.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.check.CheckOptions;
import dtlab.core.check.ScriptCheck;
import dtlab.core.experiment.Progress;
import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.language.javascript.JavaScript;
import dtlab.core.script.play.Played;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Staging;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrowserTest {
    private static Played at(int fps, String source) {
        return Played.at(fps, "javascript", source);
    }

    @Test
    void aCallbackRunsOnceForEachRequestWithTheFramesTime() {
        Played played = at(50, """
                let calls = 0, stamp = 0, cancelled = 0;
                const begun = new Date();
                let byDate = 0;
                function frame(now) {
                  calls++;
                  stamp = now;
                  byDate = Date.now() - begun;
                  if (calls < 10) requestAnimationFrame(frame);
                }
                requestAnimationFrame(frame);
                cancelAnimationFrame(requestAnimationFrame(() => cancelled++));
                """).run(1);
        assertEquals(10, played.number("calls"));
        assertEquals(200, played.number("stamp"), 1e-9);
        assertEquals(200, played.number("byDate"));
        assertEquals(0, played.number("cancelled"));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 144})
    void timersKeepTheirOwnRate(int fps) {
        Played played = at(fps, """
                let quick = 0, chained = 0, last = 0, longest = 0;
                setInterval(() => quick++, 1);
                (function again() {
                  longest = Math.max(longest, performance.now() - last);
                  last = performance.now();
                  setTimeout(() => { chained++; again(); }, 10);
                })();
                """).run(1);
        // No timer repeats sooner than after 4 ms.
        assertEquals(250, played.number("quick"));
        assertEquals(100, played.number("chained"));
        assertEquals(10, played.number("longest"), 1e-6);
    }

    @Test
    void aKeyHasAllItsNames() {
        Played played = at(60, """
                let downs = 0, ups = 0;
                document.onkeydown = (e) => { if (e.key === 'ArrowLeft' && e.keyCode === 37) downs++; };
                onkeyup = (e) => { if (e.code === 'KeyA' && e.key === 'a' && e.which === 65) ups++; };
                """).run(0.5, "left", "a").run(0.5);
        assertEquals(1, played.number("downs"));
        assertEquals(1, played.number("ups"));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 144})
    void theMouseReportsAtItsOwnRate(int fps) {
        Played played = at(fps, "let x = 0; addEventListener('mousemove', (e) => (x += e.movementX));");
        assertEquals(60 * 2, played.run(1, KeyInput.MOUSE_MOVE).number("x"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"this.x += 3 * dt, 3", "this.x += 3 * dt / 1000, 3", "this.x += 0.003 * dt; this.interval = 200, 3"})
    void theTextSaysWhetherDtIsInMilliseconds(String line, double expected) {
        Played played = at(60, "export class Boat { x = 0; update(dt) { " + line + " } }");
        assertEquals(expected, played.run(1).number("x"), 1e-9);
    }

    @Test
    void aClassThatHoldsTheLoopIsMadeAndStarted() {
        Played played = at(60, """
                module.exports = class Race {
                  x = 0;
                  last = 0;
                  start() { requestAnimationFrame(this.loop.bind(this)); }
                  loop(now) { this.update((now - this.last) / 1000); this.last = now; this.start(); }
                  update(dt) { this.x += 40 * dt; }
                };
                """);
        assertEquals(40, played.run(1).number("x"), 1e-9);
    }

    @Test
    void aFixDoesNotReadADtThatIsDeclaredFurtherDown() {
        String source = """
                let x = 0, y = 0, last = 0;
                function frame(now) {
                  x += 2;
                  const dt = (now - last) / 1000;
                  last = now;
                  y += dt;
                  requestAnimationFrame(frame);
                }
                requestAnimationFrame(frame);
                """;
        String fix = ScriptCheck.of(
                        ScriptFile.of(source, JavaScript.plain()), Staging.PLAIN, CheckOptions.DEFAULT, Progress.NONE)
                .fix()
                .orElseThrow();
        assertTrue(fix.contains("x += 120 * frameSeconds;"), fix);
        assertEquals(120, at(144, fix).run(1).number("x"), 1e-9);
    }
}
