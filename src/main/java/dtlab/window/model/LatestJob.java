package dtlab.window.model;

import dtlab.core.experiment.Progress;
import dtlab.core.player.Faults;
import dtlab.core.text.InputError;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;

/** Runs one job at a time off the screen's thread. A new job cancels the one before it: the latest request wins. */
public final class LatestJob {
    /** Jobs shorter than this show no progress, so that nothing flickers. */
    private static final long QUIET_NANOS = 150_000_000L;

    private static final long REPORT_EVERY_NANOS = 50_000_000L;

    private final Threads threads;
    private final AtomicLong latest = new AtomicLong();
    private final Object oneAtATime = new Object();
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper(-1);
    private boolean busy;

    public LatestJob(Threads threads) {
        this.threads = threads;
    }

    /** One of the two callbacks runs on the screen's thread, unless the job is cancelled or replaced first. */
    public <T> void start(Function<Progress, T> work, Consumer<T> done, Consumer<InputError> failed) {
        long ticket = latest.incrementAndGet();
        busy = true;
        threads.worker().execute(() -> {
            synchronized (oneAtATime) {
                attempt(ticket, work, done, failed);
            }
        });
    }

    private <T> void attempt(long ticket, Function<Progress, T> work, Consumer<T> done, Consumer<InputError> failed) {
        long[] nextReport = {System.nanoTime() + QUIET_NANOS};
        Progress watcher = share -> {
            if (latest.get() != ticket) {
                throw new CancellationException();
            }
            if (System.nanoTime() - nextReport[0] > 0) {
                nextReport[0] = System.nanoTime() + REPORT_EVERY_NANOS;
                ifLatest(ticket, () -> progress.set(share));
            }
        };
        try {
            watcher.report(0);
            T result = work.apply(watcher);
            finish(ticket, () -> done.accept(result));
        } catch (CancellationException replaced) {
            // The job that replaced this one reports instead.
        } catch (InputError error) {
            finish(ticket, () -> failed.accept(error));
        } catch (OutOfMemoryError error) {
            finish(ticket, () -> failed.accept(Faults.explain(error)));
        } catch (RuntimeException | Error fault) {
            // A fault of our own ends the job like any failure, and then goes on to the thread's handler.
            finish(ticket, () -> failed.accept(Faults.explain(fault)));
            throw fault;
        }
    }

    private void finish(long ticket, Runnable callback) {
        ifLatest(ticket, () -> {
            busy = false;
            progress.set(-1);
            callback.run();
        });
    }

    private void ifLatest(long ticket, Runnable action) {
        threads.screen().execute(() -> {
            if (latest.get() == ticket) {
                action.run();
            }
        });
    }

    public void cancel() {
        latest.incrementAndGet();
        busy = false;
        progress.set(-1);
    }

    public boolean isBusy() {
        return busy;
    }

    /** From 0 to 1 while a long job runs, and -1 otherwise. */
    public ReadOnlyDoubleProperty progress() {
        return progress.getReadOnlyProperty();
    }
}
