package dtlab.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.cli.Main;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class AppModuleTest {
    /** Code that needs another JDK module would work from the jar and fail only in the app. */
    @Test
    void theAppHasEveryJdkModuleThatOurCodeUses() throws URISyntaxException {
        Path classes = Path.of(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        var listing = new StringWriter();
        var out = new PrintWriter(listing, true);
        int status = ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(out, out, "--ignore-missing-deps", "--list-deps", classes.toString());
        assertEquals(0, status, listing::toString);
        assertTrue(listing.toString().contains("java.desktop"), listing::toString);
        for (String module : listing.toString().strip().split("\\s+", -1)) {
            assertTrue(
                    module.equals("java.base") || AppModule.REQUIRES.contains(module),
                    "add " + module + " to AppModule.REQUIRES");
        }
    }
}
