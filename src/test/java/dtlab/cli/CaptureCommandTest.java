package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every sample has frames of 10, 20.5 and 59.5 ms: 90 ms in all, and 30 ms on average. */
class CaptureCommandTest {
    private static final String PRESENTMON = """
            Application,ProcessID,SwapChainAddress,Runtime,Dropped,TimeInSeconds,msBetweenPresents,PresentMode
            dwm.exe,1,0x1,DXGI,0,0.1,16.0,Flip
            game.exe,7,0x2,DXGI,0,0.1,10.0,Flip
            dwm.exe,1,0x1,DXGI,0,0.2,16.0,Flip
            game.exe,7,0x2,DXGI,1,0.2,20.5,Flip
            dwm.exe,1,0x1,DXGI,0,0.3,16.0,Flip
            tool.exe,9,0x3,DXGI,0,0.3,40.0,Flip
            dwm.exe,1,0x1,DXGI,0,0.4,16.0,Flip
            game.exe,7,0x2,DXGI,0,0.4,59.5,Flip
            """;

    @TempDir
    Path folder;

    static Stream<Arguments> formats() {
        String start = "Application,ProcessID,SwapChainAddress,";
        return Stream.of(
                arguments("presentmon1", PRESENTMON),
                arguments("presentmon1", "//GameName=Game\n//Comment=a, b\n" + PRESENTMON),
                arguments(
                        "presentmon2",
                        start + "FrameTime,CPUBusy\ng,1,a,10,1\ng,1,a,NA,1\ng,1,a,20.5,1\ng,1,a,59.5,1\n"),
                arguments("presentmon2", start + "CPUBusy,CPUWait\ng,1,a,4,6\ng,1,a,20,0.5\ng,1,a,50,9.5\n"),
                arguments(
                        "ocat",
                        start
                                + "Dropped,MsBetweenPresents,Motherboard,OS\ng,1,a,0,10,\"A, B\",W\ng,1,a,0,20.5\ng,1,a,0,59.5\n"),
                arguments(
                        "frameview",
                        "Application,GPU,CPU,Resolution,MsBetweenPresents\ng,A,B,C, 10\ng,A,B,C,20.5\ng,A,B,C,59.5\n"),
                arguments(
                        "capframex",
                        "\uFEFF{\"Info\":{\"ProcessName\":\"g\"},\"Runs\":[{\"CaptureData\":{\"MsBetweenPresents\":[10,20.5]}},{\"CaptureData\":{\"MsBetweenPresents\":[59.5]}}]}"),
                arguments(
                        "mangohud", "os,cpu,gpu\nL,C,G\nfps,frametime,cpu_load\n100,10,1\n48.8,20.5,1\n16.8,59.5,1\n"),
                arguments(
                        "mangohud",
                        "os,cpu,gpu\nL,C,G\nfps,frametime,cpu_load\n100,10000,1\n48.8,20500,1\n16.8,59500,1\n"),
                arguments("fraps", "Frame, Time (ms)\n1, 0.000\n2, 10.000\n3, 30.500\n4, 90.000\n"),
                arguments(
                        "unreal",
                        "EVENTS,GPU,FrameTime\n,1,10\nload,1,20.5,7\n,1,59.5\nEVENTS,GPU,FrameTime\n[HasHeaderRowAtEnd],1,[cmd],\"a\"b\"\n"),
                arguments("plain", "10\n20.5\n59.5"));
    }

    private Outcome read(byte[] content, String... options) throws IOException {
        var args = new ArrayList<>(List.of(
                "capture", Files.write(folder.resolve("log.dat"), content).toString(), "--format=json"));
        args.addAll(List.of(options));
        return Outcome.of(args.toArray(String[]::new));
    }

    private Outcome read(String content, String... options) throws IOException {
        return read(content.getBytes(StandardCharsets.UTF_8), options);
    }

