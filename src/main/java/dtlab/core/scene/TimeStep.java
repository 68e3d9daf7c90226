package dtlab.core.scene;

/** The step being taken. A lane reuses one for all its steps. */
public final class TimeStep {
    private double time;
    private double dt;
    private double velocityDt;

    public void set(double time, double dt, double velocityDt) {
        this.time = time;
        this.dt = dt;
        this.velocityDt = velocityDt;
    }

    /** Game time at the step's start, in seconds. */
    public double time() {
        return time;
    }

    /** The step's size in seconds. */
    public double dt() {
        return dt;
    }

    /**
     * The dt in {@code v += a * dt}. It equals {@link #dt}, except in a lane that shows the bug of scaling positions by
     * dt and forgetting velocities ({@code scales: position}). There it is always one design frame.
     */
    public double velocityDt() {
        return velocityDt;
    }
}
