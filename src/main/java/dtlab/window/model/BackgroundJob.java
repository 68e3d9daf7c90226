package dtlab.window.model;

import dtlab.core.experiment.Progress;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.InputError;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;

/** A {@link Job} that works off the screen's thread. */
final class BackgroundJob implements Job {
    private static final long QUIET_NANOS = QUIET_MILLIS * 1_000_000L;

    private static final long REPORT_EVERY_NANOS = 50_000_000L;

    /** Half a pulse: longer would delay the frame that the result is wanted for. */
    private static final long BRIEF_MILLIS = 8;

    private final Threads threads;
    private final AtomicLong latest = new AtomicLong();
    private final Object oneAtATime = new Object();
    private final Value<Double> progress = new Value<>(-1.0);
    private boolean busy;

    /** Delivers the outcome of the latest work, once that has ended. */
    private CompletableFuture<Runnable> outcome = new CompletableFuture<>();

    BackgroundJob(Threads threads) {
        this.threads = threads;
    }

    @Override
    public <T> void start(Function<Progress, T> work, Consumer<T> done, Consumer<InputError> failed) {
        long ticket = latest.incrementAndGet();
        busy = true;
        var ended = new CompletableFuture<Runnable>();
        outcome = ended;
        threads.worker().execute(() -> {
            synchronized (oneAtATime) {
                attempt(ticket, ended, work, done, failed);
            }
        });
    }

    private <T> void attempt(
            long ticket,
            CompletableFuture<Runnable> ended,
            Function<Progress, T> work,
            Consumer<T> done,
            Consumer<InputError> failed) {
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
            finish(ticket, ended, () -> done.accept(result));
        } catch (CancellationException replaced) {
            // The job that replaced this one reports instead.
        } catch (InputError error) {
            finish(ticket, ended, () -> failed.accept(error));
        } catch (OutOfMemoryError error) {
            finish(ticket, ended, () -> failed.accept(Faults.explain(error)));
        } catch (RuntimeException | Error fault) {
            // A fault of our own ends the job like any failure, and then goes on to the thread's handler.
            finish(ticket, ended, () -> failed.accept(Faults.explain(fault)));
            throw fault;
        }
    }

    private void finish(long ticket, CompletableFuture<Runnable> ended, Runnable callback) {
        Runnable deliver = () -> {
            if (busy && latest.get() == ticket) {
                busy = false;
                progress.set(-1.0);
                callback.run();
            }
        };
        ended.complete(deliver);
        threads.screen().execute(deliver);
    }

    @Override
    public void awaitBriefly() {
        try {
            outcome.get(busy ? BRIEF_MILLIS : 0, TimeUnit.MILLISECONDS).run();
        } catch (TimeoutException | ExecutionException slow) {
            // The outcome arrives by itself, later.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void ifLatest(long ticket, Runnable action) {
        threads.screen().execute(() -> {
            if (busy && latest.get() == ticket) {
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
