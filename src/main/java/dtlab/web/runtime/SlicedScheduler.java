package dtlab.web.runtime;

import dtlab.core.player.state.Job;
import dtlab.core.player.state.Scheduler;
import org.teavm.jso.browser.Performance;

/** Does slow work on the page's one thread. */
public final class SlicedScheduler implements Scheduler {
    @Override
    public Job newJob() {
        return new SlicedJob();
    }

    @Override
    public void block(double seconds) {
        double end = Performance.now() + seconds * 1000;
        while (Performance.now() < end) {
            // A page cannot sleep, so a real stall is a busy wait.
        }
    }
}
