package dtlab.experiment;

import dtlab.loop.Callback;
import dtlab.loop.Loop;
import dtlab.loop.LoopKind;
import dtlab.loop.Tick;
import dtlab.loop.engine.Engine;
import dtlab.time.Clock;
import dtlab.time.FrameSource;
import dtlab.time.Schedule;
import dtlab.time.ScheduleReader;
import dtlab.time.Tally;
import java.util.Optional;

/**
 * One lane's frames and the steps that each one takes: frames, clock, clamp, time scale and loop. None of this depends
 * on the scene, so a run's size is known before any step is taken. Frames count from 1; frame 0 is the start.
 */
public final class Timing {
    private final FrameSource source;
    private final Clock clock;
    private final ScheduleReader clamp;
    private final Schedule scales;
    private final ScheduleReader timeScale;
    private final LoopKind kind;
    private final Loop loop;
    private final double stepCost;
    private final boolean stepsOncePerFrame;
    private final boolean engineSteps;
    private final Tick tick = new Tick();
    private final Tally promised = new Tally();

    private final Column ends = new Column();
    private final Column raws = new Column();
    private final Column dts = new Column();
    private final Column counts = new Column();
    private final Column steps = new Column();
    private final Column lastSteps = new Column();
    private final Column alphas = new Column();
    private final Column ghostTimes = new Column();
    private final Column added = new Column();
    private final Column periods = new Column();
    private final Column owed = new Column();
    private int frames;
    private long totalSteps;

    Timing(Setup setup) {
        source = new FrameSource(
                setup.get(Keys.PACING), setup.get(Keys.JITTER), setup.get(Keys.SEED), setup.get(Keys.STALLS));
        clock = setup.get(Keys.CLOCK).create(setup.get(Keys.UPTIME), setup.get(Keys.CLOCK_JUMPS), setup.get(Keys.BUGS));
        clamp = new ScheduleReader(setup.get(Keys.CLAMP));
        scales = setup.get(Keys.TIME_SCALE);
        timeScale = new ScheduleReader(scales);
        kind = setup.loop();
        loop = kind.create(setup.loopSettings());
        stepCost = setup.get(Keys.STEP_COST);
        stepsOncePerFrame =
                setup.engine().filter(use -> use.callback() == Callback.UPDATE).isPresent();
        engineSteps = kind instanceof Engine && !stepsOncePerFrame;
        tick.alpha(Double.NaN);
        record();
    }

    /** Plans one more frame, unless it would end after {@code until}. */
    boolean next(double until) {
        if (!source.next(Math.max((double) tick.steps() * stepCost, loop.shortestFrame()), until)) {
            return false;
        }
        double scale = timeScale.at(source.start());
        tick.begin(clock.measure(source.length(), source.end()), clamp.at(source.start()), scale);
        loop.plan(tick);
        promised.add(source.length() * kind.promisedPace(scale));
        frames++;
        totalSteps += Math.min(tick.steps(), Limits.STEPS + 1);
        record();
        return true;
    }

    private void record() {
        ends.add(source.end());
        raws.add(tick.raw());
        dts.add(tick.dt());
        counts.add((double) tick.steps());
        steps.add(tick.step());
        lastSteps.add(tick.lastStep());
        alphas.add(tick.alpha());
        ghostTimes.add(promised.value());
        if (engineSteps) {
            added.add(tick.added());
            periods.add(tick.period());
            owed.add(tick.owed());
        }
    }

    public int frames() {
        return frames;
    }

    long totalSteps() {
        return totalSteps;
    }

    /** Real time at a frame's end. */
    public double end(int frame) {
        return ends.get(frame);
    }

    /** The real time that a frame took. */
    public double length(int frame) {
        return frame == 0 ? 0 : end(frame) - end(frame - 1);
    }

    public double rawDt(int frame) {
        return raws.get(frame);
    }

    /** dt after the clamp and the time scale; NaN where the loop has none. */
    public double dt(int frame) {
        return dts.get(frame);
    }

    public int steps(int frame) {
        return (int) counts.get(frame);
    }

    public double step(int frame) {
        return steps.get(frame);
    }

    /** The size of a frame's last step, which some loops make shorter than the others. */
    public double lastStep(int frame) {
        return lastSteps.get(frame);
    }

    /** Time still owed after a frame, in steps; NaN where the loop owes none. */
    public double alpha(int frame) {
        return alphas.get(frame);
    }

    /** An engine's account of one frame's fixed steps, in seconds; a step uses up one {@code period}. */
    record Account(double carried, double added, double period, double left) {}

    /** Empty unless an engine's fixed steps move the scene. */
    Optional<Account> account(int frame) {
        return !engineSteps || frame == 0 || Double.isNaN(added.get(frame))
                ? Optional.empty()
                : Optional.of(new Account(owed.get(frame - 1), added.get(frame), periods.get(frame), owed.get(frame)));
    }

    /** Whether the loop saves time up for later steps of this lane. */
    public boolean owes() {
        return !stepsOncePerFrame && !Double.isNaN(alpha(frames));
    }

    /** Whether the steps have a set size. Some engines save time up for them and have no alpha. */
    public boolean hasFixedSteps() {
        return owes() || account(frames).isPresent();
    }

    /** The game time that ought to have passed by a frame's end: real time x time scale, unclamped. */
    public double ghostTime(int frame) {
        return ghostTimes.get(frame);
    }

    /** The same at any real time, also within a frame. */
    public double ghostTimeAt(double seconds) {
        int frame = frameAt(seconds);
        return ghostTime(frame) + Math.max(0, seconds - end(frame)) * kind.promisedPace(scales.at(end(frame)));
    }

    /** The last frame that has ended by a real time. */
    public int frameAt(double seconds) {
        int low = 0;
        int high = frames;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (Tally.reached(seconds, end(middle))) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
