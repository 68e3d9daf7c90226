package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
    private final Path file;

    RunCommandTest(@TempDir Path folder) {
        file = folder.resolve("a.yaml");
    }

    private Outcome run(String yaml, String... options) throws IOException {
        Files.writeString(file, yaml);
        return Outcome.of(Stream.concat(Stream.of("run", file.toString()), Stream.of(options))
                .toArray(String[]::new));
    }

    private void assertLanes(String yaml, String pointer, double... expected) throws IOException {
        assertArrayEquals(expected, run(yaml, "--format", "json").lanes(expected.length, pointer), 1e-6);
    }

    @Test
    void pixelsPerFrameDependOnTheFrameRate() throws IOException {
        assertLanes(
                "{loop: per-frame, params: {speed: 180}, duration: 1s, lanes: [{fps: 30}, {fps: 60}, {fps: 144}]}",
                "metrics/x",
                90,
                180,
                432);
    }

    @Test
    void dtScaledDoesNot() throws IOException {
        var random = new Random(1);
        for (int i = 0; i < 10; i++) {
            var frames = new ArrayList<String>();
            for (int left = 1000; left > 0; ) {
                int millis = 1 + random.nextInt(Math.min(left, 200));
                frames.add(millis + "ms");
                left -= millis;
            }
            assertLanes("frames: " + frames, "metrics/x", 260);
        }
    }

    @Test
    void theApexDependsOnTheIntegrator() throws IOException {
        String yaml = "scene: jump\nlanes: [{integrator: explicit-euler}, {}, {integrator: verlet}]\nfps: ";
        assertLanes(yaml + 30, "metrics/apex", 156, 132, 144);
        assertLanes(yaml + 60, "metrics/apex", 150, 138, 144);
    }

    @Test
    void aStepFactorIsDtInDesignFrames() throws IOException {
        String yaml = "{loop: step-factor, params: {speed: 200}, frames: [26ms]}";
        assertLanes(yaml, "stepFactor", 1.04);
        assertLanes(yaml, "metrics/x", 5.2);
        assertTrue(run(yaml).out().endsWith(" 1.04\n"));
    }

    @Test
    void aClampKeepsTheBlockOutOfTheWall() throws IOException {
        String yaml = "{scene: wall, duration: 10s, stalls: [{at: 1s, for: 8s}], lanes: [{}, {clamp: 1/15}]}";
        assertLanes(yaml, "metrics/x", 2600, 400);
        assertLanes(yaml, "metrics/tunnelled", 1, 0);
        assertLanes(yaml, "frames", 120, 120);
    }

    @Test
    void csvIsSafeInASpreadsheet() throws IOException {
        assertEquals(
                """
                lane,frame,realTime,rawDt,dt,steps,step,alpha,gameTime,x,y,vx,vy,drawnX,drawnY
                "'=SUM(1,2)",1,0.25,0.25,0.25,1,0.25,,0.25,-2,0,-8,0,-2,0
                """,
                run("{frames: [250ms], params: {speed: -8}, lanes: [{id: '=SUM(1,2)'}]}", "--format=CSV")
                        .out());
    }

    @Test
    void chineseColumnsLineUp() throws IOException {
        assertEquals(
                List.of(
                        "赛道    帧数  步数  游戏时间 (s)    x",
                        "慢速道    30    30             1  260",
                        "b         60    60             1  260"),
                run("{duration: 1s, lanes: [{id: 慢速道, fps: 30}, {id: b}]}", "--lang", "zh")
                        .out()
                        .lines()
                        .skip(2)
                        .toList());
    }

    @Test
    void setOverridesTheTop() throws IOException {
        Outcome outcome = run(
                "{frames: [1ms], params: {speed: 10}}",
                "--format",
                "json",
                "--set",
                "params.gravity=-900",
                "--set",
                "scene=jump",
                "--set",
                "FPS=30",
                "--set",
                "duration=2s",
                "--set",
                "title=a: b");
        assertEquals("", outcome.err());
        assertEquals("60", outcome.json("/lanes/0/frames"));
        assertEquals("a: b", outcome.json("/title"));
        assertArrayEquals(new double[] {20}, outcome.lanes(1, "metrics/x"), 1e-9);
        assertArrayEquals(new double[] {276}, outcome.lanes(1, "metrics/apex"), 1e-9); // 720² / 1800 - 720 / 60
    }

    @Test
    void setWarnsWhenNoLaneUsesIt() throws IOException {
        String yaml = "lanes: [{fps: 30, loop: per-frame, params: {speed: 1}}]";
        for (String assignment : List.of("fps=60", "clamp=1/15", "params.speed=2")) {
            Outcome outcome = run(yaml, "--set", assignment);
            assertEquals(0, outcome.status());
            assertEquals(run(yaml).out(), outcome.out());
            assertTrue(outcome.err().startsWith("warning: --set " + assignment), outcome.err());
        }
    }

    @Test
    void aBadFileIsOneLineOnStandardError() throws IOException {
        assertEquals(
                new Outcome(2, "", file + ":2: fps is \"0\"; allowed: a number from 1 to 1000\n"),
                run("scene: run\nfps: 0"));
    }

    @Test
    void limitsOfARunHoldOnBothSides() throws IOException {
        assertLanes("{fps: 1, stalls: [{at: 0, for: 3596s}]}", "gameTime", 3600);
        assertTrue(run("{fps: 1, stalls: [{at: 0, for: 3597s}]}").err().contains("1 h"));
        assertLanes("{fps: 1000, duration: 2500s, lanes: [{}, {}]}", "frames", 2_500_000, 2_500_000);
        String refusal =
                run("{fps: 1000, duration: 2500.001s, lanes: [{}, {}]}").err();
        assertTrue(refusal.startsWith(file + ": ") && refusal.contains("5 million"), refusal);
    }
}
