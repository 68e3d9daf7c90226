package dtlab.window;

import dtlab.window.model.WindowContext;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import javafx.application.Platform;

/** Drives a window from another thread, and notes every exception and every freeze with the events that led to it. */
final class FaultMonitor implements AutoCloseable {
    /** A wait for the JavaFX thread that is longer than this is a freeze. It allows for a busy machine. */
    static final int FREEZE_SECONDS = 5;

    private static final int HOPELESS_SECONDS = 120;
    private static final int REMEMBERED = 12;

    /** What the toolkit logs, such as a style that fails, would reach the user's console. */
    private static final Logger TOOLKIT = Logger.getLogger("javafx");

    private final Map<String, String> faults = new ConcurrentHashMap<>();
    private final Deque<String> recent = new ArrayDeque<>();
    private final PrintStream err = System.err;
    private final Thread screen = Fx.call(Thread::currentThread);
    private final Handler complaints = new StreamHandler() {
        @Override
        public synchronized void publish(LogRecord entry) {
            note(new AssertionError(entry.getMessage()));
        }
    };
    private final Runnable uninstall;
    private double longestWait;
    private volatile long queuedAt;

    FaultMonitor(WindowContext context) {
        TOOLKIT.addHandler(complaints);
        uninstall = Fx.call(() -> FaultHandler.install(context.session(), fault -> {
            if (!isKeyForClosedWindow(fault)) {
                note(fault);
            }
        }));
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

    /** The headless screen still delivers a queued key to a dialog that has closed, and the toolkit fails on it. */
    private static boolean isKeyForClosedWindow(Throwable fault) {
        StackTraceElement[] stack = fault.getStackTrace();
        return stack.length > 0
                && stack[0].getMethodName().equals("checkFullScreenKeyEvent")
                && Arrays.stream(stack).anyMatch(frame -> frame.getClassName().endsWith(".MonocleView"));
    }

    /** The headless screen drops a frame when a window grows, because it reuses a buffer that it has cut short. */
    private static boolean isMonocles(Throwable fault) {
        return Arrays.stream(fault.getStackTrace())
                .limit(2)
                .anyMatch(frame -> frame.getClassName().endsWith(".MonoclePixels"));
    }

    /** Runs an event on the JavaFX thread, and returns the description that it gives. */
    String event(Supplier<String> event) {
        events(event, () -> false);
        synchronized (recent) {
            return recent.getLast();
        }
    }

    /** Repeats an event while {@code more} holds. Each repeat is queued behind the pending input and frames. */
    void events(Supplier<String> event, BooleanSupplier more) {
        var done = new CompletableFuture<Boolean>();
        queue(event, more, done);
        while (!done.copy().completeOnTimeout(false, 1, TimeUnit.SECONDS).join()) {
            if (waited() > FREEZE_SECONDS) {
                var where = new AssertionError("the JavaFX thread is frozen");
                where.setStackTrace(screen.getStackTrace());
                note(where);
            }
            if (waited() > HOPELESS_SECONDS) {
                throw new AssertionError(String.join("\n", faults()));
            }
        }
    }

    private void queue(Supplier<String> event, BooleanSupplier more, CompletableFuture<Boolean> done) {
        queuedAt = System.nanoTime();
        Platform.runLater(() -> {
            String what = "failed";
            try {
                what = event.get();
            } finally {
                remember(what);
                longestWait = Math.max(longestWait, waited());
                if (more.getAsBoolean()) {
                    queue(event, more, done);
                } else {
                    done.complete(true);
                }
            }
        });
    }

    private double waited() {
        return (System.nanoTime() - queuedAt) / 1e9;
    }

    private void remember(String what) {
        synchronized (recent) {
            recent.addLast(what);
            if (recent.size() > REMEMBERED) {
                recent.removeFirst();
            }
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
        TOOLKIT.removeHandler(complaints);
        Fx.run(uninstall);
    }
}
