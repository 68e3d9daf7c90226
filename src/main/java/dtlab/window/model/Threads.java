package dtlab.window.model;

import dtlab.core.player.state.Job;
import dtlab.core.player.state.Scheduler;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javafx.application.Platform;

/** Where work runs: {@code worker} for anything slow, {@code screen} for all that touches the window. */
public record Threads(Executor worker, Executor screen) implements Scheduler {
    /** Everything at once, on the caller's thread. */
    public static final Threads DIRECT = new Threads(Runnable::run, Runnable::run);

    @Override
    public Job newJob() {
        return new BackgroundJob(this);
    }

    @Override
    public void block(double seconds) {
        try {
            Thread.sleep(Math.round(seconds * 1000));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public static Threads forWindow() {
        return new Threads(
                Executors.newCachedThreadPool(task -> {
                    var thread = new Thread(task, "dtlab-worker");
                    thread.setDaemon(true);
                    return thread;
                }),
                Platform::runLater);
    }
}
