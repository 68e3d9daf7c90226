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
    private static final long SETTLING_NANOS = 5_000_000_000L;

    private final Desk desk;
    private final LanesView lanes;

    public MainWindow(Desk desk) {
        this.desk = desk;
        Theme.choose(desk);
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
                new RecoveryBar(desk),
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
        double share = Math.max(1, Math.min(screen.getWidth() / Zoom.WIDTH, screen.getHeight() / Zoom.HEIGHT) * 2 / 3);
        var scene = new javafx.scene.Scene(
                root,
                Math.min(Math.rint(Zoom.WIDTH * share), screen.getWidth()),
                Math.min(Math.rint(Zoom.HEIGHT * share), screen.getHeight()));
        Zoom.attach(desk, scene);
        Focus.follow(scene);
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
                    Node right = presenting
                            ? null
                            : course.place().get().isEmpty()
                                    ? side
                                    : later.computeIfAbsent("lesson", id -> new LessonPanel(desk, commands));
                    if (!Objects.equals(right, frame.getRight())) {
                        // Tab goes through the parts in the order in which they were added.
                        frame.setBottom(null);
                        frame.setTop(null);
                        frame.setRight(right);
                    }
                    frame.setBottom(presenting ? null : transport);
                    frame.setTop(presenting ? later.computeIfAbsent("band", id -> new PresenterBand(desk)) : top);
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
        Ticker.start(stage, () -> {
            desk.recovery().tick();
            desk.course().tick();
        });
        stage.addEventHandler(
                WindowEvent.WINDOW_HIDDEN, event -> desk.recovery().close());
        desk.recovery().look();
        lanes.requestFocus();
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
