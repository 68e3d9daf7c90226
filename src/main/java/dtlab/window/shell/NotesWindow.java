package dtlab.window.shell;

import dtlab.core.player.state.Observable;
import dtlab.window.lesson.NotesView;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Commands;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The lecturer's second window. It has no owner, because an owned window would stay on top of the slides. */
final class NotesWindow {
    private static final double WIDTH = 760;
    private static final double HEIGHT = 560;

    private final Stage main;
    private final Stage stage = new Stage();

    /** {@code keys} gets the keys that are pressed in it. */
    NotesWindow(WindowContext context, Commands commands, Consumer<KeyEvent> keys) {
        main = context.stage();
        var view = new NotesView(context, commands);
        var scene = new javafx.scene.Scene(view, WIDTH, HEIGHT);
        Bindings.bindContent(scene.getStylesheets(), main.getScene().getStylesheets());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, keys::accept);
        stage.setScene(scene);
        stage.getIcons().setAll(main.getIcons());
        Observable.watch(
                () -> stage.setTitle(context.words().now("talk.notes.title")),
                context.words().lang());
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> view.tick());
        Ticker.start(main, () -> {
            if (stage.isShowing()) {
                view.tick();
            }
        });
        main.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> stage.hide());
    }

    boolean isShowing() {
        return stage.isShowing();
    }

    void show() {
        Rectangle2D room = Screens.forNotes(Screens.now(), Screens.boundsOf(main));
        double width = Math.min(room.getWidth(), Math.max(WIDTH, room.getWidth() * 0.6));
        double height = Math.min(room.getHeight(), Math.max(HEIGHT, room.getHeight() * 0.7));
        stage.setX(room.getMinX() + (room.getWidth() - width) / 2);
        stage.setY(room.getMinY() + (room.getHeight() - height) / 2);
        stage.setWidth(width);
        stage.setHeight(height);
        stage.show();
    }

    void hide() {
        stage.hide();
    }
}