    private static void assertTheThreeFrames(Outcome outcome) throws IOException {
        assertEquals(
                List.of("3", "90", "30", "59.5", "30.5"),
                List.of(
                        outcome.json("/frames"),
                        outcome.json("/totalMs"),
                        outcome.json("/meanMs"),
                        outcome.json("/maxMs"),
                        outcome.json("/maxAtMs")));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void eachFormatIsKnownByItsContent(String format, String content) throws IOException {
        Outcome outcome = read(content);
        assertEquals(format, outcome.json("/format"));
        assertTheThreeFrames(outcome);
    }

    @Test
    void aSpreadsheetsCopyGivesTheSameFigures() throws IOException {
        String european = PRESENTMON.replace(',', ';').replaceAll("(\\d)\\.(\\d)", "$1,$2");
        assertTheThreeFrames(read("\uFEFFMy game;;\r\n;;\r\n" + european.replace("\n", "\r\n;;;\r\n")));
        assertTheThreeFrames(read(("\uFEFF" + PRESENTMON.replace(',', '\t')).getBytes(StandardCharsets.UTF_16LE)));
    }

    @Test
    void aCutLineIsDroppedWithAWarning() throws IOException {
        Outcome outcome = read(PRESENTMON + "game.exe,7,0x2,DXGI,0,0.5,1");
        assertTheThreeFrames(outcome);
        assertTrue(outcome.err().contains("the last line (10) is cut off"), outcome.err());
    }

    @Test
    void aProcessCanBeChosen() throws IOException {
        assertEquals("game.exe", read(PRESENTMON).json("/process"));
        assertEquals("40", read(PRESENTMON, "--process", "tool").json("/totalMs"));
        assertEquals("64", read(PRESENTMON, "--process", "1").json("/totalMs"));
        assertTrue(read(PRESENTMON, "--process", "other").err().contains("game.exe (7)"));
    }

    @Test
    void anotherTableNeedsItsColumnAndUnit() throws IOException {
        String table = "n,dt\n1,0.01\n2,0.0205\n3,0.0595\n";
        assertTrue(read(table).err().contains("--column and --unit"));
        assertEquals(2, read(table, "--column", "dt").status());
        assertTheThreeFrames(read(table, "--column", "dt", "--unit", "s"));
    }

    @Test
    void theOnePercentLowIsTheRateOverTheSlowestFrames() throws IOException {
        // Of 200 frames the slowest two, 40 and 60 ms, average 50 ms.
        assertEquals("20", read("10\n".repeat(198) + "60\n40\n").json("/onePercentLowFps"));
    }

    private Outcome run(String frames) throws IOException {
        Files.createDirectories(folder.resolve("logs"));
        Files.writeString(folder.resolve("logs/game.csv"), PRESENTMON + "game.exe,7");
        return Outcome.of(
                "run",
                Files.writeString(folder.resolve("a.yaml"), "scene: run\nframes: " + frames)
                        .toString(),
                "--format=json");
    }

    @Test
    void anExperimentRunsOnACaptureBesideIt() throws IOException {
        Outcome outcome = run("logs\\game.csv");
        assertEquals(260 * 0.09, outcome.lanes(1, "metrics/x")[0], 1e-9);
        assertTrue(outcome.err().contains("cut off"), outcome.err());
        assertEquals(
                "2",
                run("{file: logs/game.csv, process: dwm, from: 16ms, to: 48ms}").json("/lanes/0/frames"));
    }

    @Test
    void aFigureCarriesItsFrames() throws IOException {
        String hash = run("logs/game.csv").json("/lanes/0/hash");
        String figure = folder.resolve("a.svg").toString();
        Outcome.of("render", folder.resolve("a.yaml").toString(), "-o", figure);
        Files.delete(folder.resolve("logs/game.csv"));
        assertEquals(hash, Outcome.of("run", figure, "--format=json").json("/lanes/0/hash"));
    }

    @Test
    void ofALongCaptureTheFirstHourIsRun() throws IOException {
        Files.writeString(folder.resolve("long.txt"), "500\n".repeat(8000));
        Outcome outcome = run("long.txt");
        assertEquals("7200", outcome.json("/lanes/0/frames"));
        assertTrue(outcome.err().contains("7200 frames"), outcome.err());
        assertEquals("800", run("{file: long.txt, from: 1h}").json("/lanes/0/frames"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "https://example.invalid/a.csv | not a file on this computer",
                "\\\\example.invalid\\share\\a.csv | not a file on this computer",
                "gone.csv | a.yaml:2: ",
                "{file: logs/game.csv, from: 5s} | no frames",
                "{process: game} | file"
            })
    void aBadPathOrRangeIsRefused(String frames, String cause) throws IOException {
        Outcome outcome = run(frames);
        assertEquals(2, outcome.status());
        assertTrue(outcome.err().contains(cause), outcome.err());
    }

    @Test
    void aCaptureIsNotAnExperiment() throws IOException {
        Path file = Files.writeString(folder.resolve("game.csv"), PRESENTMON);
        assertTrue(Outcome.of("run", file.toString()).err().contains("--set frames="));
    }
}
