package dtlab.core.experiment.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.Internals;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.format.ExperimentReader;
import dtlab.core.scene.Slot;
import dtlab.core.script.rule.Rule;
import dtlab.core.text.InputError;
import java.util.*;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RuleGhostTest {
    private static Recording lane(String rule) {
        return Experiments.scene("free")
                .with(Keys.RULE, Rule.parse(rule))
                .fps(7)
                .seconds(100)
                .lane();
    }

    @Test
    void itIsTheRuleAtSixtyFramesASecondInAnyOrderOfAsking() {
        Recording lane = lane("x += 3");
        new Random(1)
                .doubles(500, 0, 100)
                .forEach(time -> assertEquals(180 * time, lane.ghost(time)[Slot.WATCHED], 1e-9));
        for (int i = 0; i <= 1000; i++) {
            assertEquals(180 * i / 144.0, lane.ghost(i / 144.0)[Slot.X], 1e-9);
        }
        var checkpoints = (List<?>) Internals.field(Internals.field(lane, "ghost"), "checkpoints");
        assertTrue(checkpoints.size() > 2, "The ghost must have replayed from checkpoints.");
    }

    @Test
    void itStaysWhereTheRuleDiverged() {
        Recording lane = lane("x += 1; y = 1 / (300 - x)");
        assertEquals(299, lane.ghost(50)[Slot.X], 1e-9);
        assertEquals(60, lane.ghost(1)[Slot.X], 1e-9);
        assertEquals(299, lane.ghost(5)[Slot.X], 1e-9);
    }

    @Test
    void aRuleWithManyVariablesReplaysFromItsFewerCheckpoints() {
        String names = IntStream.range(0, 3000).mapToObj(i -> "v" + i).collect(Collectors.joining(","));
        Recording lane = Experiments.scene("free")
                .with(Keys.RULE, Rule.parse("n++; var " + names))
                .fps(1000)
                .seconds(5)
                .lane();
        int interval = (int) Internals.field(Internals.field(lane, "stepper"), "checkpointFrames");
        assertTrue(
                interval > (int) Internals.field(Internals.field(lane("x += 1"), "stepper"), "checkpointFrames"),
                "They must be fewer.");
        assertTrue(lane.frames() > 2 * interval, "The run must pass two checkpoints.");
        for (int frame : new int[] {4999, interval, interval - 1, 512, 2 * interval}) {
            assertEquals(frame, lane.variable("n", frame));
        }
    }

    @Test
    void watchingAVariableThatTheRuleLacksIsRefusedInWords() {
        Experiment experiment = ExperimentReader.parse("{scene: free, watch: m, rule: n += 1}", "", null);
        String message =
                assertThrows(InputError.class, () -> Run.of(experiment)).getMessage();
        assertTrue(message.contains("\"m\""), message);
    }
}
