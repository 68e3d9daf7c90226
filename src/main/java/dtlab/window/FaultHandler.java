package dtlab.window;

import dtlab.core.player.Session;
import dtlab.window.model.Faults;
import java.util.function.Consumer;
import java.util.logging.Logger;
import javafx.application.Platform;

/** Reports a bug of our own, on any thread, as one notice, and keeps the window running. */
final class FaultHandler implements Thread.UncaughtExceptionHandler {
    /** JavaFX logs what a binding throws, where it hands all else to the thread. Held so that its filter lives. */
    private static final Logger BINDINGS = Logger.getLogger("javafx.beans");

    private final Session session;
    private final Consumer<Throwable> listener;
    private boolean telling;

    private FaultHandler(Session session, Consumer<Throwable> listener) {
        this.session = session;
        this.listener = listener;
    }

    /** Call this on the JavaFX thread. The listener hears of every fault; the result takes the handler away again. */
    static Runnable install(Session session, Consumer<Throwable> listener) {
        var handler = new FaultHandler(session, listener);
        Thread screen = Thread.currentThread();
        Thread.UncaughtExceptionHandler before = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler(handler);
        screen.setUncaughtExceptionHandler(handler);
        BINDINGS.setFilter(entry -> {
            if (entry.getThrown() != null) {
                handler.uncaughtException(Thread.currentThread(), entry.getThrown());
            }
            return entry.getThrown() == null;
        });
        return () -> {
            Thread.setDefaultUncaughtExceptionHandler(before);
            screen.setUncaughtExceptionHandler(null);
            BINDINGS.setFilter(null);
        };
    }

    /** The listener of a user's window, which is silent unless asked. */
    static void trace(Throwable fault) {
        if (Boolean.getBoolean("dtlab.trace")) {
            fault.printStackTrace();
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
        listener.accept(fault);
        // A fault in showing the notice must not ask for another notice.
        if (!Platform.isFxApplicationThread() || !telling) {
            Platform.runLater(() -> tell(fault));
        }
    }

    private void tell(Throwable fault) {
        telling = true;
        try {
            session.report(Faults.explain(fault));
        } finally {
            telling = false;
        }
    }
}
