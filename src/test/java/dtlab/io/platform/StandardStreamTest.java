package dtlab.io.platform;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dtlab.bench.Benchmarks;
import dtlab.cli.output.ProgressLine;
import dtlab.cli.output.Terminal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class StandardStreamTest {
    /** Reports progress for longer than it takes to be shown. */
    static final class SlowJob {
        public static void main(String[] args) throws InterruptedException {
            var progress = new ProgressLine(new Terminal(StandardStream.out(), StandardStream.err()));
            Thread.sleep(600);
            progress.report(0.5);
        }
    }

    private static List<String> slowJob() {
        return List.of(Benchmarks.java(), "-cp", System.getProperty("java.class.path"), SlowJob.class.getName());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void progressGoesToATerminalAndNotToAFileBesideIt(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/script")), "script is not installed");
        Path log = folder.resolve("log");
        String job = "'" + String.join("' '", slowJob()) + "'";
        Process terminal = new ProcessBuilder(
                        "/usr/bin/script", "-qec", job + " >/dev/null & " + job + " 2>'" + log + "'; wait", "/dev/null")
                .start();
        assertEquals("50%\r", new String(terminal.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        assertEquals(0, terminal.waitFor());
        assertEquals("", Files.readString(log));
    }

    @Test
    void aConsoleGetsWholeCharactersHoweverTheBytesAreCut() throws IOException {
        String text = "a图𠮷é".repeat(1000);
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        var shown = new StringBuilder();
        var console = new DecodingStream(shown::append);
        console.write(bytes);
        for (byte each : bytes) {
            console.write(each);
        }
        assertEquals(text + text, shown.toString());
    }
}
