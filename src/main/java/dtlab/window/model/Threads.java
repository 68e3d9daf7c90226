package dtlab.window.model;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javafx.application.Platform;

/** Where work runs: {@code worker} for anything slow, {@code screen} for all that touches the window. */
public record Threads(Executor worker, Executor screen) {
    /** Everything at once, on the caller's thread. */
    public static final Threads DIRECT = new Threads(Runnable::run, Runnable::run);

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
