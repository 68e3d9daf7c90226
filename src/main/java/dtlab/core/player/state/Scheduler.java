package dtlab.core.player.state;

/** How a front end spends time: the core has no threads of its own. */
public interface Scheduler {
    Job newJob();

    /** How many times as long work takes here as its {@link dtlab.core.experiment.Cost} says. */
    default double slowness() {
        return 1;
    }

    /** Keeps the front end's own thread from doing anything for a while, which makes a real stall. */
    void block(double seconds);
}
