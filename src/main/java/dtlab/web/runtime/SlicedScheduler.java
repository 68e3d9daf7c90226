package dtlab.web.runtime;

import dtlab.core.player.state.Job;
import dtlab.core.player.state.Scheduler;
import java.util.ArrayDeque;
import java.util.Deque;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.TimerHandler;

/** Does slow work on the page's one thread. Jobs take turns, and the browser draws and answers between two turns. */
public final class SlicedScheduler implements Scheduler {
    private final Deque<SlicedJob> waiting = new ArrayDeque<>();

    private final TimerHandler turnSoon = byMessage(this::nextTurn);
    private boolean turnIsComing;

    @Override
    public Job newJob() {
        return new SlicedJob(this);
    }

    /** The compiled script is slower than Java, and gives way to the page between its slices. */
    @Override
    public double slowness() {
        return 3;
    }

    @Override
    public void block(double seconds) {
        double end = Performance.now() + seconds * 1000;
        while (Performance.now() < end) {
            // A page cannot sleep, so a real stall is a busy wait.
        }
    }

    void enqueue(SlicedJob job) {
        if (!waiting.contains(job)) {
            waiting.add(job);
        }
        askForTurn();
    }

    private void askForTurn() {
        if (!turnIsComing && !waiting.isEmpty()) {
            turnIsComing = true;
            turnSoon.onTimer();
        }
    }

    private void nextTurn() {
        turnIsComing = false;
        SlicedJob job = waiting.remove();
        // Asked first, so that the other jobs go on even if this one's callback throws.
        askForTurn();
        job.takeTurn();
    }

    /** A function that has another called soon, by a message to ourselves. A timer waits 4 ms, or 1 s in a hidden tab. */
    @JSBody(
            params = "action",
            script = "var channel = new MessageChannel(); channel.port1.onmessage = function () { action(); };"
                    + " return function () { channel.port2.postMessage(0); };")
    private static native TimerHandler byMessage(TimerHandler action);
}
