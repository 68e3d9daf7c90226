package dtlab.web.site;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.web.Browser;
import dtlab.web.Pages;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A browser, and a site of two lessons that is written once for each class of tests. */
abstract class SiteFixture {
    @TempDir
    static Path folder;

    static Path site;

    final Browser browser = Browser.fresh();

    @BeforeAll
    static void writeSite() {
        site = Pages.site(folder, "1", "2");
    }

    @AfterEach
    void nothingWentWrongOrLeftThePage() {
        assertEquals(List.of(), browser.consoleErrors());
        assertEquals(
                List.of(),
                browser.requests().stream()
                        .filter(address -> !address.startsWith(site.toUri().toString()))
                        .toList());
    }

    /** A lane's entry in the results of the run on show. */
    static String lane(int index) {
        return "(await dtlab.results()).lanes[" + index + "]";
    }

    void awaitAddress(String link) {
        browser.await("location.hash === '" + link + "'");
    }
}
