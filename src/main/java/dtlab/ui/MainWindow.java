package dtlab.ui;

import dtlab.text.Names;
import dtlab.ui.model.Document;
import dtlab.ui.model.Sweeper;
import java.util.HashMap;
import java.util.Objects;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** Lays the views out and connects keys, dropped files and closing. */
public final class MainWindow {
    private static final double WIDTH = 1280;
    private static final double HEIGHT = 720;

    private final Desk desk;
    private final LanesView lanes;

    public MainWindow(Desk desk) {
        this.desk = desk;
        Fonts.load();
        var commands = new Commands(desk);
        var frame = new BorderPane();
        var root = new StackPane(frame);
        var presenter = new Presenter(desk, commands, root);
        var pulse = new Pulse(desk);
        var sweeper = new Sweeper(desk.session());
        var side = new SidePanel(desk, commands);
        lanes = new LanesView(desk, pulse, commands.get("editCode"));
        side.add("plots", () -> new PlotsPage(desk, pulse, sweeper));
        var centre = new VBox(
                new HintBar(desk, commands),
                lanes,
                new PlotsView(desk, pulse, sweeper),
                new CaptureView(desk, pulse),
                new StepControls(desk, commands));
        centre.setId("centre");
        centre.setMinSize(0, 0);
        VBox.setVgrow(lanes, Priority.ALWAYS);
        frame.setCenter(centre);
        frame.setMinSize(0, 0);
        arrange(frame, commands, side, new TransportBar(desk, commands, pulse));
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        var scene =
                new javafx.scene.Scene(root, Math.min(WIDTH, screen.getWidth()), Math.min(HEIGHT, screen.getHeight()));
        Desk.watch(
                () -> desk.zoom().set(zoomFor(scene.getWidth(), scene.getHeight())),
                scene.widthProperty(),
                scene.heightProperty(),
                desk.course().presenting());
        Theme.apply(desk, scene);
        // Both filter every kind of key event, so they run in this order: the game sees a key first.
        GameKeys.attach(desk, scene);
        scene.addEventFilter(KeyEvent.ANY, event -> {
            if (event.getEventType() == KeyEvent.KEY_PRESSED) {
                presenter.press(event, Commands.takesTyping(scene.getFocusOwner()));
                commands.press(event, scene.getFocusOwner());
            }
        });
        acceptDrops(scene);

        Stage stage = desk.stage();
        stage.setScene(scene);
        stage.getIcons().setAll(icon(32), icon(128));

        stage.setOnCloseRequest(event -> {
            if (!desk.files().mayLeave()) {
                event.consume();
            }
        });
        stage.addEventHandler(
                WindowEvent.WINDOW_HIDDEN,
                event -> desk.session().playback().playing().set(false));
        Document document = desk.session().document();
        Desk.watch(
                () -> stage.setTitle(
                        (document.dirty().get() && desk.course().place().get().isEmpty() ? "* " : "")
                                + Names.quote(desk.words().now(document.get().title())) + " – dtlab"),
                document.experiment(),
                document.dirty(),
                desk.course().place(),
                desk.words().lang());
    }

    private static Image icon(int size) {
        return new Image(Objects.requireNonNull(MainWindow.class.getResourceAsStream("icon-" + size + ".png")));
    }

    /** Around the lanes stand the whole lab, or a lesson in place of its side panel, or only a presenter's words. */
    private void arrange(BorderPane frame, Commands commands, Node side, Node transport) {
        var course = desk.course();
        var top = new TopBar(desk, commands);
        var later = new HashMap<String, Node>();
        Desk.watch(
                () -> {
                    boolean presenting = course.presenting().get();
                    frame.setTop(presenting ? later.computeIfAbsent("band", id -> new PresenterBand(desk)) : top);
                    frame.setRight(
                            presenting
                                    ? null
                                    : course.place().get().isEmpty()
                                            ? side
                                            : later.computeIfAbsent("lesson", id -> new LessonPanel(desk, commands)));
                    frame.setBottom(presenting ? null : transport);
                },
                course.place(),
                course.presenting());
    }

    public void show() {
        Stage stage = desk.stage();
        double width = stage.getScene().getWidth();
        double height = stage.getScene().getHeight();
        stage.setMinWidth(900);
        stage.setMinHeight(540);
        stage.show();
        // Under Openbox, JavaFX loses the size that it asked for while the window is being decorated.
        var settled = new PauseTransition(Duration.millis(250));
        settled.setOnFinished(event -> {
            if (!stage.isFullScreen() && stage.getWidth() <= stage.getMinWidth() && width > stage.getMinWidth()) {
                Rectangle2D screen = Screen.getPrimary().getVisualBounds();
                stage.setWidth(width);
                stage.setHeight(Math.min(
                        screen.getHeight(),
                        height + stage.getHeight() - stage.getScene().getHeight()));
                stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
                stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
            }
        });
        settled.play();
        Ticker.start(stage, desk.course()::tick);
        lanes.requestFocus();
    }

    /** A larger window is seen from further away, so everything grows with it, in steps of an eighth. */
    private double zoomFor(double width, double height) {
        double fit = Math.min(width / WIDTH, height / HEIGHT);
        if (desk.course().presenting().get()) {
            return Desk.PROJECTED_ZOOM * Math.max(0.75, Math.floor(fit * 8 + 0.01) / 8);
        }
        return Math.max(1, Math.floor((1 + (fit - 1) * 0.8) * 8) / 8);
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
                    .ifPresent(file -> desk.files().open(file.toPath()));
            event.setDropCompleted(event.getDragboard().hasFiles());
        });
    }

    /** Shows a node, or takes it out of the layout. */
    static void showIf(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
