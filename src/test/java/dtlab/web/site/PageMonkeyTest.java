package dtlab.web.site;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.web.BrowserTests;
import dtlab.web.Key;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Random clicks, drags and keys all over a site. {@code -Ddtlab.monkey=5000} makes a longer run. */
@BrowserTests
class PageMonkeyTest extends SiteFixture {
    private static final List<String> SCREENS =
            List.of("", "lesson=1", "lesson=2", "lessons", "examples", "game=block-dash", "game=geo-blaster", "check");
    private static final List<String> KEYS = List.of(
            Key.LEFT,
            Key.RIGHT,
            Key.DOWN,
            Key.SPACE,
            Key.ENTER,
            Key.ESCAPE,
            Key.TAB,
            Key.BACKSPACE,
            "a",
            "2",
            "0",
            "-",
            "(",
            "x += 1");

    /** The middle of one of the controls that are in sight and not covered. A file chooser would stop the browser. */
    private static final String TARGET = """
            const all = [...document.querySelectorAll('button, a, input, textarea, summary, .lane')].flatMap(each => {
              const box = each.getBoundingClientRect(), x = box.x + box.width * arguments[1], y = box.y + box.height / 2;
              const opensChooser = each.nextElementSibling?.type === 'file';
              return !opensChooser && box.width && each.contains(document.elementFromPoint(x, y)) ? [[x / innerWidth, y / innerHeight]] : [];
            });
            return all[Math.floor(arguments[0] * all.length)] ?? [0, 0];
            """;

    @Test
    void nothingThatAUserDoesIsAFaultOrLeavesThePage() {
        var random = new Random(Long.getLong("dtlab.monkey.seed", 1));
        browser.open(site);
        int gestures = Integer.getInteger("dtlab.monkey", 120);
        for (int i = 0; i < gestures; i++) {
            if (i % 15 == 0) {
                browser.script(
                        "document.querySelector('dialog[open]')?.close(); location.hash = arguments[0]",
                        SCREENS.get(i / 15 % SCREENS.size()));
            }
            gesture(random);
            assertEquals(List.of(), browser.consoleErrors(), "after gesture " + i);
        }
        // The last gesture may still be on its way to another screen, so the link is followed until it holds.
        browser.await("(location.hash = 'example=one-jump') && " + lane(0) + ".frames === 15");
    }

    private void gesture(Random random) {
        int kind = random.nextInt(20);
        if (kind == 0) {
            browser.size(390 + random.nextInt(1000), 400 + random.nextInt(500));
        } else if (kind == 1) {
            browser.script("""
                    const menus = [...document.querySelectorAll('select:enabled')].filter(each => each.checkVisibility());
                    const menu = menus[Math.floor(arguments[0] * menus.length)];
                    const option = menu?.options[Math.floor(arguments[1] * menu.length)];
                    if (option && !option.disabled) {
                      option.selected = true;
                      menu.dispatchEvent(new Event('change', {bubbles: true}));
                    }""", random.nextDouble(), random.nextDouble());
        } else if (kind < 6) {
            browser.script(
                    "if (document.activeElement.matches('select, button:has(+ [type=file])')) document.activeElement.blur()");
            browser.keys(KEYS.get(random.nextInt(KEYS.size())));
        } else {
            var point = (List<?>) browser.script(TARGET, random.nextDouble(), 0.1 + 0.8 * random.nextDouble());
            double x = (Double) point.get(0);
            double y = (Double) point.get(1);
            browser.drag("html", x, y, kind < 9 ? 0.98 * random.nextDouble() : x, y);
        }
    }
}
