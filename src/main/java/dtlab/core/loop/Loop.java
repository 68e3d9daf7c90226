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
}
