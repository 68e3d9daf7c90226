package dtlab.core.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.experiment.run.Run;
import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentReader;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LaneCodeTest {
    private static PreparedRun prepared(String yaml) {
        return PreparedRun.of(Run.of(ExperimentReader.parse(yaml, "", null)));
    }

    private static List<List<String>> lit(PreparedRun prepared) {
        return prepared.tracks().stream()
                .map(track -> track.code().stream()
                        .filter(CodeLine::lit)
                        .map(CodeLine::text)
                        .toList())
                .toList();
    }

    @Test
    void ofTwoSwappedLinesTheFirstIsLit() {
        List<List<String>> lit = lit(PreparedRun.of(Run.of(Examples.load("one-jump"))));
        assertEquals(List.of("x += 2", "vy += -30", "y += vy / 60"), lit.get(0));
        assertEquals(List.of(List.of("y += vy * dt"), List.of("vy += -1800 * dt")), lit.subList(2, 4));
    }

    @Test
    void aSettingThatDiffersIsLitAndSharedCodeIsNot() {
        assertEquals(
                List.of(List.of(), List.of("dt = min(dt, 1/15)"), List.of("uptime: 4d")),
                lit(prepared("{scene: run, lanes: [{id: a}, {id: b, clamp: 1/15}, {id: c, uptime: 4d}]}")));
    }

    /** Frames of 0.1 s are cut to 1/15 s and halved, so 1 s at 260 px/s covers 260 / 3 px. */
    @Test
    void theLinesForAClampAndATimeScaleDoWhatTheLaneDoes() {
        PreparedRun lane = prepared("{scene: run, fps: 10, duration: 1s, clamp: 1/15, timeScale: 0.5}");
        String shown = lane.tracks().get(0).code().stream().map(CodeLine::text).collect(Collectors.joining("; "));
        PreparedRun asRule = prepared("{scene: run, fps: 10, duration: 1s, rule: '" + shown + "'}");
        for (PreparedRun run : List.of(lane, asRule)) {
            assertEquals(260 / 3.0, run.tracks().get(0).across(10), 1e-9);
        }
    }
}
