package dtlab.core.draw.view.phase;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.view.ShapeSurface;
import dtlab.core.experiment.run.Experiments;
import java.util.List;
import org.junit.jupiter.api.Test;

class PhaseViewTest {
    private static final PhaseView VIEW = new PhaseView();

    private static PreparedRun spring(String integrator) {
        return PreparedRun.of(Experiments.scene("spring")
                .param("period", 2)
                .integrator(integrator)
                .fps(50)
                .seconds(6)
                .run());
    }

    /** How far the block is painted from the middle of the picture. */
    private static double radius(PreparedRun prepared, double seconds) {
        Box block = ShapeSurface.of(VIEW, prepared, 0, seconds).block(0);
        return Math.hypot(block.centreX() - 300, block.centreY() - 200);
    }

    @Test
    void explicitEulerSpiralsOutByItsKnownFactor() {
        // Each step multiplies the energy, and so the radius squared, by 1 + (w dt)^2. Here w is pi.
        PreparedRun prepared = spring("explicit-euler");
        double perStep = Math.sqrt(1 + Math.pow(Math.PI / 50, 2));
        assertEquals(Math.pow(perStep, 125), radius(prepared, 2.5) / radius(prepared, 0), 1e-9);
        assertEquals(Math.pow(perStep, 300), radius(prepared, 6) / radius(prepared, 0), 1e-9);
    }

    @Test
    void semiImplicitEulerStaysOnItsRing() {
        // Its ellipse is within about w dt / 4 of the circle.
        PreparedRun prepared = spring("semi-implicit-euler");
        for (double seconds = 0.25; seconds <= 6; seconds += 0.25) {
            assertEquals(1, radius(prepared, seconds) / radius(prepared, 0), 0.017);
        }
    }

    @Test
    void onlyALaneThatGainsEnergyIsFilledRed() {
        int red = Palette.LIGHT.onSky(Palette.LIGHT.bad(), PhasePainter.GAINED);
        assertEquals(
                1,
                ShapeSurface.of(VIEW, spring("explicit-euler"), 0, 6)
                        .filledWith(red)
                        .size());
        assertEquals(
                List.of(),
                ShapeSurface.of(VIEW, spring("semi-implicit-euler"), 0, 6).filledWith(red));
    }

    @Test
    void aJumpIsOneArcAsWideAsItIsHigh() {
        LaneTrack track =
                PreparedRun.of(Experiments.scene("jump").run()).tracks().get(0);
        double[] path =
                PhasePlane.of(track).orElseThrow().exactPath(track.lane().world());
        int last = path.length - 2;
        assertArrayEquals(
                new double[] {0, 72, 144, 0, 0, -72},
                new double[] {path[0], path[1], path[last / 2], path[last / 2 + 1], path[last], path[last + 1]},
                0.01);
    }
}
