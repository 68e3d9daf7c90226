package dtlab.core.script;

/** A user's code that takes a scene's steps. Its state is an array: the scene's slots, and then its own variables. */
public interface UpdateCode {
    /** The state before the first step, in a new array. */
    double[] start();

    /** {@code t} is the game time at the step's start. */
    void step(double[] state, double dt, double t);
}
