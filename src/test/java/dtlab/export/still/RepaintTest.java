package dtlab.export.still;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.lane.LaneOptions;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.DisplayList;
import dtlab.core.draw.surface.DrawStyle;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.Surface;
import dtlab.core.experiment.run.Run;
import dtlab.core.format.Examples;
import dtlab.core.text.Lang;
import dtlab.export.font.Glyph;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Painting only what has changed must give the pixels that painting everything gives. */
class RepaintTest {
    private static final Box BOX = new Box(0, 0, 900, 420);

    /** A stroke is smoothed a little differently where a clip cuts it. */
    private static final int SMOOTHING = 24;

    @ParameterizedTest
    @CsvSource({"one-jump, 1", "five-ways, 1.25", "judder, 0.8", "spring-energy, 1.714"})
    void aPicturePaintedOverTheLastEqualsAFreshOne(String example, double zoom) {
        PreparedRun run = PreparedRun.of(Run.of(Examples.load(example)));
        var kept =
                new BufferedImage((int) (BOX.width() * zoom), (int) (BOX.height() * zoom), BufferedImage.TYPE_INT_ARGB);
        var earlier = new DisplayList(Glyph::width);
        for (double share : new double[] {0, 0.1, 0.12, 0.14, 0.5, 0.52, 0.3, 1}) {
            var now = new DisplayList(Glyph::width);
            Consumer<Surface> painter = surface -> {
                var pen = new Pen(surface, DrawStyle.of(Palette.LIGHT, Lang.EN));
                pen.fill(BOX.inset(-2, -2), pen.palette().page());
                new LanesPainter(pen, run, LaneOptions.of(run.experiment().presentation()), BOX)
                        .paint(pen, share * run.run().duration());
            };
            painter.accept(now);
            DisplayList before = earlier;
            RasterSurface.paint(
                    new Drawing(BOX.width(), BOX.height(), surface -> now.paintOver(before, surface)), kept);
            BufferedImage fresh = RasterSurface.paint(
                    new Drawing(BOX.width(), BOX.height(), painter), kept.getWidth(), kept.getHeight());
            assertEquals(0, differingPixels(fresh, kept), "at " + share);
            earlier = now;
        }
    }

    private static int differingPixels(BufferedImage one, BufferedImage other) {
        int[] first = ((DataBufferInt) one.getRaster().getDataBuffer()).getData();
        int[] second = ((DataBufferInt) other.getRaster().getDataBuffer()).getData();
        int count = 0;
        for (int i = 0; i < first.length; i++) {
            count += Math.abs((first[i] >> 8 & 0xFF) - (second[i] >> 8 & 0xFF)) > SMOOTHING ? 1 : 0;
        }
        return count;
    }
}
