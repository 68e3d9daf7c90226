package dtlab.teavm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Progress;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.web.Browser;
import dtlab.web.BrowserTests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jobs in a browser: long work lets the page go on, and no failure is worse than an error message. */
@BrowserTests
class SlicesTest {
    /** Millions of steps, which no test waits for. */
    private static final String LONG = "{scene: spring, fps: 250, duration: 3600s}";

    private static final String SHORT = "{scene: jump, fps: 30, duration: 1s}";

    private static Browser browser;

    @BeforeAll
    static void openPage(@TempDir Path folder) throws IOException {
        browser = ProbePage.open(folder);
    }

    private static String answer(String kind, String name, String text) {
        return browser.script("return probe(...arguments)", kind, name, text).toString();
    }

    @Test
    void thePageIsDrawnWhileALongRunReportsProgressAndANewRequestReplacesIt() {
        browser.script("window.ended = ''; probe('experiment', 'long', arguments[0]).then(a => ended = a)", LONG);
        browser.await("window.dtlabProbeProgress > 0 || ended");
        double first = browser.number("dtlabProbeProgress");
        browser.awaitFrames().await("dtlabProbeProgress > " + first + " || ended");
        assertEquals("", browser.eval("ended"));

        assertEquals(Probe.answer("experiment", "short", SHORT, Progress.NONE), answer("experiment", "short", SHORT));
        browser.awaitFrames();
        assertEquals(-1, browser.number("dtlabProbeProgress"));
        assertEquals("", browser.eval("ended"));
    }

    @Test
    void aLongCheckLetsTimersRun() {
        Object ticks = browser.script("""
                let ticks = 0;
                const timer = setInterval(() => ticks++, 0);
                await probe('check', 'a.rule', 'vx *= 0.98\\nx += vx * dt\\nif (random() < 0.1) { y += 1 }');
                clearInterval(timer);
                return ticks;
                """);
        assertTrue((Double) ticks > 3, ticks::toString);
    }

    @Test
    void aScriptThatNeverEndsIsStoppedAsOnTheDesktop() {
        String endless = "extends Node2D\nfunc _process(delta):\n\twhile true:\n\t\tposition.x += 1\n";
        String expected = Probe.answer("check", "a.gd", endless, Progress.NONE);
        assertTrue(expected.contains("verdict\tERROR"), expected);
        assertEquals(expected, answer("check", "a.gd", endless));
    }

    @Test
    void theBrowsersOwnErrorsBecomeMessages() {
        record Failure(String script, Message message) {}
        for (Failure failure : List.of(
                new Failure("(function deeper() { deeper(); })()", Message.of("runtime.error.depth")),
                new Failure("new Float64Array(2 ** 45)", Message.of("runtime.error.memory")),
                new Failure("throw new Error('oops')", Message.of("ui.error.fault", "(JavaScript) Error: oops")))) {
            // The failure strikes when the job reads the example's file.
            browser.script("Object.defineProperty(dtlabPage.files, 'examples/one-jump.yaml',"
                    + " {configurable: true, get() { " + failure.script() + " }})");
            assertEquals("failed: " + failure.message().in(Lang.EN), answer("example", "one-jump", ""));
        }
        assertEquals(Probe.answer("experiment", "short", SHORT, Progress.NONE), answer("experiment", "short", SHORT));
    }
}
