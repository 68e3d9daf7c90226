package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dtlab.core.text.Lang;
import dtlab.core.time.FrameList;
import dtlab.io.capture.Capture;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.capture.Captures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Unless a test says otherwise, a sample has frames of 10, 20.5 and 59.5 ms. */
class DevelopersLogsTest {
    private static final FrameList THREE = new FrameList(0.01, 0.0205, 0.0595);
    private static final String UNITY = "Frame Offset, Frame Index, Frame Time (ms), Time from first frame (ms)\n";
    private static final String DUMP =
            "Applications Graphics Acceleration Info:\n\n** Graphics info for pid 42 [org.demo] **\n\n50th percentile: 5ms\n";

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("log.txt"), text);
    }

    private Capture read(String text, String process, String column, String unit) throws IOException {
        return Captures.read(file(text), new CaptureOptions(process, column, unit), share -> {});
    }

    private Capture read(String text) throws IOException {
        return read(text, "", "", "");
    }

    private static String said(Capture capture) {
        return capture.warnings().stream().map(text -> text.in(Lang.EN)).collect(Collectors.joining("\n"));
    }

    private static String lines(String pattern, String... values) {
        return Stream.of(values)
                .map(value -> pattern.replace("@", value) + "\n")
                .collect(Collectors.joining());
    }

    private static String seconds(String pattern) {
        return lines(pattern, "0.01", "0.0205", "0.0595");
    }

    private static String millis(String pattern) {
        return lines(pattern, "10", "20.5", "59.5");
    }

    /** One window's table. Its frames start at these milliseconds, and each takes 5 ms to draw. */
    private static String window(String name, double... starts) {
        var text = new StringBuilder("\torg.demo/org.demo." + name + "/android.view.ViewRootImpl@1f (visibility=0)\n"
                + "---PROFILEDATA---\nFlags,FrameTimelineVsyncId,IntendedVsync,Vsync,FrameCompleted,\n");
        for (double start : starts) {
            long nanos = 90_000_000_000_000_001L + (long) (start * 1e6);
            text.append("0,7," + nanos + "," + nanos + "," + (nanos + 5_000_000) + ",\n");
        }
        return text + "---PROFILEDATA---\n\n  6 views, 10.66 kB of render nodes\n";
    }

    static Stream<Arguments> logs() {
        return Stream.of(
                arguments("unity", UNITY + "0,7,10,0\n1,8,20.5,10\n2,9,59.5,30.5\n", ""),
                arguments("unity", UNITY.replace(',', ';') + "0;7;10;0\n1;8;20,5;10\n2;9;59,5;30,5\n", ""),
                arguments("unity", UNITY + "0,7,10,0\n1,8,20,5,10\n2,9,59,5,30,5\n", ""),
                arguments("gfxinfo", DUMP + "Cache: 1 MB\n".repeat(300) + window("Main", 0, 10, 30.5, 90), "rests"),
                arguments(
                        "gfxinfo",
                        "Flags,IntendedVsync,Vsync,\n1,1000000,0,\n0,11000000,0,\n4,31500000,0,\n0,91000000,0,\n",
                        ""),
                arguments(
                        "csv", "frame,ms\n" + millis("1,@"), "\"ms\" is read as each frame's length, in milliseconds"),
                arguments("csv", "dt (s)\n" + seconds("@"), "in seconds"),
                arguments("csv", "n,cpu_ms,frameTimeUs\n" + lines("1,2,@", "10000", "20500", "59500"), "microseconds"),
                arguments("csv", "帧号;帧时间（毫秒）\n1;10\n2;20,5\n3;59,5\n", "帧时间（毫秒）"),
                arguments("csv", "speed (m/s)\tΔt/s\n" + seconds("3\t@"), "Δt/s"),
                arguments("csv", "n,x,dt\n,m,[s]\n" + seconds("1,2,@"), "\"dt\" is read"),
                arguments("csv", "My game\nframe,ms\n" + millis("1,@"), "\"ms\" is read"),
                arguments("csv", "```\ndt (s)\n" + seconds("@") + "```\n", "in seconds"),
                arguments("csv", "n,t (ms)\n1,0\n2,10\n3,\n4,30.5\n5,90\n", "a row has no timestamp"),
                arguments(
                        "gfxinfo",
                        "Note;IntendedVsync;Flags\n" + lines("a;@.000;0", "1.000", "11.000", "31.500", "91.000"),
                        ""),
                arguments("csv", "n,took\n" + millis("1,@ ms"), "\"took\""),
                arguments("csv", "time (s),dt [ms]\n0,10\n0.01,20.5\n0.0305,59.5\n", "dt [ms]"),
                arguments("csv", "时间(秒),x\n5,1\n5.01,1\n5.0305,1\n5.09,1\n", "timestamps in seconds"),
                arguments("csv", "frame,ms\n1,0\n2,10\n3,30.5\n4,90\n", "timestamps"),
                arguments(
                        "csv",
                        "timestamp_ns\n" + lines("1700000000@00001", "0000", "0100", "0305", "0900"),
                        "timestamps in nanoseconds"),
                arguments("plain", seconds("@"), "read as seconds"),
                arguments("plain", seconds("@ s"), ""),
                arguments("console", "loading 3 levels\n" + seconds("[game] frame 7 dt=@\nscore 5, 6"), "as seconds"),
                arguments("console", "boot\n".repeat(1000) + millis("12:00:01|7|dt: @"), "as milliseconds"),
                arguments(
                        "console",
                        seconds(
                                        "deltaTime: @\nUnityEngine.Debug:Log (object)\nDelta:Update () (at Assets/Delta.cs:12)\n")
                                .replace("0.0", "0,0"),
                        "\"deltaTime\""),
                arguments("console", seconds("@\nUnityEngine.Debug:Log (object)\n"), "prints alone"),
                arguments("console", "Godot Engine v4.3\nVulkan 1.3\n\n" + seconds("@") + "--- stopped ---\n", "alone"),
                arguments(
                        "console",
                        seconds("delta: @ | position.x: 3.1\nphysics delta: 0.02\nphysics delta: 0.02"),
                        "also has physics delta"),
                arguments("console", seconds("Time.deltaTime@ fixedDeltaTime0.02"), "deltaTime"),
                arguments("console", seconds("deltaTime=0.005 unscaledDeltaTime=@"), "\"unscaledDeltaTime\" in"),
                arguments("console", millis("main.js:12 dt @"), "as milliseconds"),
                arguments("console", millis("@ main.js:12:9"), "alone"),
                arguments("console", seconds("05-01 12:00:01.123  812  840 I Unity   : @"), "alone"),
                arguments("console", seconds("I/godot   (  812): delta @"), "delta"),
                arguments("console", millis("{\"frame\":7,\"dt_ms\":@}"), "dt_ms"),
                arguments("console", millis("Frame 7: @ ms"), "\"frame\""),
                arguments("console", millis("第7帧 帧耗时：@毫秒"), "帧耗时"),
                arguments("console", "[INFO] dt=10000µs\n\033[33m[WARN]\033[0m dt=20.5ms\n[WARN] dt=0.0595s\n", "dt"),
                arguments("console", seconds("[game] dt=@") + "[net] dt=0.1\n", "also has [net] dt"));
    }

    @ParameterizedTest
    @MethodSource("logs")
    void opensWithNoOptionsAndSaysWhatItGuessed(String format, String text, String remark) throws IOException {
        Capture capture = read(text);
        assertEquals(format, capture.format());
        assertEquals(THREE, capture.chosen().frames());
        assertTrue(remark.isEmpty() ? said(capture).isEmpty() : said(capture).contains(remark), said(capture));
        assertTrue(Captures.isCapture(file(text)));
    }

    @Test
    void unitysDecimalCommasAreToldApartByTheRunningTotal() throws IOException {
        assertEquals(
                new FrameList(0.0205, 0.01, 0.0595, 0.00125),
                read(UNITY + "0,7,20,5,0\n1,8,10,20,5\n2,9,59,5,30,5\n3,10,1,25,90\n")
                        .chosen()
                        .frames());
    }

    @Test
    void eachWindowOfADumpIsASeries() throws IOException {
        String dump = DUMP + window("Splash", 5, 21) + window("Main", 0, 10, 30.5, 90);
        assertEquals(THREE, read(dump).chosen().frames());
        assertEquals("org.demo (42 Main@1f)", read(dump).chosen().label());
        assertEquals(new FrameList(0.016), read(dump, "Splash", "", "").chosen().frames());
    }

    @Test
    void dumpsAreJoinedWithoutOverlapsOrTheTimeBetween() throws IOException {
        Capture capture = read(
                DUMP + window("Main", 0, 10) + DUMP + window("Main", 0, 10, 30.5) + DUMP + window("Main", 500, 559.5));
        assertEquals(THREE, capture.chosen().frames());
        assertTrue(said(capture).contains("left out: 2") && said(capture).contains("2 stretches"), said(capture));
    }

    @Test
    void anIdleGapIsNoFrameButASlowFrameIs() throws IOException {
        Capture idle = read(window("Main", 0, 10, 4010, 4030.5, 4090));
        assertEquals(THREE, idle.chosen().frames());
        assertTrue(said(idle).contains("1, of 4 s"), said(idle));
        assertEquals(
                new FrameList(2),
                read("Flags,IntendedVsync,FrameCompleted\n0,1000000000,2990000000\n0,3000000000,3005000000\n")
                        .chosen()
                        .frames());
    }

    @Test
    void linesThatLogcatFoldedAreCounted() throws IOException {
        String line = "I Unity   : dt=0.01\n";
        assertEquals(
                7,
                read(line + "I chatty  : uid=10096(org.demo) UnityMain identical 5 lines\n" + line)
                        .chosen()
                        .frames()
                        .size());
    }

    @Test
    void aLogsLastNumberMayBeCutOff() throws IOException {
        Capture capture = read(lines("dt=@", "0.0100", "0.0205", "0.0595") + "dt=0.01");
        assertEquals(THREE, capture.chosen().frames());
        assertTrue(said(capture).contains("cut off"));
    }

    @Test
    void optionsOverruleEveryGuess() throws IOException {
        assertEquals(
                new FrameList(0.00002), read("0.02\n", "", "", "ms").chosen().frames());
        assertEquals(new FrameList(0.0004), read("0.4\n").chosen().frames());
        assertEquals(
                THREE,
                read("time (s)\n" + millis("@"), "", "time (s)", "ms").chosen().frames());
        assertEquals(THREE, read("time\n" + millis("@"), "", "", "ms").chosen().frames());
        assertEquals(
                THREE, read("n,dt\n" + seconds("1,@"), "", "", "s").chosen().frames());
        assertEquals(
                THREE,
                read("cpu_ms,gpu_ms\n" + millis("1,@"), "", "gpu_ms", "")
                        .chosen()
                        .frames());
        assertEquals(
                THREE,
                read(seconds("dt=0.1 process: @"), "", "process", "").chosen().frames());
        assertEquals(
                THREE,
                read(seconds("[a] dt=0.1\n[b] dt=@"), "[b] dt", "", "").chosen().frames());
        assertEquals("", said(read(millis("dt=@"), "", "dt", "ms")));
    }

    static Stream<Arguments> refusals() {
        String afterburner = ", 05-02-2021 20:35:53, Hardware monitoring log v1.5 \n80, 05-02-2021 20:35:54, 16.7\n";
        return Stream.of(
                arguments("00" + afterburner, "MSI Afterburner"),
                arguments("0" + afterburner.replace(',', ';'), "record the game with PresentMon"),
                arguments(DUMP, "lists no frames"),
                arguments(window("Main", 0, 5000), "while the app is animating"),
                arguments("Flags,IntendedVsync,Vsync\n0,3.1E+14,0\n", "log.txt:2: IntendedVsync is \"3.1E+14\""),
                arguments("frame,ms\n1,16,7\n2,17,1\n3,16\n", "semicolons"),
                arguments("cpu_ms,gpu_ms\n3,4\n2,4\n3,5\n", "--column"),
                arguments("time (s),fps\n1,60\n2,59\n3,60\n", "--column"),
                arguments("t (ms)\n0\n10\n20\n30\n40\n5\n", "goes back at data row 6"),
                arguments(lines("deltaTime @", "1.002", "0.996", "1"), "PixiJS"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void whatCannotBeReadIsRefusedWithItsCause(String text, String cause) throws IOException {
        Outcome outcome = Outcome.of("capture", file(text).toString());
        assertEquals(2, outcome.status());
        assertTrue(outcome.err().contains(cause), outcome.err());
        assertTrue(Captures.isCapture(file(text)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "timeScale: 0,5",
                "timeScale：0,5\n",
                "timeScale: 0,5\nclamp: 0,1\nduration: 2,5\nspeed: 1,5\n",
                "timeScale 0,5\n",
                "fps: [30, 60, 144",
                "fps:\n  30,60\n",
                "stalls:\n- 1,5\n",
                "dt: 0.0167\n",
                "title: dt = 0.02\nrule: |\n  dt = 0.01\n  dt = 0.02\n  dt = 0.03\n",
                "x = clamp(x, 0, 100)\n",
                "move(1, 2, 3)\njump(4, 5, 6)\nstop(7, 8, 9)\n",
                "var dt = 0.016\nif dt > 1 { dt = 0.1 }\nif dt < 0 { dt = 0.2 }\n",
                "# Notes\n\nAt 60 FPS, dt is 16.7 ms.\nThat is short.\nAt 30, dt = 33 ms.\nThat is long.\nA hitch has dt 250 ms.\nIt hurts.\n",
                "| small | 100 |\n| large | 20 |\n| ship | 200 |\n",
                "Try 30, 60, or more frames.\n",
                "<svg>\ndt 16 ms\ndt 16 ms\ndt 16 ms\n</svg>\n"
            })
    void otherTextIsNoCaptureAndKeepsItsOwnError(String text) throws IOException {
        assertFalse(Captures.isCapture(file(text)));
        assertFalse(Outcome.of("run", file(text).toString()).err().contains("capture"));
    }

    @Test
    void aSettingIsNotReadAsAFrame() throws IOException {
        assertEquals(
                2, Outcome.of("capture", file("timeScale: 0,5\n").toString()).status());
        assertEquals(THREE, read(millis("frame: 1,@")).chosen().frames());
    }

    private Outcome run(String frames) throws IOException {
        Path experiment = Files.writeString(folder.resolve("a.yaml"), "scene: run\nframes: " + frames);
        return Outcome.of("run", experiment.toString(), "--format=json");
    }

    @Test
    void anExperimentRunsOnALog() throws IOException {
        file(seconds("[game] frame 7 dt=@"));
        Outcome outcome = run("{file: log.txt}");
        assertEquals(260 * 0.09, outcome.lanes(1, "metrics/x")[0], 1e-9);
        assertTrue(outcome.err().contains("read as seconds"), outcome.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"754.321", "7543.21"})
    void aFirstFrameOfMinutesIsPointedOutAndTheAdviceWorks(String first) throws IOException {
        String log = file("dt (s)\n" + first + "\n" + seconds("@")).toString();
        assertTrue(Outcome.of("capture", log).err().contains("--from " + first + "s"));
        assertTrue(run("log.txt").err().contains("from: " + first + "s"));
        Outcome without = Outcome.of("capture", log, "--from", first + "s", "--format=json");
        assertEquals("90", without.json("/totalMs"));
        Outcome experiment = run("{file: log.txt, from: " + first + "s}");
        assertEquals("3", experiment.json("/lanes/0/frames"));
        assertFalse((without.err() + experiment.err()).contains("first frame"));
    }

    @Test
    void aRangeHasItsOwnStatistics() throws IOException {
        String log = file(millis("@")).toString();
        assertEquals(
                "20.5",
                Outcome.of("capture", log, "--from=10ms", "--to=30ms", "--format=json")
                        .json("/totalMs"));
    }
}
