package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.format.Examples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class MainTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rnu                            | did you mean "run"
            a.yaml                         | dtlab open a.yaml
            run                            | missing FILE
            run --lang zh                  | 缺少 FILE
            run five-ways extra            | one argument too many
            run five-ways --fromat json    | did you mean "--format"
            run five-ways --format xml     | table, json, csv
            run five-ways --set            | missing --set KEY=VALUE
            run five-ways --set fps        | expected key=value
            run five-ways --set fps=0      | --set fps=0: fps is "0"
            run five-ways --set speed=1    | params.speed=1
            run fiveway                    | nearest example is "five-ways"
            run .                          | it is a folder
            open fiveway                   | nearest example
            --theme blue                   | light, dark
            list --lang fr                 | en, zh
            """)
    void badUsageIsOneLineAndStatusTwo(String line, String words) {
        Outcome outcome = Outcome.of(line.split(" "));
        assertEquals(2, outcome.status());
        assertEquals("", outcome.out());
        assertEquals(1, outcome.err().lines().count());
        assertTrue(outcome.err().contains(words), outcome.err());
    }

    @Test
    void everyCommandHasHelpInBothLanguages() {
        for (String command :
                new CommandLine(new RootCommand()).getSubcommands().keySet()) {
            assertTrue(Outcome.of("--help").out().contains("\n  " + command + " "), command);
            assertTrue(Outcome.of("help", command).out().startsWith("Usage: dtlab " + command), command);
            assertTrue(Outcome.of("--lang", "zh", command, "-h").out().startsWith("用法：dtlab " + command), command);
        }
    }

    @Test
    void printsItsVersionAndExamples() throws IOException {
        assertTrue(Outcome.of("--version").out().startsWith("dtlab "));
        assertTrue(Outcome.of("list").out().contains("\n  five-ways "));
        assertEquals(
                Examples.names().get(0), Outcome.of("list", "--format", "json").json("/examples/0/name"));
    }

    @Test
    void listsTheTalksButKeepsTheCsvToExamplesAndLessons() throws IOException {
        assertTrue(Outcome.of("list").out().contains("\nTalks\n  talk-15 "));
        Outcome json = Outcome.of("list", "--format", "json", "--lang", "zh");
        assertEquals("游戏为什么需要 dt", json.json("/talks/0/title"));
        assertEquals("talk-50", json.json("/talks/1/name"));
        assertEquals(
                List.of("kind", "example", "lesson"),
                Outcome.of("list", "--format", "csv")
                        .out()
                        .lines()
                        .map(row -> row.substring(row.lastIndexOf(',') + 1))
                        .distinct()
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"Broken pipe, 0, ''", "No space left on device, 2, cannot write the output: the disk is full"})
    void aClosedPipeIsQuietButAFullDiskIsNot(String reason, int status, String message) {
        var failing = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(reason);
            }
        };
        var err = new ByteArrayOutputStream();
        assertEquals(status, Main.run(new String[] {"run", "five-ways", "--format=csv", "--lang=en"}, failing, err));
        assertEquals(message, err.toString(StandardCharsets.UTF_8).strip());
    }

    @Test
    void aRunLoadsNoJavaFxAndIgnoresTheLocale(@TempDir Path folder) throws IOException, InterruptedException {
        var command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xlog:class+load:file=classes.txt",
                        "-Duser.language=de",
                        "-Dfile.encoding=US-ASCII",
                        "-cp",
                        absoluteClassPath(),
                        Main.class.getName(),
                        "run",
                        "five-ways",
                        "--lang=zh",
                        "--set=duration=0.5")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        Process process = command.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), out);
        assertTrue(out.contains("真实时间 0.5 s"), out);
        String classes = Files.readString(folder.resolve("classes.txt"), StandardCharsets.ISO_8859_1);
        assertTrue(classes.contains(" dtlab.cli.RunCommand "));
        assertFalse(classes.contains(" javafx."));
    }

    private static String absoluteClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(java.io.File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(java.io.File.pathSeparator));
    }
}
