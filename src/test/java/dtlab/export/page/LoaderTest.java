package dtlab.export.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import dtlab.io.document.ExperimentFiles;
import dtlab.web.Browser;
import dtlab.web.BrowserTests;
import dtlab.web.Pages;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@BrowserTests
class LoaderTest {
    @TempDir
    static Path folder;

    private static Path page;

    @BeforeAll
    static void render() {
        page = Pages.figure(folder, "one-jump");
    }

    @Test
    void itStartsWithItsFontsAndAllowsNoRequestAndNoOtherScript() {
        Browser browser = Browser.fresh()
                .beforeEachPage("addEventListener('DOMContentLoaded', () => window.asked = window.dtlab?.results())")
                .open(page);
        assertEquals(5, browser.number("asked.then(results => results.lanes.length)"));
        assertEquals(3, browser.number("[...document.fonts].filter(face => face.status === 'loaded').length"));
        assertEquals(List.of(page.toUri().toString()), browser.requests());
        assertEquals(List.of(), browser.consoleErrors());
        browser.script("""
                window.refused = [];
                addEventListener('securitypolicyviolation', event => refused.push(event.effectiveDirective));
                new Image().src = 'beside.png';
                fetch('data:,').catch(() => {});
                document.head.appendChild(document.createElement('script')).textContent = 'window.ran = true';
                setTimeout('window.ran = true');
                """);
        browser.await("refused.length === 4");
        assertEquals(
                List.of("connect-src", "img-src", "script-src", "script-src-elem"), browser.eval("refused.sort()"));
        assertEquals(false, browser.eval("'ran' in window"));
    }

    /** "Save as" writes out the page as it stands, and an editor may then change its encoding. */
    @Test
    void aSavedCopyStillPlaysAndCarriesItsExperiment() throws IOException {
        Browser browser = Browser.fresh().open(page);
        int canvases = browser.count("canvas");
        String saved = "<!DOCTYPE html>\n" + browser.eval("document.documentElement.outerHTML");
        Path copy = Files.write(
                folder.resolve("copy.html"), saved.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16));
        assertEquals(Examples.load("one-jump"), ExperimentFiles.read(copy));
        assertEquals(canvases, browser.open(copy).count("canvas"));
        assertEquals(List.of(), browser.consoleErrors());
    }

    @Test
    void aBrowserThatCannotPlayItSaysWhy() throws IOException {
        Browser browser = Browser.fresh().beforeEachPage("delete window.DecompressionStream");
        String old = browser.visit(page.toUri().toString()).text("body");
        assertTrue(old.contains("too old") && old.contains("太旧") && old.contains("One jump"), old);
        assertFalse(old.contains("needs JavaScript") || old.contains("Apache"), old);

        browser =
                Browser.fresh().javaScript(false).visit(page.toUri().toString()).javaScript(true);
        assertTrue(browser.text("body").contains("needs JavaScript"));

        Path damaged = Files.writeString(
                folder.resolve("damaged.html"), Files.readString(page).replace("script\">H4sI", "script\">AAAA"));
        Browser.fresh().visit(damaged.toUri().toString()).awaitText("body", "may be damaged");
    }
}
