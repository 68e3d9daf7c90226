package dtlab.window.export;

import dtlab.core.draw.Part;
import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.FigureStyle;
import dtlab.core.draw.figure.Preset;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Layout;
import dtlab.core.experiment.ViewKind;
import dtlab.core.experiment.run.Signal;
import dtlab.core.player.Notice;
import dtlab.core.player.Playback;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.core.text.Text;
import dtlab.export.FileKind;
import dtlab.window.model.FxValues;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasSurface;
import dtlab.window.widgets.Dialogs;
import dtlab.window.widgets.Forms;
import dtlab.window.widgets.Nodes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.collections.ObservableList;
import javafx.event.ActionEvent;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** Chooses a figure's options beside a live preview, and writes it or copies it. */
public final class ExportDialog {
    /** The clipboard gets a picture of this many pixels for each drawing unit. */
    private static final double COPY_SCALE = 2;

    private final WindowContext context;
    private final Localizer words;
    private final ExportModel model;

    private ExportDialog(WindowContext context) {
        this.context = context;
        words = context.words();
        context.session().stopLive();
        model = new ExportModel(context.session(), context.preferences().lang().get());
    }

    public static void show(WindowContext context) {
        new ExportDialog(context).open();
        context.session().playback().playing().set(false);
    }

    private void open() {
        var options = new ScrollPane(form());
        options.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        options.setFitToWidth(true);
        options.setId("export-options");
        var content = new BorderPane(new BorderPane(preview(), null, null, status(), null), null, options, null, null);
        content.setId("export-dialog");
        content.setPrefSize(
                context.stage().getScene().getWidth() * 0.86,
                context.stage().getScene().getHeight() * 0.78);
        var copy = new ButtonType(words.now("figure.copy"), ButtonBar.ButtonData.LEFT);
        var save = new ButtonType(words.now("ui.do.export"), ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = Dialogs.dialog(context.stage(), words, "figure.dialog");
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane()
                .getButtonTypes()
                .addAll(copy, save, new ButtonType(words.now("ui.close"), ButtonBar.ButtonData.CANCEL_CLOSE));
        wire(
                dialog.getDialogPane().lookupButton(copy),
                "export-copy",
                model.figure().isNotEqualTo(Optional.empty()),
                this::copy);
        wire(
                dialog.getDialogPane().lookupButton(save),
                "export-save",
                model.possible(),
                () -> context.prompts()
                        .askSave(context.files().suggestedName(model.kind.get().extension()))
                        .ifPresent(model::export));
        dialog.setOnHidden(event -> model.cancel());
        dialog.show();
    }

    /** Makes a dialog's button act without closing it. */
    private void wire(Node button, String id, BooleanExpression enabled, Runnable action) {
        button.setId(id);
        button.disableProperty().bind(enabled.not().or(model.exporting()));
        button.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            action.run();
        });
    }

    private Region preview() {
        var canvas = new Canvas();
        canvas.setManaged(false);
        var pane = new Pane(canvas);
        pane.setId("export-preview");
        pane.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        words.name(pane, Message.of("figure.preview"));
        pane.setMinSize(0, 0);
        Observable.watch(
                () -> {
                    canvas.setVisible(model.figure().get().isPresent());
                    model.figure().get().map(Figure::still).ifPresent(drawing -> {
                        paint(
                                canvas,
                                drawing,
                                Math.max(
                                        0.01,
                                        Math.min(
                                                pane.getWidth() / drawing.width(),
                                                pane.getHeight() / drawing.height())));
                        canvas.relocate(
                                Math.rint((pane.getWidth() - canvas.getWidth()) / 2),
                                Math.rint((pane.getHeight() - canvas.getHeight()) / 2));
                    });
                },
                FxValues.of(model.figure()),
                FxValues.of(pane.widthProperty()),
                FxValues.of(pane.heightProperty()));
        return pane;
    }

    private static void paint(Canvas canvas, Drawing drawing, double scale) {
        canvas.setWidth(Math.floor(drawing.width() * scale));
        canvas.setHeight(Math.floor(drawing.height() * scale));
        canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        drawing.painter().accept(new CanvasSurface(canvas.getGraphicsContext2D(), scale));
    }

    private void copy() {
        model.figure().get().map(Figure::still).ifPresent(drawing -> {
            var canvas = new Canvas();
            paint(canvas, drawing, COPY_SCALE);
            var parameters = new SnapshotParameters();
            parameters.setFill(Color.TRANSPARENT);
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, canvas.snapshot(parameters, null)));
            model.notice().set(new Notice(Message.of("figure.copied"), false));
        });
    }

    private Region form() {
        var width = new TextField();
        width.setId("export-width");
        width.promptTextProperty().bind(words.of("figure.auto"));
        width.textProperty().bindBidirectional(model.width);
        Experiment experiment = model.experiment();
        var plots = new LinkedHashMap<String, Text>();
        Stream.concat(Signal.names(experiment).stream(), experiment.presentation().plots().stream())
                .forEach(name -> plots.put(name, Signal.of(name, experiment).title()));
        if (!experiment.presentation().sweep().isEmpty()) {
            plots.put(ExportModel.SWEEP, Message.of("figure.sweep"));
        }
        var lanes = new LinkedHashMap<String, Text>();
        experiment.lanes().forEach(lane -> lanes.put(lane.id(), lane.title()));
        HBox stalls = choice(
                "stalls",
                List.of(FigureOptions.Stalls.values()),
                mode -> Message.of("figure.stalls." + Names.of(mode)),
                model.stalls);
        HBox from = time("from", model.from);
        HBox speed = choice("speed", Playback.SPEEDS, Playback::name, model.speed);
        HBox preset = choice(
                "preset",
                List.of(Preset.values()),
                size -> Message.of("figure.preset." + Names.of(size)),
                model.preset);
        HBox pixels = row("width", width);
        HBox style = choice(
                "style",
                List.of(FigureStyle.values()),
                colours -> Message.of("figure.style." + Names.of(colours)),
                model.style);
        HBox lang =
                choice("lang", List.of(Lang.values()), each -> Message.of("figure.lang." + each.code()), model.lang);
        HBox plotted = ticks("plots", plots, model.plots);
        HBox to = time("to", model.to);
        HBox sliders = ticks("sliders", titled(SliderSetting.values(), SliderSetting::title), model.sliders);
        HBox readers = ticks(
                "readers",
                titled(ExportModel.ReadersChoice.values(), choice -> Message.of("figure.option." + Names.of(choice))),
                model.readers);
        Runnable showRows = () -> {
            boolean page = model.kind.get() == FileKind.HTML;
            List.of(from, speed, stalls)
                    .forEach(row -> Nodes.showIf(row, model.kind.get().moves()));
            List.of(preset, pixels, plotted, to).forEach(row -> Nodes.showIf(row, !page));
            List.of(sliders, readers).forEach(row -> Nodes.showIf(row, page));
            Nodes.showIf(style, !page || !model.readers.contains(ExportModel.ReadersChoice.STYLE));
            Nodes.showIf(lang, !page || !model.readers.contains(ExportModel.ReadersChoice.LANG));
        };
        model.readers.addListener((InvalidationListener) changed -> showRows.run());
        Observable.watch(showRows, FxValues.of(model.kind));
        VBox form = Forms.page(
                choice("kind", List.of(FileKind.values()), kind -> Text.of(kind.name()), model.kind),
                preset,
                pixels,
                sliders,
                readers,
                style,
                lang,
                choice(
                        "layout",
                        List.of(Layout.values()),
                        layout -> Message.of("name.layout." + Names.of(layout)),
                        model.layout),
                choice("view", List.of(ViewKind.values()), ViewKind::title, model.view),
                ticks("parts", titled(Part.values(), part -> Message.of("figure.part." + Names.of(part))), model.parts),
                ticks("lanes", lanes, model.lanes),
                plotted,
                from,
                to,
                speed,
                stalls);
        form.setId("export-form");
        return form;
    }

    private static <T> Map<T, Text> titled(T[] all, Function<T, Text> title) {
        var titles = new LinkedHashMap<T, Text>();
        Stream.of(all).forEach(each -> titles.put(each, title.apply(each)));
        return titles;
    }

    private HBox row(String id, Control control) {
        control.setId("export-" + id);
        return Forms.row(words, Message.of("figure.option." + id), control);
    }

    private <T> HBox choice(String id, List<T> all, Function<T, Text> name, ObjectProperty<T> value) {
        ChoiceBox<T> box = words.choice(all, name);
        box.valueProperty().bindBidirectional(value);
        return row(id, box);
    }

    private <T> HBox ticks(String id, Map<T, Text> all, ObservableList<T> chosen) {
        var menu = new MenuButton();
        all.forEach((name, title) -> {
            CheckMenuItem item = words.on(new CheckMenuItem(), title);
            item.setSelected(chosen.contains(name));
            item.setOnAction(event -> chosen.setAll(all.keySet().stream()
                    .filter(other -> other.equals(name) ? item.isSelected() : chosen.contains(other))
                    .toList()));
            menu.getItems().add(item);
        });
        menu.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> words.now("figure.chosen", chosen.size(), all.size()), chosen));
        return row(id, menu);
    }

    private HBox time(String id, DoubleProperty seconds) {
        double duration = model.experiment().duration();
        var slider = new Slider(0, duration, seconds.get());
        slider.setBlockIncrement(duration / 40);
        slider.valueProperty()
                .addListener((property, was, now) ->
                        seconds.set(Math.min(duration, Math.rint(now.doubleValue() * 100) / 100)));
        var value = new Label();
        value.setMinWidth(Region.USE_PREF_SIZE);
        value.textProperty().bind(Bindings.createStringBinding(() -> Numbers.fixed(seconds.get(), 2) + " s", seconds));
        HBox row = row(id, slider);
        row.getChildren().add(value);
        return row;
    }

    private Region status() {
        var text = new Label();
        text.setId("export-status");
        text.setWrapText(true);
        Observable.watch(
                () -> {
                    text.setText(words.now(model.notice().get().words()));
                    text.getStyleClass().setAll("label", model.notice().get().isError() ? "problem" : "muted");
                },
                FxValues.of(model.notice()));
        var bar = new ProgressBar();
        bar.progressProperty().bind(FxValues.property(model.progress()));
        Button cancel = words.on(new Button(), "ui.cancel");
        cancel.setId("export-cancel");
        cancel.setOnAction(event -> model.cancel());
        Observable.watch(
                () -> List.of(bar, cancel)
                        .forEach(node -> Nodes.showIf(node, model.exporting().get())),
                FxValues.of(model.exporting()));
        var row = new HBox(bar, cancel, text);
        row.getStyleClass().addAll("row", "status");
        return row;
    }
}
