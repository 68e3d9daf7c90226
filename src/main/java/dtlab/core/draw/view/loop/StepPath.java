package dtlab.core.draw.view.loop;

import dtlab.core.draw.LaneTrack;
import dtlab.core.experiment.run.Recording;
import dtlab.core.scene.Slot;
import dtlab.core.scene.Viewpoint;
import dtlab.core.text.Names;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Where the block is inside one frame, along one direction.
 *
 * @param counts rising numbers of steps, from 0 to all: each that a stop shows, and a bounded number of the others
 * @param places the block's place after each of those
 */
@SuppressWarnings("ArrayRecordComponent") // never compared, and the arrays stay in this package
record StepPath(Recording lane, int frame, int slot, int[] counts, double[] places) {
    private static final int MOST_MARKS = 48;

    /** It follows the stage's ruler, unless that is time or the block moves only upwards. */
    static StepPath of(LaneTrack track, FrameWalk walk) {
        Recording lane = track.lane();
        int frame = walk.numbers().frame();
        long steps = walk.numbers().steps();
        int across = track.view().across();
        int up = track.view().up();
        int slot = across == Viewpoint.TIME || (!moves(lane, across, frame) && moves(lane, up, frame)) ? up : across;
        int[] counts = IntStream.concat(
                        walk.stops().stream().mapToInt(FrameWalk.Stop::updated),
                        IntStream.rangeClosed(0, MOST_MARKS).map(mark -> (int) (steps * mark / MOST_MARKS)))
                .distinct()
                .sorted()
                .toArray();
        return new StepPath(lane, frame, slot, counts, lane.blockAfterSteps(slot, frame, counts));
    }

    private static boolean moves(Recording lane, int slot, int frame) {
        return lane.block(slot, frame) != lane.block(slot, frame - 1)
                || lane.drawn(slot, frame) != lane.drawn(slot, frame - 1);
    }

    @SuppressWarnings("ReferenceEquality") // a recording is its own identity
    boolean isOf(Recording other, int otherFrame) {
        return lane == other && frame == otherFrame;
    }

    /** The block's place after a number of steps that a stop shows. */
    double after(int count) {
        return places[Arrays.binarySearch(counts, count)];
    }

    /** Where the block is on the screen, before or after this frame is drawn. */
    double onScreen(boolean drawn) {
        return lane.drawn(slot, drawn ? frame : frame - 1);
    }

    String name() {
        return slot == Slot.WATCHED ? Names.oneLine(lane.setup().watched()) : Slot.BLOCK.get(slot);
    }
}
