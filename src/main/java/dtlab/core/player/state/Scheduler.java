package dtlab.core.player.state;

/** How a front end spends time: the core has no threads of its own. */
public interface Scheduler {
    Job newJob();

    /** Keeps the front end's own thread from doing anything for a while, which makes a real stall. */
    void block(double seconds);
}
