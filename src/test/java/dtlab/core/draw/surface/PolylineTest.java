package dtlab.core.draw.surface;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PolylineTest {
    @Test
    void aStraightRunKeepsItsEndsAndATurnBackIsKept() {
        var line = new Polyline();
        IntStream.of(0, 1, 2, 3, 10, 4).forEach(x -> line.add(x, 2 * x));
        assertArrayEquals(new double[] {0, 0, 10, 20, 4, 8}, line.points());
    }

    @Test
    void aCircleIsThinnedAndStaysRound() {
        var line = new Polyline();
        IntStream.rangeClosed(0, 2000)
                .forEach(i -> line.add(100 * Math.cos(i * Math.PI / 1000), 100 * Math.sin(i * Math.PI / 1000)));
        double[] points = line.points();
        assertTrue(points.length < 400, "points: " + points.length / 2);
        for (int i = 2; i < points.length; i += 2) {
            assertTrue(Math.hypot(points[i] + points[i - 2], points[i + 1] + points[i - 1]) / 2 > 99.7);
        }
    }
}
