package dtlab.web.runtime;

import dtlab.core.experiment.Progress;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.InputError;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** A {@link Job} on the page's one thread. */
final class SlicedJob implements Job {
    private final Value<Double> progress = new Value<>(-1.0);
    private @Nullable Runnable waiting;

    @Override
    public <T> void start(Function<Progress, T> work, Consumer<T> done, Consumer<InputError> failed) {
        waiting = () -> {
            T result;
            try {
                result = work.apply(Progress.NONE);
            } catch (InputError error) {
                failed.accept(error);
                return;
            }
            done.accept(result);
        };
        Window.setTimeout(this::awaitBriefly, 0);
    }

    @Override
    public void awaitBriefly() {
        Runnable work = waiting;
        waiting = null;
        if (work != null) {
            work.run();
        }
    }

    @Override
    public void cancel() {
        waiting = null;
    }

    @Override
    public boolean isBusy() {
        return waiting != null;
    }

    @Override
    public Observable<Double> progress() {
        return progress;
    }
}
