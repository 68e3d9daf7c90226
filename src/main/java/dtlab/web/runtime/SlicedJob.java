package dtlab.web.runtime;

import dtlab.core.experiment.Progress;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.InputError;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/** A {@link Job} whose work is a {@link Coroutine}. Work that is cancelled or replaced is never resumed. */
final class SlicedJob implements Job {
    /** Half a frame at 60 fps, which leaves the other half for painting. */
    private static final double SLICE_MILLIS = 8;

    private final SlicedScheduler scheduler;
    private final Value<Double> progress = new Value<>(-1.0);
    private @Nullable Attempt<?> current;

    SlicedJob(SlicedScheduler scheduler) {
        this.scheduler = scheduler;
    }

    @Override
    public <T> void start(Function<Progress, T> work, Consumer<T> done, Consumer<InputError> failed) {
        current = new Attempt<>(work, done, failed);
        scheduler.enqueue(this);
    }

    @Override
    public void awaitBriefly() {
        takeTurn();
    }

    /** Works for one slice. Listeners and callbacks are called here, outside the coroutine, so they never pause. */
    void takeTurn() {
        Attempt<?> attempt = current;
        if (attempt == null) {
            return;
        }
        attempt.coroutine.runFor(SLICE_MILLIS);
        Runnable outcome = attempt.outcome;
        if (outcome != null) {
            cancel();
            outcome.run();
        } else {
            scheduler.enqueue(this);
            if (Performance.now() - attempt.started > QUIET_MILLIS) {
                progress.set(attempt.share);
            }
        }
    }

    @Override
    public void cancel() {
        current = null;
        progress.set(-1.0);
    }

    @Override
    public boolean isBusy() {
        return current != null;
    }

    @Override
    public Observable<Double> progress() {
        return progress;
    }

    /** One piece of work, from its start to its outcome. */
    private static final class Attempt<T> implements Progress {
        private final double started = Performance.now();
        private final Coroutine coroutine;
        private double share;
        private @Nullable Runnable outcome;

        Attempt(Function<Progress, T> work, Consumer<T> done, Consumer<InputError> failed) {
            coroutine = new Coroutine(() -> {
                try {
                    T result = work.apply(this);
                    outcome = () -> done.accept(result);
                } catch (RuntimeException | Error thrown) {
                    InputError error = PageFaults.explain(thrown);
                    outcome = () -> failed.accept(error);
                }
            });
        }

        @Override
        public void report(double now) {
            share = now;
            Coroutine.giveWay();
        }
    }
}
