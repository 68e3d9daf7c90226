package dtlab.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.text.InputError;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
    private static List<String> names(byte[] zip) {
        return Archive.of(zip).entries().stream().map(Archive.Entry::name).toList();
    }

    private static String text(Archive archive, int index) {
        return new String(archive.entries().get(index).bytes(1000), UTF_8);
    }

    private static void assertRefused(String words, Executable action) {
        String message = assertThrows(InputError.class, action).getMessage();
        assertTrue(message.contains(words), message);
    }

    /** The zip from the central header of its entry of this number, counted from 0. */
    private static ByteBuffer header(byte[] zip, int number) {
        int at = -1;
        for (int i = 0; i <= number; i++) {
            at = new String(zip, ISO_8859_1).indexOf("PK\1\2", at + 1);
        }
        return ByteBuffer.wrap(zip).slice(at, zip.length - at).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Test
    void namesAreMadeHarmlessAndLitterIsLeftOut() {
        assertEquals(
                List.of("a/b.json", "etc/c", "up/d", "x/e"),
                names(Zips.of(
                        "a\\b.json",
                        "",
                        "a/",
                        "",
                        "/etc/c",
                        "",
                        "../../up/./d",
                        "",
                        "C:\\x\\e",
                        "",
                        "__MACOSX/a/b.json",
                        "",
                        "a/.DS_Store",
                        "",
                        ".git/config",
                        "",
                        "a/Thumbs.db",
                        "")));
    }

    @Test
    void readsNamesInUtf8AndInGbk() {
        assertEquals(List.of("张三/作业.json"), names(Zips.of("张三/作业.json", "")));
        assertEquals(List.of("张三/作业.json"), names(Zips.withNamesIn(Charset.forName("GBK"), "张三/作业.json", "")));
    }

    @Test
    void readsStoredEntriesAndZip64(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.zip");
        try (var zip = FileSystems.newFileSystem(
                file, Map.of("create", "true", "noCompression", "true", "forceZIP64End", "true"))) {
            Files.writeString(zip.getPath("a.txt"), "one");
        }
        assertEquals("one", text(Archive.read(file), 0));
    }

    @Test
    void aBadEntryFailsAlone() {
        byte[] zip = Zips.of("a", "one", "b", "two", "c", "three", "d", "four", "e", "x".repeat(1001));
        header(zip, 0).put(8, (byte) 1);
        header(zip, 1).putInt(16, 7);
        header(zip, 2).put(10, (byte) 14);
        Archive archive = Archive.of(zip);
        assertRefused("password", () -> text(archive, 0));
        assertRefused("damaged", () -> text(archive, 1));
        assertRefused("method", () -> text(archive, 2));
        assertEquals("four", text(archive, 3));
        assertRefused("1000 B", () -> text(archive, 4));
    }

    @Test
    void sizesAreBoundedWhateverTheZipClaims() {
        byte[] zip = Zips.of("a", "x".repeat(100_000), "b", "", "c", "", "d", "", "e", "", "f", "");
        header(zip, 0).putInt(24, 10);
        assertRefused("damaged", () -> text(Archive.of(zip), 0));
        for (int i = 1; i <= 5; i++) {
            header(zip, i).putInt(24, 60 << 20);
        }
        assertRefused("256 MB", () -> Archive.of(zip));
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putChar(zip.length - 12, (char) 20_001);
        assertRefused("20000 files", () -> Archive.of(zip));
    }

    @Test
    void otherFilesAreNamedForWhatTheyAre() {
        assertRefused("Word", () -> Archive.of(Zips.of("[Content_Types].xml", "", "word/document.xml", "")));
        assertRefused("PDF", () -> Archive.of("%PDF-1.7".getBytes(ISO_8859_1)));
        assertRefused("RAR", () -> Archive.of(new byte[] {'R', 'a', 'r', '!', 0x1A, 7, 0}));
        assertRefused("7z", () -> Archive.of(new byte[] {'7', 'z', (byte) 0xBC, (byte) 0xAF, 0x27, 0x1C}));
        assertRefused("not a zip", () -> Archive.of(new byte[0]));
        assertRefused("cut short", () -> Archive.of(Arrays.copyOf(Zips.of("a", "one"), 40)));
    }

    @Test
    void aSpoiltZipGivesItsContentOrACause() {
        var random = new Random(1);
        int read = 0;
        for (int i = 0; i < 3000; i++) {
            byte[] zip = Zips.of("a", "one one one");
            zip[random.nextInt(zip.length)] = (byte) random.nextInt();
            try {
                for (Archive.Entry entry : Archive.of(zip).entries()) {
                    assertEquals("one one one", new String(entry.bytes(1000), UTF_8));
                    read++;
                }
            } catch (InputError e) {
                assertTrue(e.getMessage().length() > 10);
            }
        }
        assertTrue(read > 500 && read < 2500, "read " + read);
    }
}
