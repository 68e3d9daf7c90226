package dtlab.core.draw.figure;

import dtlab.core.draw.surface.Palette;
import java.util.ArrayList;
import java.util.List;

/** The colours that a movie may show at any moment, so that a palette has them even if its sample frames do not. */
final class MovieColours {
    /** The copies of a block fade on the sky between these shares of the lane's colour, in so many steps. */
    private static final double PALEST_COPY = 0.16;

    private static final double STRONGEST_COPY = 0.45;
    private static final int FADE_STEPS = 12;

    /** A finding comes and goes, and with it a pale band and the soft edges of its words. */
    private static final double[] FINDING_SHARES = {0.12, 0.3, 0.5, 0.75, 1};

    private MovieColours() {}

    /** The background comes first. */
    static List<Integer> of(Palette palette, int lanes) {
        var colours = new ArrayList<>(List.of(
                palette.panel(),
                palette.sky(),
                palette.ground(),
                palette.grid(),
                palette.solid(),
                palette.muted(),
                palette.accent()));
        for (int tone : List.of(palette.ink(), palette.good(), palette.bad(), palette.caution())) {
            for (double share : FINDING_SHARES) {
                colours.add(palette.onSky(tone, share));
            }
        }
        for (int lane : palette.lanes().subList(0, Math.min(palette.lanes().size(), lanes))) {
            colours.add(lane);
            for (int step = 0; step <= FADE_STEPS; step++) {
                colours.add(palette.onSky(lane, PALEST_COPY + (STRONGEST_COPY - PALEST_COPY) * step / FADE_STEPS));
            }
        }
        return colours;
    }
}
