package dtlab.web.lab;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.cli.Outcome;
import dtlab.web.Browser;
import dtlab.web.BrowserTests;
import dtlab.web.Key;
import dtlab.web.Pages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@BrowserTests
class LiveFigureTest {
    private static final String FITS =
            "document.documentElement.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight";

    /** The seconds at the playhead, as a screen reader hears them. */
    private static final String PLAYHEAD = "document.querySelector('[name=time]').getAttribute('aria-valuetext')";

    private static final String FIRST_LANE = "document.querySelector('.lane canvas').toDataURL()";

    /** Counts the animation frames that the page asks for. */
    private static final String COUNT_FRAMES = """
            const request = requestAnimationFrame;
            window.asked = 0;
            window.requestAnimationFrame = action => (asked++, request(action));
            window.isAsleep = async () => {
              const before = asked;
              await new Promise(done => setTimeout(done, 200));
              return asked === before;
            };""";

    private static Path page;

    @BeforeAll
    static void render(@TempDir Path folder) {
        page = Pages.figure(folder, "one-jump");
    }

    private static Object printed(String... assignments) {
        var arguments = new ArrayList<>(List.of("run", "one-jump", "--format", "json"));
        Arrays.stream(assignments).forEach(each -> arguments.addAll(List.of("--set", each)));
        return Browser.json(Outcome.exactly(arguments.toArray(String[]::new)).out());
    }

    /** With reduced motion a page starts paused, which leaves the CPU to the test. */
    private static Browser still() {
        return Browser.fresh().media(false, true);
    }

    @Test
    void theApiAndTheFragmentDoWhatTheCommandLineDoes() {
        Browser browser = still().open(page, "#fps=30&clamp=1/15");
        assertEquals(printed("fps=30", "clamp=1/15"), browser.eval("dtlab.results()"));
        double history = browser.number("history.length");

        assertEquals("#fps=60&clamp=1/15", browser.script("await dtlab.set('fps', 60); return location.hash"));
        assertEquals(history, browser.number("history.length"));
        assertEquals("60", browser.text("[name=fps-field]"));
        assertEquals(printed("fps=60", "clamp=1/15", "stalls=[{at: 0.2, for: 0.1}]"), browser.script("""
                        dtlab.set('frames', ['1ms']); dtlab.set('fps', 60); dtlab.set('fps', 'fast').catch(() => {});
                        dtlab.set('stalls', [{at: 0.2, for: 0.1}]);
                        return dtlab.results()"""));
        assertTrue(browser.eval("dtlab.set('fsp', 1).catch(error => error.message)")
                .toString()
                .contains("fps"));
        assertTrue(browser.eval("dtlab.seek('soon').catch(error => error.message)")
                .toString()
                .contains("soon"));

        browser.script("location.hash = 'timeScale=0.5'");
        browser.awaitText("[name=timeScale-field]", "0.5");
        assertEquals(printed("timeScale=0.5"), browser.eval("dtlab.results()"));
        assertEquals(List.of(), browser.consoleErrors());
        assertEquals(1, browser.requests().size());
    }

    @Test
    void aBadFragmentGivesAMessageAndTheFigureAsPublished() {
        Browser browser = still().open(page, "#fps=%3Cimg%20src=x%3E");
        browser.awaitText(".notice.error", "<img src=x>");
        assertEquals(0, browser.count("img"));
        Map<String, String> causes = Map.of(
                "fps=1000&duration=3600",
                "5000000",
                "fps=250&duration=3600&rule=" + "x+=dt;".repeat(2000),
                "the limit is 60 s",
                "title=" + "x".repeat(20_000),
                "16000",
                "stalls=" + "[".repeat(4000),
                "stalls",
                "frames=other.csv",
                "other.csv");
        causes.forEach((fragment, cause) -> {
            browser.script("location.hash = arguments[0]", fragment);
            browser.awaitText(".notice.error", cause);
            assertEquals(printed(), browser.eval("dtlab.results()"), cause);
        });
    }

    @Test
    void aSlowFirstRunCanBeCancelled() {
        Browser browser = still().open(page, "#scene=spring&fps=250&duration=3600");
        browser.await("document.querySelector('.cover progress').value > 0");
        browser.click(".cover .run-progress button").awaitText(".notice.error", "cancelled");
        assertEquals(printed(), browser.eval("dtlab.results()"));
        assertEquals(5, browser.count(".lane"));
    }

