package dtlab.core.draw.view.area;

import dtlab.core.experiment.run.Recording;
import dtlab.core.scene.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Turns a lane's recording into bars.
 *
 * <p>A jump's bars stand side by side in game time, so all that differs from the exact line is the integrator's error.
 * A run has no such error, so its bars stand where their frames were due. A step that simulated less than was due
 * leaves a gap, and one that simulated more is made narrower and taller, with the same area.
 */
final class StepBars {
    /** Beyond this many, bars would be thinner than a pixel, and steps are merged. */
    static final int MOST = 600;

    /** In seconds: a difference that is only rounding. */
    static final double ROUNDING = 1e-9;

    /** The block after a step. */
    private record Sample(double gameTime, double position, double velocity) {}

    private final Recording lane;
    private final ExactMotion exact;
    private final List<Bar> bars = new ArrayList<>();
    private final int recordedFrames;
    private final boolean merged;

    /** Where the last bar left the block. */
    private Sample last;

    private boolean peaked;

    StepBars(Recording lane, ExactMotion exact) {
        this.lane = lane;
        this.exact = exact;
        recordedFrames = lane.frames();
        last = after(0);
        int frames = exact.isRise() ? framesOfRise() : recordedFrames;
        long steps = 0;
        for (int frame = 1; frame <= frames && steps <= MOST; frame++) {
            steps += lane.timing().steps(frame);
        }
        merged = steps > MOST;
        int stride = merged ? (frames + MOST - 1) / MOST : 1;
        for (int before = 0; before < frames; before += stride) {
            int frame = Math.min(frames, before + stride);
            List<Sample> samples = merged ? List.of(after(frame)) : stepsOf(frame);
            if (exact.isRise()) {
                samples.forEach(sample -> addRising(frame, sample));
            } else {
                addRunning(frame, samples);
            }
        }
    }

    List<Bar> all() {
        return bars;
    }

    /** The bars that are on screen in a frame. */
    List<Bar> upTo(int frame) {
        int count = 0;
        while (count < bars.size() && bars.get(count).frame() <= frame) {
            count++;
        }
        return bars.subList(0, count);
    }

    /** Whether a bar may stand for more than one step. */
    boolean merged() {
        return merged;
    }

    /** Whether a live run has gone on since the bars were made. */
    boolean isStale() {
        return lane.frames() != recordedFrames;
    }

    /** How far fixed steps may be from the time that is due without any being lost: an accumulator holds one step. */
    static double slack(Recording lane, int frame) {
        return lane.timing().hasFixedSteps() && lane.timing().step(frame) > 0
                ? lane.timing().step(frame)
                : 0;
    }

    private int framesOfRise() {
        int frame = 0;
        while (frame < recordedFrames && (frame == 0 || stillRises(frame))) {
            frame++;
        }
        return frame;
    }

    private boolean stillRises(int frame) {
        return lane.block(Slot.Y, frame) > lane.block(Slot.Y, frame - 1)
                || lane.gameTime(frame) == lane.gameTime(frame - 1);
    }

    private Sample after(int frame) {
        return new Sample(
                lane.gameTime(frame), lane.block(exact.slot(), frame), lane.block(exact.velocitySlot(), frame));
    }

    private List<Sample> stepsOf(int frame) {
        var samples = new ArrayList<Sample>();
        int count = lane.timing().steps(frame);
        if (count > 1) {
            int[] counts = IntStream.range(1, count).toArray();
            double[] positions = lane.blockAfterSteps(exact.slot(), frame, counts);
            double[] velocities = lane.blockAfterSteps(exact.velocitySlot(), frame, counts);
            for (int i = 0; i < counts.length; i++) {
                double time =
                        lane.gameTime(frame - 1) + counts[i] * lane.timing().step(frame);
                samples.add(new Sample(time, positions[i], velocities[i]));
            }
        }
        if (count > 0) {
            samples.add(after(frame));
        }
        return samples;
    }

    private void addRising(int frame, Sample next) {
        double dt = next.gameTime() - last.gameTime();
        if (peaked || dt == 0) {
            return;
        }
        double velocity = (next.position() - last.position()) / dt;
        peaked = dt < 0 || velocity <= ROUNDING * exact.startVelocity();
        if (!peaked) {
            // Verlet and Runge-Kutta move by the mean of the velocities before and after, which is a trapezoid's area.
            boolean trapezoid = Math.abs(velocity - (last.velocity() + next.velocity()) / 2)
                    < 1e-6 * Math.abs(last.velocity() - next.velocity());
            double left = trapezoid ? last.velocity() : velocity;
            add(new Bar(frame, last.gameTime(), next.gameTime(), 0, left, 2 * velocity - left, next.position()), next);
        } else if (last.gameTime() < exact.stop() - ROUNDING) {
            // The block has stopped rising early. An empty bar holds the rest of the exact rise.
            add(new Bar(frame, last.gameTime(), exact.stop(), 0, 0, 0, last.position()), next);
        }
    }

    private void addRunning(int frame, List<Sample> samples) {
        double start = bars.isEmpty()
                ? 0
                : bars.get(bars.size() - 1).end() + bars.get(bars.size() - 1).skipped();
        double due = lane.timing().ghostTime(frame);
        double slack = slack(lane, frame);
        double room = due + slack - start;
        double simulated = lane.gameTime(frame) - last.gameTime();
        if (samples.isEmpty() || room <= ROUNDING) {
            return;
        }
        // A dt of zero or less has no width of its own, and takes that of its frame.
        List<Sample> steps = simulated > 0 ? samples : List.of(after(frame));
        for (int i = 0; i < steps.size(); i++) {
            Sample next = steps.get(i);
            double width = simulated > 0 ? (next.gameTime() - last.gameTime()) * Math.min(1, room / simulated) : room;
            double end = start + width;
            if (end > start) {
                double skipped = i == steps.size() - 1 && due - slack - end > ROUNDING ? due - slack - end : 0;
                double velocity = (next.position() - last.position()) / width;
                add(new Bar(frame, start, end, skipped, velocity, velocity, next.position()), next);
                start = end;
            }
        }
    }

    private void add(Bar bar, Sample next) {
        if (Double.isFinite(bar.area())) {
            bars.add(bar);
            last = next;
        }
    }
}
