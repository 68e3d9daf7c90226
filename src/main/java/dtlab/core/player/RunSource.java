package dtlab.core.player;

import dtlab.core.experiment.Experiment;

/**
 * Where the run on show comes from: computed ahead from the document, played from the keyboard, or fed by this screen's
 * own frames. A {@link Session} has one in charge at a time, and does not ask which.
 */
interface RunSource {
    /** One frame of the front end, this many seconds long, has passed. */
    void pulse(double seconds);

    /** Runs an experiment from its start. */
    void run(Experiment experiment);

    /** Takes in an edit of the document. */
    default void edited(Experiment experiment) {
        run(experiment);
    }

    /** Called before an undo, a redo or a reset. */
    default void beforeUndo() {}

    /** Whether this source can go on after an edit. If not, it is stopped first. */
    default boolean canFollow(Experiment before, Experiment after) {
        return true;
    }

    /** Makes a real stall, and says whether it did. If not, the stall belongs in the document. */
    default boolean stallNow(double seconds) {
        return false;
    }

    /** Whether the run is still being made while it is watched. */
    boolean isLive();

    /** Ends a live run, puts what it made into the document, and gives up the charge. */
    void stop();
}
