package dtlab.core.check.compare;

import dtlab.core.math.Instants;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.core.time.Pacing;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The frames of one run. Each ends on a tick, a 720th of a second, so runs can be compared at exactly the same instant.
 */
public final class FrameSchedule implements Pacing {
    public static final int TICKS_PER_SECOND = 720;

    public final Text name;

    /** The tick at which each frame ends; entry 0 is the start. */
    private final int[] ends;

    private FrameSchedule(Text name, int last, IntUnaryOperator lengthOfFrame) {
        this.name = name;
        int count = 0;
        for (int end = 0; end <= last; count++) {
            end += lengthOfFrame.applyAsInt(count);
        }
        ends = new int[count];
        for (int frame = 1; frame < count; frame++) {
            ends[frame] = ends[frame - 1] + lengthOfFrame.applyAsInt(frame - 1);
        }
    }

    /** The last tick at or before a time. */
    public static int ticks(double seconds) {
        return (int) (seconds * TICKS_PER_SECOND * (1 + Instants.SLACK));
    }

    public static FrameSchedule steady(int fps, int last) {
        return new FrameSchedule(Message.of("check.pace.steady", fps), last, frame -> TICKS_PER_SECOND / fps);
    }

    static FrameSchedule uneven(int last) {
        // They add up to a sixth of a second, where frames of every other run end too.
        int[] lengths = {8, 29, 12, 23, 20, 28};
        return new FrameSchedule(Message.of("check.pace.uneven"), last, frame -> lengths[frame % lengths.length]);
    }

    /** Frames of two lengths in turn, in ticks. */
    public static FrameSchedule alternating(int first, int second, int last) {
        return new FrameSchedule(Message.of("check.pace.uneven"), last, frame -> frame % 2 == 0 ? first : second);
    }

    /** 60 FPS with one late frame, a quarter of the way in. The run goes on until that frame has ended. */
    public static FrameSchedule stalled(double seconds, int last) {
        int usual = TICKS_PER_SECOND / 60;
        int late = last / 4 / usual;
        int extra = (int) Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
        return new FrameSchedule(
                Message.of("check.pace.stalled", Numbers.span(seconds)),
                Math.max(last, (late + 1) * usual + extra),
                frame -> frame == late ? usual + extra : usual);
    }

    public int frames() {
        return ends.length - 1;
    }

    public int tick(int frame) {
        return ends[frame];
    }

    public double time(int frame) {
        return ends[frame] / (double) TICKS_PER_SECOND;
    }

    /** The last frame that ends at or before a tick. */
    public int frameAt(int tick) {
        int found = Arrays.binarySearch(ends, tick);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    @Override
    public Lengths lengths() {
        return (index, start) -> length(index + 1);
    }

    public double length(int frame) {
        return (ends[frame] - ends[frame - 1]) / (double) TICKS_PER_SECOND;
    }
}
