package dtlab.core.scene;

/** The step being taken. A lane reuses one for all its steps. */
public final class TimeStep {
    private double time;
    private double move;
    private double kick;

    public void set(double startSeconds, double moveSeconds, double kickSeconds) {
        time = startSeconds;
        move = moveSeconds;
        kick = kickSeconds;
    }

    /** Game time at the step's start. */
    public double time() {
        return time;
    }

    /** The step's size in seconds: positions change by this much of their velocity. */
    public double move() {
        return move;
    }

    /** Velocities change by this much of their acceleration. It differs only in a game that scales positions alone. */
    public double kick() {
        return kick;
    }
}