    @Test
    void worksByMouseAndByKeyboard() {
        Browser browser = still().open(page);
        browser.drag("[name=fps]", 0.25, 0.5, 1, 0.5).keys(Key.LEFT);
        assertEquals("220", browser.text("[name=fps-field]"));
        browser.replaceText("[name=fps-field]", "10").keys(Key.ENTER).clickButton("Inject stall");
        browser.await("location.hash.includes('stalls')");
        browser.await("document.querySelector('.stall')");
        assertTrue(browser.eval("location.hash").toString().startsWith("#fps=10&stalls="));

        Object before = browser.eval("document.querySelector('.stall').ariaLabel");
        browser.drag(".stall", 0.2, 0.5, 0.7, 0.5).awaitFrames();
        assertNotEquals(before, browser.eval("document.querySelector('.stall').ariaLabel"));
        browser.keys(Key.BACKSPACE).await("location.hash === '#fps=10'");

        // The focus is now on the timeline. Two frames at 10 FPS are 0.2 s.
        browser.keys(Key.END + Key.HOME + Key.RIGHT + Key.RIGHT).await(PLAYHEAD + ".includes('0.2')");
        browser.click(".lane:nth-child(3)").keys(Key.RIGHT);
        assertTrue(browser.eval("document.querySelector('.lanes').ariaLabel")
                .toString()
                .startsWith("Lane 4 of 5. Semi-implicit Euler"));
        assertTrue(browser.eval("document.querySelector('.lane[role=img]').ariaLabel")
                .toString()
                .startsWith("Pixels per frame"));

        browser.click("[name=area]").await("location.hash === '#view=area&fps=10'");
        browser.clickButton("中文").awaitText("h1", "同一次跳跃").awaitText(".inject", "卡顿");
        assertEquals(List.of(), browser.consoleErrors());
    }

    @Test
    void playsUntilPausedAndRepaintsAsIfAfresh() {
        Browser browser = Browser.fresh().beforeEachPage(COUNT_FRAMES).open(page);
        assertFalse((Boolean) browser.eval("isAsleep()"));
        browser.click(".play").await("isAsleep()");
        Object early = browser.script("await dtlab.seek(0.1); return " + FIRST_LANE);
        assertNotEquals(early, browser.script("await dtlab.seek(0.6); return " + FIRST_LANE));

        // The corner of a lane is its panel: 0x1A2029 in the dark theme, and white in the light one.
        String corner =
                "document.querySelectorAll('.lane canvas')[1].getContext('2d').getImageData(2, 2, 1, 1).data[0]";
        browser.dark(true).await(corner + " === 0x1A");
        browser.dark(false).await(corner + " === 0xFF");
        browser.eval("dtlab.play()");
        assertFalse((Boolean) browser.eval("isAsleep()"));
    }

    @Test
    void fitsAPhoneAndSmallFrames() {
        Browser browser = still().touchScreen(390, 844).open(page);
        browser.await("document.querySelector('.lane canvas')?.width");
        assertEquals(true, browser.eval(FITS));
        assertEquals(
                true,
                browser.eval(
                        "[...document.querySelectorAll('.lane')].every(lane => lane.clientWidth >= 118 && lane.firstChild.width === 2 * lane.clientWidth)"));
        assertEquals(
                List.of(),
                browser.eval(
                        "[...document.querySelectorAll('button, input')].filter(each => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < (each.matches('.language, [type=text]') ? 28 : 40)).map(each => each.outerHTML)"));
        browser.drag("[name=fps]", 0.25, 0.5, 0.99, 0.5).awaitText("[name=fps-field]", "240");

        browser.touchScreen(390, 420)
                .awaitFrames()
                .drag(".lanes", 0.5, 0.9, 0.5, 0.1)
                .await("scrollY > 0");
        for (int[] size : new int[][] {{640, 360}, {500, 500}, {800, 450}, {960, 600}, {1920, 1080}}) {
            assertEquals(
                    true,
                    browser.size(size[0], size[1]).open(page).awaitFrames().eval(FITS),
                    Arrays.toString(size));
        }
    }

