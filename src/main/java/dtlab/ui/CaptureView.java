package dtlab.ui;

import dtlab.capture.FrameStats;
import dtlab.draw.Descriptions;
import dtlab.draw.FrameGraphPainter;
import dtlab.lesson.Control;
import dtlab.text.Message;
import dtlab.text.Names;
import dtlab.text.Numbers;
import dtlab.time.FrameList;
import dtlab.ui.model.RealFrames;
import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The strip under the lanes for measured frames: their graph, a range to run, and their figures. Built at first need. */
final class CaptureView extends HBox {
    private final Desk desk;
    private final RealFrames model;
    private boolean refreshing;

    CaptureView(Desk desk, Pulse pulse) {
        this.desk = desk;
        model = desk.files().realFrames();
        setId("capture");
        Desk.watch(
                () -> {
                    boolean shown = model.view().get().isPresent()
                            && !desk.session().screen().running().get()
                            && isWanted();
                    if (shown && getChildren().isEmpty()) {
                        getChildren().addAll(graph(pulse), figures());
                    }
                    MainWindow.showIf(this, shown);
                },
                model.view(),
                desk.course().place(),
                desk.course().presenting(),
                desk.session().screen().running());
    }

    /** In a lesson, only where the step is about a capture: the graph could give an answer away. */
    private boolean isWanted() {
        return desk.course()
                .place()
                .get()
                .map(at -> !desk.course().isAsking()
                        && at.staging()
                                .filter(it -> it.has(Control.CAPTURE)
                                        || it.has(Control.SCREEN)
                                        || !desk.course().presenting().get())
                                .isPresent())
                .orElse(true);
    }

    private Region graph(Pulse pulse) {
        var picture = new Picture(desk);
        VBox.setVgrow(picture, Priority.ALWAYS);
        pulse.wakeOn(model.view());
        picture.setId("capture-graph");
        picture.setFocusTraversable(true);
        picture.getStyleClass().add("graph");
        Desk.watch(
                () -> model.view()
                        .get()
                        .ifPresent(view -> picture.describe(
                                () -> Descriptions.frames(view.whole(), view.from(), view.to(), view.worst()))),
                model.view());
        pulse.paints(picture, () -> {
            model.view()
                    .get()
                    .ifPresent(view -> picture.show(
                            view,
                            (pen, box) -> FrameGraphPainter.paint(
                                    pen, view.whole(), view.from(), view.to(), view.worst(), box)));
            return false;
        });
        var range = new RangeBar();
        range.setId("capture-range");
        desk.words().explain(range.low, Message.of("ui.capture.from"));
        desk.words().explain(range.high, Message.of("ui.capture.to"));
        Desk.watch(
                () -> VBox.setMargin(
                        range,
                        new Insets(
                                0,
                                0,
                                0,
                                (FrameGraphPainter.GUTTER - 8) * desk.zoom().get())),
                desk.zoom());
        Desk.watch(
                () -> model.view().get().ifPresent(view -> {
                    FrameList whole = view.whole();
                    // An end that is within the right frame stays, or a key could never get it across a long one.
                    boolean matches = whole.indexAt(range.low.getValue() * whole.total()) == view.from()
                            && whole.indexAt(range.high.getValue() * whole.total()) + 1 == view.to();
                    if (!matches && !range.low.isValueChanging() && !range.high.isValueChanging()) {
                        refreshing = true;
                        range.low.setValue(whole.startOf(view.from()) / whole.total());
                        range.high.setValue(whole.startOf(view.to()) / whole.total());
                        refreshing = false;
                    }
                }),
                model.view());
        for (DoubleProperty end : List.of(range.low.valueProperty(), range.high.valueProperty())) {
            end.addListener(changed -> model.view()
                    .get()
                    .filter(view -> !refreshing)
                    .map(view -> view.whole().total())
                    .ifPresent(
                            total -> model.chooseRange(range.low.getValue() * total, range.high.getValue() * total)));
        }
        var column = new VBox(picture, range);
        HBox.setHgrow(column, Priority.ALWAYS);
        return column;
    }

    private Region figures() {
        Words words = desk.words();
        var process = new FreshMenu(() -> FreshMenu.numbered(
                model.view().get().stream()
                        .flatMap(view -> view.processes().stream())
                        .limit(40)
                        .map(series -> Names.quote(series.label()))
                        .toList(),
                model::chooseProcess));
        process.setId("capture-process");

        words.explain(process, Message.of("ui.capture.process"));
        var span = new Label();
        span.getStyleClass().add("muted");
        var stats = new Label();
        stats.setId("capture-stats");
        stats.getStyleClass().add("heading");
        Desk.watch(
                () -> model.view().get().ifPresent(view -> {
                    FrameStats figures = view.stats();
                    double start = view.whole().startOf(view.from());
                    span.setText(words.now(
                            "ui.capture.span",
                            figures.frames(),
                            Numbers.rounded(start, 1),
                            Numbers.rounded(start + figures.total(), 1)));
                    stats.setText(words.now(
                            "ui.capture.stats",
                            Numbers.span(figures.mean()),
                            Numbers.significant(1 / figures.mean(), 3),
                            Numbers.significant(figures.onePercentLowFps(), 3),
                            Numbers.span(figures.worst())));
                    MainWindow.showIf(process, view.processes().size() > 1);

                    process.setText(
                            view.processes().isEmpty()
                                    ? ""
                                    : Names.quote(
                                            view.processes().get(view.process()).label()));
                }),
                model.view(),
                words.lang());
        var buttons =
                new HBox(Command.of("worst", Feather.ACTIVITY, model::showWorst).button(words), process);
        buttons.getStyleClass().add("row");
        var column = new VBox(span, stats, buttons);
        column.getStyleClass().add("figures");
        return column;
    }
}
