package dtlab.core.script.frame;

import dtlab.core.math.CompensatedSum;

/** The time of a running script, in seconds. An engine's model turns it into that engine's names and units. */
public final class GameClock {
    private final CompensatedSum time = new CompensatedSum();
    private final CompensatedSum realTime = new CompensatedSum();
    private final CompensatedSum fixedTime = new CompensatedSum();
    private double realDt;
    private double dt;
    private double step;
    private double stepsDue;
    private double scale = 1;
    private double loopScale = 1;
    private double frameScale = 1;
    private double frameCap = Double.POSITIVE_INFINITY;
    private long frames;
    private boolean inStep;

    /** Before the first frame, dt reads as it does at 60 FPS. */
    public GameClock(double step) {
        this.step = step;
        dt = 1.0 / 60;
        realDt = dt;
    }

    /** Starts a frame with what the loop has made of it. */
    public void begin(double realSeconds, double gameSeconds, long steps, double stepSeconds) {
        frames++;
        realDt = realSeconds;
        dt = gameSeconds * scale;
        frameScale = scale();
        realTime.add(realDt);
        time.add(dt);
        stepsDue = stepsDue % 1 + (double) steps * scale;
        step = steps > 0 ? stepSeconds : step;
    }

    /** Starts the next of this frame's fixed steps, if there is one: {@code while (clock.nextStep())}. */
    public boolean nextStep() {
        inStep = stepsDue >= 1;
        if (inStep) {
            stepsDue--;
            fixedTime.add(step);
        }
        return inStep;
    }

    public boolean inStep() {
        return inStep;
    }

    /** The step's size inside a fixed step, and else the frame's. */
    public double dt() {
        return inStep ? step : dt;
    }

    public double frameDt() {
        return dt;
    }

    public double realDt() {
        return realDt;
    }

    public double step() {
        return step;
    }

    /** The real time from one step to the next, in an engine whose time scale leaves a step's size alone. */
    public double realStep() {
        return frameScale > 0 ? step / frameScale : step;
    }

    /** Game time at the end of this step or frame. */
    public double time() {
        return inStep ? fixedTime.value() : time.value();
    }

    public double realTime() {
        return realTime.value();
    }

    /** Frames begun; 0 while the script starts. */
    public long frames() {
        return frames;
    }

    /** The time scale that a script reads: its own times the loop's. */
    public double scale() {
        return scale * loopScale;
    }

    /** The time scale that the loop has already applied to what it gives {@link #begin}. */
    public void loopScale(double factor) {
        loopScale = factor;
    }

    /** The script's own time scale, from the next frame on. */
    public void scale(double factor) {
        scale = factor >= 0 ? Math.min(factor, 100) : scale;
    }

    /** The most frames a second that the script has asked for; infinite if it has not. */
    public double frameCap() {
        return frameCap;
    }

    public void frameCap(double fps) {
        frameCap = fps > 0 ? fps : Double.POSITIVE_INFINITY;
    }
}
