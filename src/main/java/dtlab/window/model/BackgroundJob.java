package dtlab.window.model;

import dtlab.core.experiment.Progress;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.InputError;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;

/** A {@link Job} that works off the screen's thread. */
final class BackgroundJob implements Job {
    /** Jobs shorter than this show no progress, so that nothing flickers. */
    private static final long QUIET_NANOS = 150_000_000L;

    private static final long REPORT_EVERY_NANOS = 50_000_000L;

    private final Threads threads;
    private final AtomicLong latest = new AtomicLong();
    private final Object oneAtATime = new Object();
    private final Value<Double> progress = new Value<>(-1.0);
    private boolean busy;

    BackgroundJob(Threads threads) {
        this.threads = threads;
    }

    @Override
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
            progress.set(-1.0);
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

    @Override
    public void cancel() {
        latest.incrementAndGet();
        busy = false;
        progress.set(-1.0);
    }

    @Override
    public boolean isBusy() {
        return busy;
    }

    @Override
    public Observable<Double> progress() {
        return progress;
    }
}
