package dtlab.window.model;

import dtlab.core.text.InputError;
import java.util.concurrent.CompletionException;

/** Turns whatever was thrown and not expected into words for the user. */
public final class Faults {
    private Faults() {}

    public static InputError explain(Throwable thrown) {
        Throwable cause =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (cause instanceof InputError refused) {
            return refused;
        }
        return cause instanceof OutOfMemoryError
                ? new InputError("ui.error.memory")
                : new InputError("ui.error.fault", cause.getClass().getSimpleName());
    }
}
