package dtlab.window.plots;

import dtlab.core.experiment.run.FrameArithmetic;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Signal;
import dtlab.core.player.Session;
import dtlab.core.scene.Slot;
import dtlab.core.text.Message;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.window.model.FxValues;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Forms;
import dtlab.window.widgets.Pulse;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.logging.Logger;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.ObservableListBase;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The chosen lane's frames, with the arithmetic of the one on screen. Rows are numbers, read only when they are seen. */
public final class FrameTable extends VBox {
    /** While playing, the table moves no faster than it can be read. */
    private static final long FOLLOW_EVERY_NANOS = 200_000_000L;

    private static final double ROW_HEIGHT = 24;

    /** JavaFX complains, to no purpose, when a long table is scrolled to its end. Held so that its filter lives. */
    private static final Logger CONTROLS = Logger.getLogger("javafx.scene.control");

    static {
        CONTROLS.setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("index exceeds maxCellCount"));
    }

    private final WindowContext context;
    private final Session session;
    private final TableView<Integer> table = new TableView<>();
    private final Label arithmetic = new Label();
    private Recording lane;
    private Object shown = List.of();
    private boolean following;
    private long followed;
    private int firstColumn;
    private double scrolledAtHeight;

    /** The numbers from 1 up, which take no memory. */
    private static final class Frames extends ObservableListBase<Integer> {
        private final int count;

        Frames(int count) {
            this.count = count;
        }

        @Override
        public Integer get(int index) {
            return Objects.checkIndex(index, count) + 1;
        }

        @Override
        public int size() {
            return count;
        }

        @Override
        public int indexOf(Object item) {
            return item instanceof Integer frame && frame >= 1 && frame <= count ? frame - 1 : -1;
        }

        @Override
        public boolean contains(Object item) {
            return indexOf(item) >= 0;
        }
    }

    public FrameTable(WindowContext context, Pulse pulse) {
        this.context = context;
        session = context.session();
        lane = session.track().lane();
        getStyleClass().add("form");
        table.setId("frames");
        context.words().name(table, Message.of("plot.page.frames"));
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::scrollSideways);
        table.setItems(new Frames(lane.frames()));
        table.setPlaceholder(context.words().label("plot.table.empty"));
        table.fixedCellSizeProperty().bind(FxValues.property(context.zoom().map(zoom -> zoom * ROW_HEIGHT)));
        table.setPrefHeight(140);
        column(Message.of("plot.table.frame"), 62, frame -> frame, 0);
        column(Text.of("dt (ms)"), 62, frame -> lane.timing().dt(frame) * 1000, 2);
        column(Message.of("plot.table.steps"), 46, frame -> lane.timing().steps(frame), 0);
        column(Message.of("plot.table.game"), 70, frame -> lane.gameTime(frame), 3);
        column(Message.of("plot.table.real"), 70, frame -> lane.timing().end(frame), 3);
        column(Message.of("plot.table.raw"), 96, frame -> lane.timing().rawDt(frame) * 1000, 2);
        column(Text.of("alpha"), 56, frame -> lane.timing().alpha(frame), 3);
        for (Signal signal : Signal.ALL.subList(0, Slot.FIRST_OWN)) {
            column(
                    Text.of(signal.name() + " (" + signal.unit() + ")"),
                    80,
                    frame -> signal.value().at(lane, frame),
                    2);
        }
        table.getSelectionModel().selectedIndexProperty().addListener((property, was, row) -> {
            if (!following && row.intValue() >= 0) {
                session.playback().playing().set(false);
                session.playback().seek(lane.timing().end(row.intValue() + 1));
            }
        });
        arithmetic.setId("arithmetic");
        arithmetic.setWrapText(true);
        arithmetic.setMinHeight(USE_PREF_SIZE);
        VBox.setVgrow(table, Priority.ALWAYS);
        // Room is kept for the usual lines, so that the table stays still, and more is taken for a long sum.
        var room = new Region();
        room.getStyleClass().add("arithmetic-room");
        var sums = new StackPane(room, arithmetic);
        sums.setAlignment(Pos.TOP_LEFT);
        getChildren().addAll(Forms.laneChooser(context), table, sums);
        pulse.paints(this, this::follow);
        pulse.wakeOn(FxValues.of(sceneProperty()), FxValues.of(table.heightProperty()));
    }

    /** A table that chooses whole rows has no keys of its own to reach the columns out of sight. */
    private void scrollSideways(KeyEvent event) {
        if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
            event.consume();
            int by = event.getCode() == KeyCode.LEFT ? -1 : 1;
            firstColumn = Math.max(0, Math.min(table.getColumns().size() - 1, firstColumn + by));
            table.scrollToColumnIndex(firstColumn);
        }
    }

    private void column(Text heading, double width, IntToDoubleFunction value, int decimals) {
        var column = new TableColumn<Integer, String>();
        column.textProperty().bind(context.words().of(heading));
        column.setSortable(false);
        column.prefWidthProperty().bind(FxValues.property(context.zoom().map(zoom -> zoom * (width + 0.5))));
        column.setCellValueFactory(cell -> {
            double number = cell.getValue() > lane.frames() ? Double.NaN : value.applyAsDouble(cell.getValue());
            return new ReadOnlyStringWrapper(Double.isNaN(number) ? "–" : Numbers.fixed(number, decimals));
        });
        table.getColumns().add(column);
    }

    private boolean follow() {
        boolean playing = session.playback().playing().get();
        if (getScene() == null || !isVisible() || (playing && System.nanoTime() - followed < FOLLOW_EVERY_NANOS)) {
            return false;
        }
        Recording newest = session.track().lane();
        int frame = newest.frameAt(session.playback().now());
        Object wanted = List.of(newest, frame, context.drawStyle(), table.getHeight());
        if (wanted.equals(shown)) {
            return false;
        }
        shown = wanted;
        followed = System.nanoTime();
        following = true;
        if (!newest.equals(lane) || table.getItems().size() != newest.frames()) {
            lane = newest;
            table.getSelectionModel().clearSelection();
            table.setItems(new Frames(lane.frames()));
            table.refresh();
        }
        // A row that the user chose is in view already, and must not move from under the pointer.
        if (table.getSelectionModel().getSelectedIndex() != frame - 1 || table.getHeight() != scrolledAtHeight) {
            scrolledAtHeight = table.getHeight();
            table.getSelectionModel().clearAndSelect(frame - 1);
            table.scrollTo(Math.max(0, frame - 2));
        }
        following = false;
        arithmetic.setText(context.words()
                .now(frame == 0 ? Message.of("plot.table.start") : Text.join("\n", FrameArithmetic.of(lane, frame))));
        return false;
    }
}
