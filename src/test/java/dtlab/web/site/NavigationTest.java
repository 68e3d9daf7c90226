package dtlab.web.site;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.web.BrowserTests;
import dtlab.web.Key;
import java.util.Map;
import org.junit.jupiter.api.Test;

@BrowserTests
class NavigationTest extends SiteFixture {
    private static final String TITLE = ".site-bar h1";

    @Test
    void linksLeadToEachScreenAndBackReturnsToItsSettings() {
        browser.open(site).awaitText(TITLE, "One jump").awaitText(".hint", "The dashed arc");
        assertEquals(4, browser.count(".dial"));
        assertEquals(0.0, browser.number("document.querySelectorAll('.cards, .check-panel, .lesson').length"));
        browser.replaceText(".dial label input", "30").keys(Key.ENTER);
        awaitAddress("#fps=30");

        browser.clickButton("Lessons").click(".lesson-list li:nth-child(2) .choice");
        awaitAddress("#lesson=2");
        browser.text(".lesson .step-title");
        browser.back().text(".lesson-list");
        awaitAddress("#lessons");
        browser.back().awaitText(TITLE, "One jump");
        assertEquals("30", browser.text(".dial label input"));

        browser.visit(site.toUri() + "#lesson=1").awaitStart().clickButton("Leave the lesson");
        awaitAddress("#lessons");
    }

    @Test
    void aLinkOpensAnExampleWithItsSettingsAndAWrongOneSaysWhy() {
        browser.open(site, "#example=uneven-frames&duration=2s");
        assertEquals(2.0, browser.number("(await dtlab.results()).duration"));
        browser.script("location.hash = 'example=<img src=x>'");
        browser.awaitText(".notice.error", "<img src=x>").awaitText(TITLE, "One jump");
        browser.script("location.hash = 'lesson=3'");
        browser.awaitText(".notice.error", "no lesson \"3\"").text(".lesson-list");
    }

    @Test
    void anEditThatIsWrittenLateDoesNotUndoALinkThatWasJustFollowed() {
        browser.open(site).script("""
                await dtlab.results();
                const slider = document.querySelector('[name=fps]');
                slider.value = 0;
                slider.dispatchEvent(new Event('input'));
                location.hash = 'example=uneven-frames';
                document.dispatchEvent(new Event('change'));""");
        assertEquals("#example=uneven-frames", browser.eval("location.hash"));
    }

    @Test
    void theGalleryPaintsWhatIsInSightAndIsSearchedByKeyboard() {
        browser.open(site, "#examples");
        browser.await("document.querySelector('.card canvas').style.width");
        assertEquals("", browser.eval("document.querySelector('.card:last-child canvas').style.width"));

        browser.keys("no such thing").awaitText(".gallery .nothing", "No example matches");
        browser.replaceText(".gallery input", "tab switc").keys(Key.DOWN + "h").clickButton("Real engines");
        assertEquals("tab switch", browser.text(".gallery input"));
        browser.awaitText(".gallery .count", "1 of").click(".gallery input").keys(Key.ENTER);
        awaitAddress("#example=engines-tab-switch");

        browser.back().replaceText(".gallery input", " ").clickButton("All").click(".gallery input");
        browser.keys(Key.DOWN + Key.RIGHT + Key.RIGHT + Key.ENTER);
        awaitAddress("#example=four-devices");
        browser.await("document.activeElement.matches('.screen:has(.lab-screen)')");

        browser.back().replaceText(".gallery input", "Your rule at three").keys(Key.ENTER);
        browser.awaitText(".code-lines", "lerp(x, 100, 0.05)");
    }

    @Test
    void theLanguageChangesAfterOldElementsHaveBeenCollected() {
        browser.open(site, "#lesson=1").click(".score").text(".work-total");
        browser.keys(Key.ESCAPE).await("!document.querySelector('dialog')");
        browser.devTools("HeapProfiler.collectGarbage", Map.of());
        browser.click(".site-bar .language").awaitText(".site-bar", "实验室");
    }

    @Test
    void theBarFitsAPhoneInBothLanguages() {
        browser.touchScreen(390, 844).open(site, "#games");
        String fits =
                "[...document.querySelectorAll('.site-bar nav, html')].every(it => it.scrollWidth <= it.clientWidth)";
        assertEquals(true, browser.eval(fits));
        browser.click(".site-bar .language").awaitText(".site-bar", "实验室");
        assertEquals(true, browser.eval(fits));
        browser.click(".site-bar .tool").await("document.documentElement.style.colorScheme === 'dark'");
    }
}
