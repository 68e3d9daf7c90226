package dtlab.window.shell;

import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Runs a task once a second while the window is open. Unlike an animation, it causes no pulses in between. */
final class Ticker {
    private Ticker() {}

    static void start(Stage stage, Runnable task) {
        var timer = new java.util.Timer("dtlab-ticker", true);
        timer.schedule(
                new java.util.TimerTask() {
                    @Override
                    public void run() {
                        Platform.runLater(task);
                    }
                },
                1000,
                1000);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> timer.cancel());
    }
}