    @Test
    void wordsStayTextAndThePageShowsWhatItWasAskedTo(@TempDir Path folder) throws IOException {
        String words = "</script><b>&amp;";
        Path file = Files.writeString(
                folder.resolve("words.yaml"),
                "title: '%s'\nhint: '%<s'\nscene: run\nlanes: [{id: a, label: '%<s'}]".formatted(words));
        Browser browser = still().open(Pages.figure(folder, file.toString(), "--sliders", "clamp"));
        assertEquals(
                List.of(words, words, words),
                List.of(browser.text("h1"), browser.text(".hint"), browser.eval("document.title")));
        assertEquals(words, browser.eval("(await dtlab.results()).lanes[0].label"));
        assertTrue(browser.eval("document.querySelector('.lane').ariaLabel")
                .toString()
                .startsWith(words));
        assertEquals(0, browser.count("b"));
        assertEquals(List.of(1, 1), List.of(browser.count(".dial"), browser.count("[name=clamp]")));
        Object whole = browser.eval(FIRST_LANE);

        browser.open(Pages.figure(folder, file.toString(), "--hide", "title,caption,numbers,code"))
                .eval("dtlab.results()");
        assertFalse(browser.text("#dtlab").contains(words));
        assertEquals(0, browser.count("[name=numbers]"));
        assertNotEquals(whole, browser.eval(FIRST_LANE));
    }

    /** The deck hears keys as reveal.js does: as its own events, and as {@code triggerKey} messages. */
    @Test
    void leavesTheKeysToADeckAndRestsOutOfSight() throws IOException {
        Path deck = Files.writeString(page.resolveSibling("deck.html"), """
                <!doctype html><iframe src="figure.html" sandbox="allow-scripts" width="1000" height="600"></iframe>
                <div style="height: 3000px"></div><script>
                heard = [];
                onkeydown = event => { event.preventDefault(); heard.push(event.keyCode); };
                onmessage = event => heard.push('posted ' + JSON.parse(event.data).args[0]);
                </script>""");
        Browser browser =
                Browser.fresh().visit(deck.toUri().toString()).frame("iframe").awaitStart();
        browser.script(COUNT_FRAMES);
        assertEquals(false, browser.eval("document.hasFocus()"));

        browser.drag("[name=fps]", 0.25, 0.5, 1.1, 0.5).await("location.hash === '#fps=240' && !document.hasFocus()");
        browser.keys(Key.LEFT).click("[name=numbers]").await("!document.hasFocus()");
        browser.keys(Key.SPACE + Key.PAGE_DOWN);
        assertEquals(printed("fps=240"), browser.eval("dtlab.results()"));
        browser.click("[name=fps-field]").keys(Key.LEFT + Key.PAGE_UP);
        browser.top().await("heard.length === 4");
        assertEquals(List.of(37.0, 32.0, 34.0, "posted 33"), browser.eval("heard"));

        for (List<String> awayAndBack : List.of(
                List.of("frames[0].postMessage('slide:stop', '*')", "frames[0].postMessage('slide:start', '*')"),
                List.of("scrollTo(0, 2000)", "scrollTo(0, 0)"))) {
            browser.top().script(awayAndBack.get(0));
            browser.frame("iframe").await("isAsleep()");
            browser.top().script(awayAndBack.get(1));
            browser.frame("iframe").await("!await isAsleep()");
        }
    }

    @Test
    void aGameInAFrameKeepsTheKeysUntilItIsStopped(@TempDir Path folder) throws IOException {
        Pages.figure(folder, "block-dash");
        Path deck = Files.writeString(
                folder.resolve("deck.html"),
                "<iframe src=figure.html sandbox=allow-scripts width=900 height=500></iframe>");
        Browser browser = still().visit(deck.toUri().toString()).frame("iframe").awaitStart();
        browser.click(".invitation").awaitFrames().keyDown(Key.RIGHT);
        browser.await("document.querySelector('.pad .held')?.dataset.key === 'right'");
        browser.keyUp(Key.RIGHT).keys(Key.ESCAPE).await("!document.hasFocus() && !document.querySelector('.playing')");
    }

    @Test
    void goesOnWhereTheAddressCannotBeWritten() {
        Browser browser = still().beforeEachPage(
                        "history.replaceState = () => { throw new DOMException('', 'SecurityError'); }")
                .open(page);
        assertEquals(printed("fps=30"), browser.script("await dtlab.set('fps', 30); return dtlab.results()"));
        assertEquals(List.of(), browser.consoleErrors());
    }
}
