package dtlab.window;

import javafx.application.Platform;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;

/** A launch that ends once the window is drawn: for timing the start, training the app's class archive, and CI. */
public final class FirstFrame {
    /** The environment variable that asks for such a launch. */
    public static final String VARIABLE = "DTLAB_FIRST_FRAME";

    /** The line that such a launch prints. */
    public static final String DRAWN = "drawn";

    private FirstFrame() {}

    /** If asked to, prints a line when the stage's first frame has been rendered, and closes the stage. */
    static void watch(Stage stage) {
        if (System.getenv(VARIABLE) == null) {
            return;
        }
        stage.getScene().addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                stage.getScene().removePostLayoutPulseListener(this);
                Platform.runLater(() -> {
                    // A snapshot waits its turn on the render thread, behind the frame.
                    new Rectangle(1, 1).snapshot(null, null);
                    System.out.println(DRAWN);
                    stage.hide();
                });
            }
        });
    }
}
