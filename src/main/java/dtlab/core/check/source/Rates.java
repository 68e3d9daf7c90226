package dtlab.core.check.source;

import dtlab.core.check.compare.FrameSchedule;
import java.util.Arrays;

/** The frame rates that are compared. A script that caps its rate never runs faster, so the cap is both its design rate and its fastest. */
public record Rates(int slow, int design, int fast) {
    private static final Rates USUAL = new Rates(30, 60, 144);

    /** Frames of these rates, and of half each, end on every third of a second, where keys change. */
    private static final int[] CAPS = {120, 90, 72, 60, 48, 36, 30, 24, 18, 12, 6};

    static Rates under(double cap) {
        int rate = Arrays.stream(CAPS)
                .filter(each -> each <= cap * 1.05)
                .findFirst()
                .orElse(6);
        return cap >= USUAL.fast
                ? USUAL
                : rate > USUAL.design ? new Rates(USUAL.slow, USUAL.design, rate) : new Rates(rate / 2, rate, rate);
    }

    public boolean isCapped() {
        return fast < USUAL.fast;
    }

    /** Short and long frames in turn, both longer than a frame at the design rate. */
    FrameSchedule alternating(double seconds) {
        int scale = Math.max(1, USUAL.design / design);
        return FrameSchedule.alternating(13 * scale, 27 * scale, FrameSchedule.ticks(seconds));
    }
}
