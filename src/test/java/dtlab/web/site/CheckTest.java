package dtlab.web.site;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.player.editor.CodeSamples;
import dtlab.web.Browser;
import dtlab.web.BrowserTests;
import dtlab.web.Key;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@BrowserTests
class CheckTest extends SiteFixture {
    private static final String CODE = ".check-code textarea";
    private static final String VERDICT = ".check-code .verdict";

    private static final String SCRIPT = """
            extends Node2D
            # </script><script>window.ran = true</script> 向右走
            func _process(delta):
            \tposition.x += 5
            """;

    /** Through the browser's own clipboard, from a field of the test's. */
    private void paste(String text) {
        browser.script("""
                const source = document.body.appendChild(document.createElement('textarea'));
                source.value = arguments[0];
                source.select();
                source.oncopy = () => setTimeout(() => source.remove());
                """, text);
        withControl("c").await("!document.querySelector('body > textarea')");
        withControl("v");
    }

    private Browser withControl(String key) {
        return browser.keyDown(Key.SHORTCUT).keys(key).keyUp(Key.SHORTCUT);
    }

    @Test
    void aPastedScriptIsJudgedMendedAndCopiedAndStaysText() {
        browser.open(site, "#check").awaitText(".check-tools", "Nothing leaves your browser");
        paste(SCRIPT);
        browser.awaitText(".hint", "depends on the frame rate, at line 4")
                .awaitText(".check-code .marked", "position.x += 5");
        assertEquals(
                List.of("30 FPS", "60 FPS", "144 FPS"),
                browser.eval("(await dtlab.results()).lanes.map(it => it.label)"));
        assertEquals(SCRIPT.strip(), browser.text(CODE));

        browser.clickButton("Show the fix").clickButton("Apply the fix").text(VERDICT + ".independent");
        String mended = browser.text(CODE);
        assertTrue(mended.matches("(?s).*</script>.*position.x \\+= [^\n]*delta.*"), mended);
        browser.clickButton("Copy the code").awaitText(".lab .message", "on the clipboard");
        browser.script("addEventListener('paste', event => window.pasted = event.clipboardData.getData('text'))");
        assertEquals(mended, withControl("v").await("window.pasted"));
        assertEquals(List.of(false, "#check"), browser.eval("['ran' in window, location.hash]"));

        browser.clickButton("Lab").awaitText(".hint", "The dashed arc").back().text(VERDICT + ".independent");
        assertEquals(mended, browser.text(CODE));
    }

    @Test
    void filesAreReadInTheirEncodingAndWithinTheLimit() throws IOException {
        browser.open(site, "#check");
        var comments = Map.of("windows-1252", "Größe", "Big5", "固定時間步長");
        for (String encoding : List.of("GBK", "UTF-16", "UTF-8", "windows-1252", "Big5")) {
            String rule = "x += 5 // " + comments.getOrDefault(encoding, "向右走") + " " + encoding;
            browser.upload(
                    ".check-tools input", Files.writeString(folder.resolve("a.rule"), rule, Charset.forName(encoding)));
            browser.awaitText(CODE, rule).text(VERDICT + ".dependent");
        }
        browser.upload(".check-tools input", Files.write(folder.resolve("big.cs"), new byte[(1 << 20) + 1]));
        browser.awaitText(".notice.error", "1 MB");

        Path dropped = Files.writeString(folder.resolve("walker.gd"), SCRIPT);
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            Map<String, ?> data =
                    Map.of("items", List.of(), "files", List.of(dropped.toString()), "dragOperationsMask", 1);
            browser.devTools("Input.dispatchDragEvent", Map.of("type", type, "x", 900, "y", 300, "data", data));
        }
        browser.awaitText(".hint", "walker.gd depends on the frame rate");
    }

    @Test
    void anEndlessScriptIsStoppedAndASlowOneCanBeCancelled() {
        browser.open(site, "#check");
        paste("extends Node2D\nfunc _process(delta):\n\twhile true:\n\t\tposition.x += 1\n");
        browser.awaitText(".check-code", "ine ");
        paste("extends Node2D\nfunc _process(delta):\n\tfor i in range(2000):\n\t\tposition.x += 0.001\n");
        browser.click(".check-tools .reading button").awaitText(".check-code .problem", "Cancelled");
        browser.choose(".samples", CodeSamples.all().size() + 1)
                .awaitText(CODE, "lerp")
                .text(VERDICT + ".dependent");
    }
}
