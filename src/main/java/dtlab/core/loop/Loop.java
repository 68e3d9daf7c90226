package dtlab.core.loop;

/** One lane's game loop, with whatever it remembers from frame to frame. */
@FunctionalInterface
public interface Loop {
    /** Decides the steps of a frame whose raw dt, clamp and time scale are filled in. */
    void plan(FramePlan frame);

    /** The real time that the next frame lasts at least, for a loop that waits. */
    default double shortestFrame() {
        return 0;
    }

    /**
     * Whether the loop lets a frame go by without running. It is asked once about each frame, in order, and a skipped
     * frame becomes part of the next.
     *
     * @param raw the clock's reading now, less its reading at the last frame that ran
     */
    default boolean skips(double raw) {
        return false;
    }
}
