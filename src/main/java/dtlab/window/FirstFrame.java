package dtlab.window;

import dtlab.window.model.LaunchQueue;
import javafx.stage.Stage;

/** A launch that ends once the window is drawn: for timing the start, training the app's class archive, and CI. */
public final class FirstFrame {
    /** The environment variable that asks for such a launch. */
    public static final String VARIABLE = "DTLAB_FIRST_FRAME";

    /** The line that such a launch prints. */
    public static final String DRAWN = "drawn";

    /** The line that follows once every control has been built. */
    public static final String COMPLETE = "complete";

    private FirstFrame() {}

    /** Releases a launch's queue. If asked to, prints the two lines and closes the stage. */
    static void watch(Stage stage, LaunchQueue launch) {
        boolean asked = System.getenv(VARIABLE) != null;
        launch.release(stage.getScene(), () -> {
            if (asked) {
                System.out.println(DRAWN);
                launch.add(() -> {
                    System.out.println(COMPLETE);
                    stage.hide();
                });
            }
        });
    }
}
