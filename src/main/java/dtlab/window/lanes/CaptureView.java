package dtlab.window.lanes;

import dtlab.core.draw.plot.FrameGraphPainter;
import dtlab.core.draw.plot.PlotDescriptions;
import dtlab.core.lesson.StepControl;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.time.FrameList;
import dtlab.io.capture.FrameStats;
import dtlab.window.model.CaptureModel;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasPane;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.LazyMenu;
import dtlab.window.widgets.Nodes;
import dtlab.window.widgets.Pulse;
import dtlab.window.widgets.RangeBar;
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
public final class CaptureView extends HBox {
    private final WindowContext context;
    private final CaptureModel model;
    private boolean refreshing;

    public CaptureView(WindowContext context, Pulse pulse) {
        this.context = context;
        model = context.files().captures();
        setId("capture");
        Observable.watch(
                () -> {
                    boolean shown = model.view().get().isPresent()
                            && !context.session().screen().running().get()
                            && isWanted();
                    if (shown && getChildren().isEmpty()) {
                        getChildren().addAll(graph(pulse), figures());
                    }
                    Nodes.showIf(this, shown);
                },
                model.view(),
                context.lessonPlayer().position(),
                context.lessonPlayer().presenting(),
                context.session().screen().running());
    }

    /** In a lesson, only where the step is about a capture: the graph could give an answer away. */
    private boolean isWanted() {
        return context.lessonPlayer()
                .position()
                .get()
                .map(at -> !context.lessonPlayer().isAsking()
                        && at.setup()
                                .filter(it -> it.has(StepControl.CAPTURE)
                                        || it.has(StepControl.SCREEN)
                                        || !context.lessonPlayer().presenting().get())
                                .isPresent())
                .orElse(true);
    }

    private Region graph(Pulse pulse) {
        var picture = new CanvasPane(context);
        VBox.setVgrow(picture, Priority.ALWAYS);
        pulse.wakeOn(model.view());
        picture.setId("capture-graph");
        picture.setFocusTraversable(true);
        picture.getStyleClass().add("graph");
        Observable.watch(
                () -> model.view()
                        .get()
                        .ifPresent(view -> picture.describe(
                                () -> PlotDescriptions.frames(view.whole(), view.from(), view.to(), view.worst()))),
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
        context.words().explain(range.low, Message.of("ui.capture.from"));
        context.words().explain(range.high, Message.of("ui.capture.to"));
        Observable.watch(
                () -> VBox.setMargin(
                        range,
                        new Insets(
                                0,
                                0,
                                0,
                                (FrameGraphPainter.GUTTER - 8) * context.zoom().get())),
                context.zoom());
        Observable.watch(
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
        Localizer words = context.words();
        var process = new LazyMenu(() -> LazyMenu.numbered(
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
        Observable.watch(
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
                    Nodes.showIf(process, view.processes().size() > 1);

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
