package dtlab.core.draw.stage;

import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.BlockSprite;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Camera;
import dtlab.core.scene.Viewpoint;
import dtlab.core.scene.World;

/**
 * Where things go on a stage. It depends on the whole run and never on one lane, so all lanes have one scale.
 *
 * @param air the part above the ground
 * @param headroom the top of the air that is kept for words
 * @param size the block's side
 */
public record StageGeometry(
        Box air, double headroom, Camera camera, double size, Viewpoint.Stance stance, boolean flat) {
    /** A ground with a ruler on it is this high. */
    static final double RULER = 18;

    /** In widths and heights of the stage. */
    private static final double LONGEST_LINE = 9;

    private static final double SMALLEST_BLOCK = 10;
    private static final double LARGEST_RUNNER = 92;
    private static final double LARGEST_JUMPER = 46;

    /** On a graph or in an orbit, a large block would hide what it is there to show. */
    private static final double LARGEST_MARKER = 28;

    /** {@code gutter} is room on the left for labels. */
    public static StageGeometry of(PreparedRun prepared, Box box, double headroom, double gutter) {
        LaneTrack first = prepared.tracks().get(0);
        Viewpoint view = first.view();
        Box air = box.inset(
                0, 0, 0, view.sameScale() ? 0 : box.height() >= 4 * RULER ? RULER : Math.ceil(box.height() / 12));
        Box free = air.below(headroom);
        double size = Math.floor(Math.max(SMALLEST_BLOCK, blockSize(prepared, free)));
        boolean centred = view.stance() == Viewpoint.Stance.CENTRED;
        double margin = size / 2 + 6;
        Box area = free.inset(
                Math.max(gutter, view.stance() == Viewpoint.Stance.LEADING ? size + 6 : margin),
                centred ? margin : size + 4,
                margin,
                centred ? margin : 0);
        return new StageGeometry(
                air,
                headroom,
                Camera.of(area, prepared.framing(), view.sameScale()),
                size,
                view.stance(),
                prepared.isFlat());
    }

    private static double blockSize(PreparedRun prepared, Box free) {
        LaneTrack first = prepared.tracks().get(0);
        World world = first.lane().world();
        if (prepared.isFlat()) {
            double toScale = Math.max(
                    16,
                    world.blockWidth()
                            * free.width()
                            / (prepared.framing().width()
                                    + Math.min(
                                            world.blockWidth(),
                                            prepared.framing().width())));
            return Math.min(Math.min(LARGEST_RUNNER, toScale), Math.min(free.width() / 11, free.height() * 0.62));
        }
        boolean single = !Double.isNaN(world.naturalSeconds());
        boolean marker = first.view().sameScale() || first.view().across() == Viewpoint.TIME;
        return Math.min(
                marker ? LARGEST_MARKER : LARGEST_JUMPER,
                Math.min(free.width() / (single ? 7 : 11), free.height() / 5.5));
    }

    /** Where the block's centre is drawn for a position. Paths go through it too. */
    public double x(double across) {
        return camera.x(across) - (stance == Viewpoint.Stance.LEADING ? size / 2 : 0);
    }

    public double y(double up) {
        return camera.y(up) - (stance == Viewpoint.Stance.CENTRED ? 0 : size / 2);
    }

    BlockSprite sprite(double across, double up) {
        return new BlockSprite(x(across), y(up), size);
    }

    BlockSprite sprite(LaneTrack track, int frame) {
        return sprite(track.across(frame), track.up(frame));
    }

    /** A line longer than this is a scribble on this stage, and slow to draw, so it is shown as a band or as dots. */
    double longestLine() {
        return LONGEST_LINE * (air.width() + air.height());
    }

    /** Whether enough of a block is on the stage to be seen. */
    boolean shows(BlockSprite block) {
        return air.inset(-size / 4, -size / 4).contains(block.x(), block.y());
    }
}
