package dtlab.core.draw.surface;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Path2D;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PaletteTest {
    private static final int SAMPLES = 40;

    static List<Palette> palettes() {
        return List.of(Palette.LIGHT, Palette.DARK, Palette.GREYSCALE);
    }

    private static void assertContrast(double least, int colour, int ground) {
        assertTrue(
                Contrast.of(colour, ground) >= least,
                "%x on %x has %.2f".formatted(colour, ground, Contrast.of(colour, ground)));
    }

    @Test
    void theMeasureGivesKnownRatios() {
        assertEquals(21, Contrast.of(0x000000, 0xFFFFFF), 1e-9);
        assertEquals(4.54, Contrast.of(0x767676, 0xFFFFFF), 0.005);
        assertEquals(8.59, Contrast.of(0x0000FF, 0xFFFFFF), 0.005);
    }

    @ParameterizedTest
    @MethodSource("palettes")
    void everyTextColourCanBeReadOnEveryGround(Palette palette) {
        List<Integer> signals = List.of(palette.accent(), palette.good(), palette.bad(), palette.caution());
        List<Integer> grounds = Stream.concat(
                        Stream.of(palette.page(), palette.panel()),
                        signals.stream().map(palette::wash))
                .toList();
        Stream.concat(Stream.of(palette.ink(), palette.muted()), signals.stream())
                .forEach(colour -> grounds.forEach(ground -> assertContrast(Contrast.TEXT, colour, ground)));
        palette.lanes().forEach(colour -> assertContrast(Contrast.TEXT, colour, palette.panel()));
    }

    @ParameterizedTest
    @MethodSource("palettes")
    void marksStandOut(Palette palette) {
        for (int colour : List.of(palette.solid(), palette.soft(palette.accent()), palette.soft(palette.bad()))) {
            assertContrast(Contrast.MARK, colour, palette.panel());
            assertContrast(Contrast.MARK, colour, palette.page());
        }
    }

    @Test
    void anyTwoOfSixteenLanesDifferInASixthOfTheirShape() {
        List<BitSet> shapes =
                IntStream.range(0, 16).mapToObj(PaletteTest::silhouette).toList();
        for (int i = 0; i < shapes.size(); i++) {
            for (int j = 0; j < i; j++) {
                var either = (BitSet) shapes.get(i).clone();
                either.or(shapes.get(j));
                var onlyOne = (BitSet) shapes.get(i).clone();
                onlyOne.xor(shapes.get(j));
                assertTrue(6 * onlyOne.cardinality() >= either.cardinality(), "lanes " + j + " and " + i);
            }
        }
    }

    private static BitSet silhouette(int lane) {
        double[] points = LaneMarker.points(lane, SAMPLES / 2.0, SAMPLES / 2.0, SAMPLES * 0.75);
        var path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        var inside = new BitSet();
        for (int i = 0; i < SAMPLES * SAMPLES; i++) {
            inside.set(i, path.contains(i % SAMPLES + 0.5, Math.floorDiv(i, SAMPLES) + 0.5));
        }
        return inside;
    }
}
