package dtlab.window.shell;

import dtlab.core.player.Document;
import dtlab.core.player.SweepRunner;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Names;
import dtlab.window.lanes.CaptureView;
import dtlab.window.lanes.LanesView;
import dtlab.window.lanes.TransportBar;
import dtlab.window.lesson.LessonPanel;
import dtlab.window.lesson.PresenterBand;
import dtlab.window.lesson.StepControls;
import dtlab.window.model.WindowContext;
import dtlab.window.plots.PlotsPage;
import dtlab.window.plots.PlotsView;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.Focus;
import dtlab.window.widgets.Fonts;
import dtlab.window.widgets.Pulse;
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

    private final WindowContext context;
    private final LanesView lanes;

    public MainWindow(WindowContext context) {
        this.context = context;
        Theme.choose(context);
        Fonts.load();
        var commands = WindowCommands.of(context);
        var frame = new BorderPane();
        var root = new StackPane(frame);
        var presenter = new Presenter(context, commands, root);
        var pulse = new Pulse(context);
        var sweeper = new SweepRunner(context.session());
        var side = new SidePanel(context, commands);
        lanes = new LanesView(context, pulse, commands.get("editCode"));
        side.add("plots", () -> new PlotsPage(context, pulse, sweeper));
        var centre = new VBox(
                new RecoveryBar(context),
                new HintBar(context, commands),
                lanes,
                new PlotsView(context, pulse, sweeper),
                new CaptureView(context, pulse),
                new StepControls(context, commands));
        centre.setId("centre");
        centre.setMinSize(0, 0);
        VBox.setVgrow(lanes, Priority.ALWAYS);
        frame.setCenter(centre);
        frame.setMinSize(0, 0);
        arrange(frame, commands, side, new TransportBar(context, commands, pulse));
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
            }
        });
        acceptDrops(scene);

        Stage stage = context.stage();
        stage.setScene(scene);
        stage.getIcons().setAll(icon(32), icon(128));

        stage.setOnCloseRequest(event -> {
            if (!context.files().mayLeave()) {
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
                        + Names.quote(context.words().now(document.get().title())) + " – dtlab"),
                document.experiment(),
                document.dirty(),
                context.lessonPlayer().position(),
                context.words().lang());
    }

    private static Image icon(int size) {
        return new Image(
                Objects.requireNonNull(MainWindow.class.getResourceAsStream("/dtlab/window/icon-" + size + ".png")));
    }

    /** Around the lanes stand the whole lab, or a lesson in place of its side panel, or only a presenter's words. */
    private void arrange(BorderPane frame, Commands commands, Node side, Node transport) {
        var lessonPlayer = context.lessonPlayer();
        var top = new TopBar(context, commands);
        var later = new HashMap<String, Node>();
        Observable.watch(
                () -> {
                    boolean presenting = lessonPlayer.presenting().get();
                    Node right = presenting
                            ? null
                            : lessonPlayer.position().get().isEmpty()
                                    ? side
                                    : later.computeIfAbsent("lesson", id -> new LessonPanel(context, commands));
                    if (!Objects.equals(right, frame.getRight())) {
                        // Tab goes through the parts in the order in which they were added.
                        frame.setBottom(null);
                        frame.setTop(null);
                        frame.setRight(right);
                    }
                    frame.setBottom(presenting ? null : transport);
                    frame.setTop(presenting ? later.computeIfAbsent("band", id -> new PresenterBand(context)) : top);
                },
                lessonPlayer.position(),
                lessonPlayer.presenting());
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
        Ticker.start(stage, () -> {
            context.recovery().tick();
            context.files().tick();
        });
        stage.addEventHandler(
                WindowEvent.WINDOW_HIDDEN, event -> context.recovery().close());
        context.recovery().findCopy();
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
                    .ifPresent(file -> context.files().open(file.toPath()));
            event.setDropCompleted(event.getDragboard().hasFiles());
        });
    }
}
