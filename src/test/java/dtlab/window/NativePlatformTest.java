package dtlab.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.text.Lang;
import java.io.ByteArrayInputStream;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class NativePlatformTest {
    private static final String MACH_O_INTEL = "cffaedfe0700000103000000";
    private static final String MACH_O_ARM = "cffaedfe0c00000100000000";
    private static final String ELF = "7f454c460201010000000000000000000300";

    private static String complaint(String system, String processor, String library, String header) {
        return NativePlatform.mismatch(
                        system,
                        processor,
                        name -> name.equals(library)
                                ? new ByteArrayInputStream(HexFormat.of().parseHex(header))
                                : null)
                .map(message -> message.in(Lang.EN))
                .orElse("");
    }

    @Test
    void theRightJarIsAccepted() {
        assertEquals("", complaint("Windows 11", "amd64", "glass.dll", "4d5a"));
        assertEquals("", complaint("Mac OS X", "x86_64", "libglass.dylib", MACH_O_INTEL));
        assertEquals("", complaint("Mac OS X", "aarch64", "libglass.dylib", MACH_O_ARM));
        assertEquals("", complaint("Linux", "amd64", "libglass.so", ELF + "3e00"));
    }

    @Test
    void theWrongJarNamesTheRightOne() {
        assertEquals(
                "this jar is for Linux (x64), but this Java runs on Windows (x64); use dtlab-windows.jar",
                complaint("Windows 11", "amd64", "libglass.so", ELF + "3e00"));
        assertEquals(
                "this jar is for macOS (Intel), but this Java runs on macOS (Apple silicon);"
                        + " use dtlab-macos-apple-silicon.jar",
                complaint("Mac OS X", "aarch64", "libglass.dylib", MACH_O_INTEL));
    }

    @Test
    void anotherProcessorIsRefusedUnlessTheJarWasBuiltThere() {
        assertEquals(
                "this jar is for Linux (x64), and there is none for Linux aarch64, which this Java runs on; see docs/install.md",
                complaint("Linux", "aarch64", "libglass.so", ELF + "3e00"));
        assertEquals("", complaint("Linux", "aarch64", "libglass.so", ELF + "b700"));
    }
}
