package dtlab.core.loop;

import dtlab.core.text.InputError;
import dtlab.core.time.Clock;
import dtlab.core.time.ClockKind;
import dtlab.core.time.FrameSource;
import dtlab.core.time.Pacing;
import dtlab.core.time.Schedule;
import dtlab.core.time.ScheduleReader;
import java.util.List;

/** The way from real time to steps, one frame after another: frame, clock, clamp, time scale, loop. */
public final class FramePlanner {
    /** Skipped frames are not stored, so only this bounds their cost. It is the number of frames that a run may have. */
    private static final long MOST_SKIPPED = 5_000_000;

    private final FrameSource frames;
    private final Clock clock;
    private final ScheduleReader clamp;
    private final ScheduleReader timeScale;
    private final Loop loop;
    private final double stepCost;
    private final FramePlan plan = new FramePlan();

    private double end;
    private double length;

    // The frames that were skipped since the last one that ran.
    private boolean skipping;
    private double skippedLength;
    private double skippedRaw;
    private boolean wentBack;

    private long skipped;

    /** {@code stepCost} is the real time that one step takes, which can make the next frame longer. */
    public FramePlanner(
            FrameSource frames, Clock clock, Schedule clamp, Schedule timeScale, Loop loop, double stepCost) {
        this.frames = frames;
        this.clock = clock;
        this.clamp = new ScheduleReader(clamp);
        this.timeScale = new ScheduleReader(timeScale);
        this.loop = loop;
        this.stepCost = stepCost;
        plan.alpha(Double.NaN);
    }

    /** A loop on an exact clock, with no clamp, no time scale and steps that cost nothing. */
    public static FramePlanner plain(Pacing pacing, Loop loop) {
        return new FramePlanner(
                new FrameSource(pacing, 0, 0, List.of()),
                ClockKind.MONOTONIC.create(0, List.of(), List.of()),
                Schedule.constant(Double.POSITIVE_INFINITY),
                Schedule.constant(1),
                loop,
                0);
    }

    /** Plans one more frame, unless it would end after the real time {@code until}. */
    public boolean next(double until) {
        while (frames.next(skipping ? 0 : Math.max((double) plan.steps() * stepCost, loop.shortestFrame()), until)) {
            double rawDt = skippedRaw + clock.measure(frames.length(), frames.end());
            skipping = loop.skips(rawDt);
            if (!skipping) {
                run(rawDt);
                return true;
            } else if (++skipped > MOST_SKIPPED) {
                throw new InputError("error.limit.frames", MOST_SKIPPED);
            }
            wentBack |= rawDt < 0;
            skippedRaw = rawDt;
            skippedLength += frames.length();
        }
        return false;
    }

    private void run(double rawDt) {
        plan.begin(rawDt, clamp.at(end), timeScale.at(end));
        loop.plan(plan);
        length = skippedLength + frames.length();
        end = frames.end();
        skippedLength = 0;
        skippedRaw = 0;
        wentBack = false;
    }

    /** Whether the loop has run no frame since its clock was set back. */
    public boolean isHeldByClock() {
        return wentBack;
    }

    /** The plan of the latest frame. It is the same object for every frame. */
    public FramePlan plan() {
        return plan;
    }

    /** The real time that the latest frame took. */
    public double length() {
        return length;
    }

    /** The real time at the latest frame's end. */
    public double end() {
        return end;
    }
}
