package dtlab.web.site;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.web.BrowserTests;
import dtlab.web.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@BrowserTests
class GamesTest extends SiteFixture {
    /** Lets the slow lane draw two more frames, so that it has read the keys. */
    private void playOn() {
        browser.await(lane(1) + ".frames > " + (browser.number(lane(1) + ".frames") + 1));
    }

    /** The link holds the presses. A jump takes over half a second, so 0.3 s after its press the hero is in the air. */
    private void assertTheReplayJumps() {
        Object pressed = browser.await("decodeURIComponent(location.hash).match(/at: ([\\d.]+)(m?s), key: jump/)");
        List<?> match = (List<?>) pressed;
        double at = Double.parseDouble((String) match.get(1)) / (match.get(2).equals("ms") ? 1000 : 1);
        browser.eval("dtlab.set('duration', " + (at + 0.3) + ")");
        assertTrue(browser.number(lane(0) + ".metrics.y") > 20);
        assertTrue(browser.number(lane(1) + ".metrics.y") > 20);
    }

    /** Puts the fingers down on these parts of the page, or moves them there; with none, it lifts them. */
    private void touch(String type, String... selectors) {
        var points = new ArrayList<Map<String, ?>>();
        for (String selector : selectors) {
            String box = "document.querySelector('" + selector + "').getBoundingClientRect()";
            points.add(Map.of(
                    "id", points.size(),
                    "x", browser.number(box + ".left + " + box + ".width / 2"),
                    "y", browser.number(box + ".top + " + box + ".height / 2")));
        }
        browser.devTools("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
    }

    private void awaitHeld(String keys) {
        browser.await(
                "[...document.querySelectorAll('.pad .held')].map(it => it.dataset.key).join() === '" + keys + "'");
    }

    @Test
    void theSpaceBarJumpsInBlockDashAndTheBarChangesTheGame() {
        browser.open(site, "#games").click("a[href='#game=block-dash']").click(".invitation");
        browser.keyDown(Key.SPACE);
        playOn();
        browser.keyUp(Key.SPACE).keyDown(Key.RIGHT);
        awaitHeld("right");
        browser.script("window.dispatchEvent(new Event('blur'))");
        awaitHeld("");
        browser.keyUp(Key.RIGHT).keys(Key.ESCAPE);
        assertTheReplayJumps();

        browser.click("[name=cure]").await("location.hash.includes('params.cure=1')");
        browser.choose("[name=machine-1]", 4);
        assertEquals("Console · 60 FPS", browser.eval(lane(1) + ".label"));
    }

    @ParameterizedTest
    @CsvSource({"390, 844", "844, 390"})
    void twoFingersRunAndJumpAndOneThatSlidesOffLetsGo(int width, int height) {
        browser.touchScreen(width, height).open(site, "#game=block-dash").click(".invitation");
        browser.text(".game-bar .retry");
        touch("touchStart", "[data-key=left]", "[data-key=space]");
        awaitHeld("left,space");
        playOn();
        touch("touchMove", "[data-key=right]", ".lanes");
        awaitHeld("right");
        touch("touchEnd");
        awaitHeld("");
        browser.clickButton("Stop and replay");
        assertTheReplayJumps();
    }

    @Test
    void theSpaceBarShootsInGeoBlasterAndRetryForgetsIt() {
        browser.open(site, "#game=geo-blaster").click(".game-bar .start");
        playOn();
        assertEquals(0.0, browser.number(lane(0) + ".metrics.shots"));
        browser.keyDown(Key.SPACE).await(lane(0) + ".metrics.shots > 0");
        browser.keyUp(Key.SPACE).keys("r").await(lane(0) + ".metrics.shots === 0");
    }
}
