package dtlab.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class UnifiedDiffTest {
    private static final String NO_NEWLINE = "\n\\ No newline at end of file\n";

    private static String hunks(String saved, String changed, Charset charset) {
        String diff = new String(
                UnifiedDiff.of("a".getBytes(StandardCharsets.UTF_8), saved.getBytes(charset), changed), charset);
        assertTrue(diff.startsWith("--- a\n+++ a\n"), diff);
        return diff.substring("--- a\n+++ a\n".length());
    }

    @Test
    void eachLineKeepsItsEnding() {
        assertEquals("@@ -1,3 +1,3 @@\n a\n-b\r\n+B\r\n c\n", hunks("a\nb\r\nc\n", "a\nB\nc\n", UTF_8));
        assertEquals(
                "@@ -1,1 +1,1 @@\n-a\rb\r" + NO_NEWLINE + "+a\rB\r" + NO_NEWLINE, hunks("a\rb\r", "a\nB\n", UTF_8));
    }

    @Test
    void aMissingLastNewlineIsMarked() {
        assertEquals("@@ -1,2 +1,2 @@\n a\n-b" + NO_NEWLINE + "+B" + NO_NEWLINE, hunks("a\nb", "a\nB", UTF_8));
        assertEquals("@@ -1,2 +1,2 @@\n-a\n+A\n b" + NO_NEWLINE, hunks("a\nb", "A\nb", UTF_8));
    }

    @Test
    void theBomOutlivesItsLine() {
        assertEquals("@@ -1,2 +1,1 @@\n-\uFEFFa\n-b\n+\uFEFFb\n", hunks("\uFEFFa\nb\n", "b\n", UTF_8));
    }

    @Test
    void theDiffIsInTheFilesEncoding() {
        assertEquals("@@ -1,1 +1,1 @@\n-a // 速度\n+b // 速度\n", hunks("a // 速度\n", "b // 速度\n", Charset.forName("GBK")));
        // Big-endian with a BOM: FE FF, 00 61, 00 0A.
        assertEquals(
                "--- a\n+++ a\n@@ -1,1 +1,1 @@\n-þÿ\0a\0\n+þÿ\0b\0\n",
                new String(
                        UnifiedDiff.of("a".getBytes(StandardCharsets.UTF_8), "a\n".getBytes(UTF_16), "b\n"),
                        StandardCharsets.ISO_8859_1));
    }

    @Test
    void aNameIsReadToItsEnd() {
        assertEquals("--- 张 三.rule\t", firstLine("张 三.rule"));
        assertEquals("--- \"a\\012b\\042\"", firstLine("a\nb\""));
    }

    private static String firstLine(String name) {
        byte[] diff = UnifiedDiff.of(name.getBytes(StandardCharsets.UTF_8), "a\n".getBytes(UTF_8), "b\n");
        return new String(diff, UTF_8).lines().findFirst().orElseThrow();
    }
}
