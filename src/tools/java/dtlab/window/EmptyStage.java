package dtlab.window;

import dtlab.window.model.LaunchQueue;
import javafx.application.Platform;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** The least that a JavaFX program can do, at the size of dtlab's window: what a launch is measured against. */
public final class EmptyStage {
    private EmptyStage() {}

    public static void main(String[] args) {
        Platform.startup(() -> {
            var stage = new Stage();
            stage.setScene(new javafx.scene.Scene(new StackPane(), 1280, 720));
            stage.show();
            var launch = new LaunchQueue();
            launch.hold();
            FirstFrame.watch(stage, launch);
        });
    }
}
