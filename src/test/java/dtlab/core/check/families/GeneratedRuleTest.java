package dtlab.core.check.families;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Confirms the labels by running the rules, so that a failure in {@link FamiliesTest} is the check's. */
class GeneratedRuleTest {
    @Test
    void everyLabelIsWellClearOfTheTolerance() {
        var tried = new HashSet<Shape>();
        for (GeneratedRule rule : GeneratedRule.first(FamiliesTest.COUNT)) {
            // Chance takes thousands of runs, so each of its shapes is tried once.
            if (rule.shape().family() == Family.CHANCE && !tried.add(rule.shape())) {
                continue;
            }
            for (Part part : rule.parts()) {
                double gap = gap(rule.source(), part);
                assertTrue(
                        part.shape.sound() ? gap < 0.04 : gap > 0.1,
                        part.shape.name() + " has the gap " + gap + " in\n" + rule.source());
            }
        }
    }

    @Test
    void everyBrokenPartHasPlantedLines() {
        for (GeneratedRule rule : GeneratedRule.first(FamiliesTest.COUNT)) {
            long broken =
                    rule.parts().stream().filter(part -> !part.shape.sound()).count();
            assertEquals(broken, rule.planted().size(), rule.source());
        }
    }

    /** The largest difference between 30 and 240 FPS, over the travel. Chance is compared at the end alone. */
    private static double gap(String source, Part part) {
        Track slow = Track.of(source, part, 30);
        Track fast = Track.of(source, part, 240);
        int slack = part.shape.family().mayShiftOneFrame ? 8 : 0;
        return IntStream.rangeClosed(part.shape.family() == Family.CHANCE ? 60 : 1, 60)
                        .mapToDouble(frame -> fast.distance(8 * frame, slack, slow, frame))
                        .max()
                        .orElseThrow()
                / Math.max(slow.travel(), fast.travel());
    }
}
