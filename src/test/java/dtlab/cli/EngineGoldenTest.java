package dtlab.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The CSV of {@code dtlab run}, frame by frame, against what the engines' own timing code gave for the same frames. */
class EngineGoldenTest {
    private static final Path GOLDEN = Path.of("../shared/golden");
    private static final double TOLERANCE = 1e-9;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bevy           | loop: bevy
            cocos          | loop: cocos
            godot          | loop: godot
            godot-nosmooth | loop: godot, engine: {delta_smoothing: false}
            mainloop-js    | loop: mainloop-js
            phaser         | loop: phaser
            """)
    void everyFrameIsAsRecorded(String recordings, String lane) throws IOException {
        assumeTrue(Files.isDirectory(GOLDEN), "the engines' recordings are not here");
        List<Path> files;
        try (Stream<Path> listed = Files.list(GOLDEN.resolve(recordings))) {
            files = listed.sorted().toList();
        }
        assertFalse(files.isEmpty());
        for (Path file : files) {
            List<Map<String, String>> recorded = table(Files.readString(file));
            List<Map<String, String>> byDefault = run(recorded, lane);
            List<Map<String, String>> fixed = run(recorded, lane + ", callback: fixed");
            for (int i = 0; i < recorded.size(); i++) {
                String where = file + " frame " + (i + 1);
                Map<String, String> expected = recorded.get(i);
                assertEquals(expected.get("fixed_steps"), fixed.get(i).get("steps"), where);
                assertCell(expected.get("fixed_dt_s"), fixed.get(i).get("step"), where);
                for (Map<String, String> row : List.of(fixed.get(i), byDefault.get(i))) {
                    assertCell(expected.get("update_dt_s"), row.get("dt"), where);
                    assertCell(expected.get("alpha"), row.get("alpha"), where);
                }
                if (!expected.get("update_dt_s").isEmpty()) {
                    assertEquals("1", byDefault.get(i).get("steps"), where);
                    assertCell(expected.get("update_dt_s"), byDefault.get(i).get("step"), where);
                }
            }
        }
    }

    private List<Map<String, String>> run(List<Map<String, String>> recorded, String lane) throws IOException {
        String frames = recorded.stream().map(row -> row.get("raw_ms") + "ms").collect(Collectors.joining(", "));
        Path file = Files.writeString(
                folder.resolve("recorded.yaml"),
                "scene: run\nframes: [" + frames + "]\ntimeScale: "
                        + recorded.get(0).get("time_scale") + "\nlanes: [{id: a, " + lane + "}]\n");
        Outcome outcome = Outcome.of("run", file.toString(), "--format", "csv");
        assertEquals(0, outcome.status(), outcome.err());
        List<Map<String, String>> rows = table(outcome.out());
        assertEquals(recorded.size(), rows.size(), lane);
        return rows;
    }

    private static void assertCell(String expected, String actual, String where) {
        if (expected.isEmpty()) {
            assertEquals("", actual, where);
        } else {
            assertEquals(Double.parseDouble(expected), Double.parseDouble(actual), TOLERANCE, where);
        }
    }

    private static List<Map<String, String>> table(String csv) {
        List<String[]> lines = csv.lines().map(line -> line.split(",", -1)).toList();
        return lines.stream()
                .skip(1)
                .map(cells -> {
                    Map<String, String> row = new HashMap<>();
                    for (int i = 0; i < cells.length; i++) {
                        row.put(lines.get(0)[i], cells[i]);
                    }
                    return row;
                })
                .toList();
    }
}
