package dtlab.window;

import dtlab.core.player.Session;
import dtlab.window.model.Faults;
import java.util.function.Consumer;
import java.util.logging.Logger;
import javafx.application.Platform;

/** Meets a fault of our own, on any thread, with one notice, and lets the window go on. */
final class FaultHandler implements Thread.UncaughtExceptionHandler {
    /** JavaFX logs what a binding throws, where it hands all else to the thread. Held so that its filter lives. */
    private static final Logger BINDINGS = Logger.getLogger("javafx.beans");

    private final Session session;
    private final Consumer<Throwable> witness;
    private boolean telling;

    private FaultHandler(Session session, Consumer<Throwable> witness) {
        this.session = session;
        this.witness = witness;
    }

    /** Call this on the JavaFX thread. The witness hears of every fault; the result takes the handler away again. */
    static Runnable install(Session session, Consumer<Throwable> witness) {
        var handler = new FaultHandler(session, witness);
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

    /** The witness of a user's window, which is silent unless asked. */
    static void trace(Throwable fault) {
        if (Boolean.getBoolean("dtlab.trace")) {
            fault.printStackTrace();
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
        witness.accept(fault);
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
