package dtlab.window.shell;

import dtlab.core.player.Document;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Names;
import dtlab.window.game.GameKeys;
import dtlab.window.model.WindowContext;
import dtlab.window.talk.TalkEditor;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.Focus;
import dtlab.window.widgets.Fonts;
import dtlab.window.widgets.Pulse;
import java.util.Objects;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** Lays the views out and connects keys, dropped files and closing. */
public final class MainWindow {
    private static final long SETTLING_NANOS = 5_000_000_000L;

    private final WindowContext context;

    public MainWindow(WindowContext context) {
        this.context = context;
        Theme.choose(context);
        Fonts.load();
        var commands = WindowCommands.of(context);
        var root = new StackPane();
        var presenter = new Presenter(context, commands, root);
        root.getChildren().add(new WindowFrame(context, commands, new Pulse(context)));

        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double share = Math.max(1, Math.min(screen.getWidth() / Zoom.WIDTH, screen.getHeight() / Zoom.HEIGHT) * 2 / 3);
        var scene = new javafx.scene.Scene(
                root,
                Math.min(Math.rint(Zoom.WIDTH * share), screen.getWidth()),
                Math.min(Math.rint(Zoom.HEIGHT * share), screen.getHeight()));
        Zoom.attach(context, scene);
        Focus.follow(scene);
        Theme.apply(context, scene);
        // Both filter every kind of key event, so they run in this order: the game sees a key first.
        GameKeys.attach(context, scene);
        scene.addEventFilter(KeyEvent.ANY, event -> {
            if (event.getEventType() == KeyEvent.KEY_PRESSED) {
                presenter.press(event, Commands.takesTyping(scene.getFocusOwner()));
                commands.press(event, scene.getFocusOwner());
            } else if (event.getEventType() == KeyEvent.KEY_RELEASED) {
                Commands.release(event, scene.getFocusOwner());
            }
        });
        acceptDrops(scene);
        context.files().setTalkEditor(() -> TalkEditor.show(context));

        Stage stage = context.stage();
        stage.setScene(scene);
        context.launch().add(() -> stage.getIcons().setAll(icon(32), icon(128)));

        stage.setOnCloseRequest(event -> {
            if (!context.files().mayQuit()) {
                event.consume();
            }
        });
        stage.addEventHandler(
                WindowEvent.WINDOW_HIDDEN,
                event -> context.session().playback().playing().set(false));
        Document document = context.session().document();
        Observable.watch(
                () -> stage.setTitle((document.dirty().get()
                                        && context.lessonPlayer()
                                                .position()
                                                .get()
                                                .isEmpty()
                                ? "* "
                                : "")
                        + Names.quote(context.words().now(context.lessonPlayer().title())) + " – dtlab"),
                document.experiment(),
                document.dirty(),
                context.lessonPlayer().position(),
                context.words().lang());
    }

    private static Image icon(int size) {
        return new Image(
                Objects.requireNonNull(MainWindow.class.getResourceAsStream("/dtlab/window/icon-" + size + ".png")));
    }

    public void show() {
        Stage stage = context.stage();
        double width = stage.getScene().getWidth();
        double height = stage.getScene().getHeight();
        stage.setMinWidth(900);
        stage.setMinHeight(540);
        stage.show();
        // The frame's size is known only once the window is decorated, and under Openbox JavaFX loses its own
        // meanwhile.
        var settled = new PauseTransition(Duration.millis(250));
        settled.setOnFinished(event -> fitToScreen(stage, width, height));
        settled.play();
        // On a busy machine that loss comes later.
        long shownAt = System.nanoTime();
        stage.widthProperty().addListener((property, was, now) -> {
            if (now.doubleValue() <= stage.getMinWidth() && System.nanoTime() - shownAt < SETTLING_NANOS) {
                settled.playFromStart();
            }
        });
        context.launch().add(() -> {
            Ticker.start(stage, () -> {
                context.recovery().tick();
                context.files().tick();
            });
            context.recovery().findCopy();
        });
        stage.addEventHandler(
                WindowEvent.WINDOW_HIDDEN, event -> context.recovery().close());
        context.focusLanes();
    }

    /** Gives the window's content this size, or as much of it as the screen holds together with the frame. */
    private static void fitToScreen(Stage stage, double width, double height) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        boolean lost = stage.getWidth() <= stage.getMinWidth() && width > stage.getMinWidth();
        boolean over = stage.getWidth() > screen.getWidth() || stage.getHeight() > screen.getHeight();
        if (!stage.isFullScreen() && !stage.isMaximized() && (lost || over)) {
            double outerWidth = Math.min(
                    screen.getWidth(),
                    width + stage.getWidth() - stage.getScene().getWidth());
            double outerHeight = Math.min(
                    screen.getHeight(),
                    height + stage.getHeight() - stage.getScene().getHeight());
            stage.setWidth(outerWidth);
            stage.setHeight(outerHeight);
            stage.setX(screen.getMinX() + (screen.getWidth() - outerWidth) / 2);
            stage.setY(screen.getMinY() + (screen.getHeight() - outerHeight) / 2);
        }
    }

    private void acceptDrops(javafx.scene.Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream()
                    .findFirst()
                    .ifPresent(file -> context.files().open(file.toPath()));
            event.setDropCompleted(event.getDragboard().hasFiles());
        });
    }
}
