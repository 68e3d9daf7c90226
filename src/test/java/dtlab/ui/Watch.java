package dtlab.ui;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;

/** Drives a window from another thread, and notes every exception and every freeze with the events that led to it. */
final class Watch implements AutoCloseable {
    /** A wait for the JavaFX thread that is longer than this is a freeze. It allows for a busy machine. */
    static final int FREEZE_SECONDS = 5;

    private static final int REMEMBERED = 12;

    /** A style that fails is only logged. */
    private static final Logger STYLES = Logger.getLogger("javafx.css");

    private final Map<String, String> faults = new ConcurrentHashMap<>();
    private final Deque<String> recent = new ArrayDeque<>();
    private final PrintStream err = System.err;
    private final Thread screen = Fx.call(Thread::currentThread);
    private final Runnable uninstall;
    private double longestWait;

    Watch(Desk desk) {
        STYLES.setFilter(entry -> {
            if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
                note(new AssertionError(entry.getMessage()));
            }
            return false;
        });
        uninstall = Fx.call(() -> FaultHandler.install(desk.session(), this::note));
        // The renderer catches its own exceptions, and prints them.
        System.setErr(new PrintStream(java.io.OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8) {
            @Override
            public void println(Object line) {
                if (line instanceof Throwable fault && !isMonocles(fault)) {
                    note(fault);
                }
            }
        });
    }

    /** The headless screen drops a frame when a window grows, because it reuses a buffer that it has cut short. */
    private static boolean isMonocles(Throwable fault) {
        return Arrays.stream(fault.getStackTrace())
                .limit(2)
                .anyMatch(frame -> frame.getClassName().endsWith(".MonoclePixels"));
    }

    /** Runs an event that says what it was, and waits for the input that it has queued. */
    String event(Supplier<String> event) {
        String what = await(event);
        synchronized (recent) {
            recent.addLast(what);
            if (recent.size() > REMEMBERED) {
                recent.removeFirst();
            }
        }
        return what;
    }

    private String await(Supplier<String> event) {
        long start = System.nanoTime();
        CompletableFuture<String> done = CompletableFuture.supplyAsync(event, Platform::runLater);
        try {
            try {
                return done.get(FREEZE_SECONDS, TimeUnit.SECONDS);
            } catch (TimeoutException frozen) {
                var where = new AssertionError("the JavaFX thread is frozen");
                where.setStackTrace(screen.getStackTrace());
                note(where);
                return done.get(2, TimeUnit.MINUTES);
            }
        } catch (ExecutionException failed) {
            note(failed.getCause());
            return "failed";
        } catch (InterruptedException | TimeoutException stuck) {
            throw new AssertionError(String.join("\n", faults()), stuck);
        } finally {
            longestWait = Math.max(longestWait, (System.nanoTime() - start) / 1e9);
        }
    }

    /** Faults from the same place count once. */
    void note(Throwable fault) {
        var trace = new java.io.StringWriter();
        fault.printStackTrace(new java.io.PrintWriter(trace));
        String place = fault.toString().lines().findFirst().orElseThrow().replaceAll("\\d+|\".*\"", "")
                + Arrays.stream(fault.getStackTrace()).limit(4).toList().toString();
        synchronized (recent) {
            if (faults.putIfAbsent(place, "after " + recent + "\n" + trace) == null) {
                System.out.println(faults.get(place));
            }
        }
    }

    List<String> faults() {
        return List.copyOf(faults.values());
    }

    /** In seconds. */
    double longestWait() {
        return longestWait;
    }

    @Override
    public void close() {
        System.setErr(err);
        STYLES.setFilter(null);
        Fx.run(uninstall);
    }
}
