package dtlab.core.player.state;

import dtlab.core.experiment.Progress;
import dtlab.core.text.InputError;
import java.util.function.Consumer;
import java.util.function.Function;

/** Does slow work, one piece at a time. Starting a piece cancels the one before it: the latest request wins. */
public interface Job {
    /** Work shorter than this shows no progress, so that nothing flickers. */
    int QUIET_MILLIS = 150;

    /** One of the two callbacks runs on the front end's thread, unless the work is cancelled or replaced first. */
    <T> void start(Function<Progress, T> work, Consumer<T> done, Consumer<InputError> failed);

    /** Waits a moment for work that is usually quick, so that its result can be shown in the very next frame. */
    default void awaitBriefly() {}

    void cancel();

    boolean isBusy();

    /** From 0 to 1 while long work runs, and -1 otherwise. */
    Observable<Double> progress();
}
