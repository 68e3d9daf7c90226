package dtlab.window.plots;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.run.LaneResult;
import dtlab.core.experiment.run.Signal;
import dtlab.core.experiment.sweep.Sweep;
import dtlab.core.format.SweepVariants;
import dtlab.core.format.TypedTimes;
import dtlab.core.format.value.SweepValues;
import dtlab.core.player.Session;
import dtlab.core.player.SweepRunner;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.window.model.FxValues;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Forms;
import dtlab.window.widgets.Nodes;
import dtlab.window.widgets.Pulse;
import dtlab.window.widgets.TextFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The side panel's page for choosing plots, setting up a sweep, and reading the table of frames. */
public final class PlotsPage extends VBox {
    private static final String NO_SWEEP = "none";

    /** The keys that the page offers to sweep, with the values that each starts from. */
    private static final Map<String, String> STARTS =
            Map.of("fps", "10..240:10", "clamp", "10ms..250ms:10ms", "timeScale", "0.1..2:0.1");

    private final WindowContext context;
    private final Session session;
    private final Localizer words;
    private boolean showing;

    public PlotsPage(WindowContext context, Pulse pulse, SweepRunner sweeper) {
        this.context = context;
        session = context.session();
        words = context.words();
        getStyleClass().add("page");
        var choices = new VBox(
                words.label("plot.page.time", "heading"),
                ticks(),
                words.label("plot.page.sweep", "heading"),
                sweepForm(sweeper));
        choices.getStyleClass().add("form");
        var table = new FrameTable(context, pulse);
        VBox.setVgrow(table, Priority.ALWAYS);
        ToggleButton frames = words.on(new ToggleButton(), "plot.page.frames");
        frames.setId("show-frames");
        frames.setMaxWidth(Double.MAX_VALUE);
        Observable.watch(
                () -> {
                    Nodes.showIf(choices, !frames.isSelected());
                    Nodes.showIf(table, frames.isSelected());
                    pulse.wake();
                },
                FxValues.of(frames.selectedProperty()));
        getChildren().addAll(frames, choices, table);
    }

    private Presentation look() {
        return session.experiment().presentation();
    }

    private void edit(UnaryOperator<Presentation> change) {
        if (!showing) {
            session.edit(experiment -> experiment.withPresentation(change.apply(experiment.presentation())));
        }
    }

    /** Keeps controls in step with the document, without their taking that for an edit. */
    private void follow(Runnable show, Observable<?> source) {
        Observable.watch(
                () -> {
                    showing = true;
                    show.run();
                    showing = false;
                },
                session.document().experiment(),
                session.prepared(),
                source);
    }

    private FlowPane ticks() {
        var grid = new FlowPane();
        grid.setPrefWrapLength(0);
        grid.getStyleClass().add("ticks");
        var offered = new ArrayList<String>();
        var ticks = new ArrayList<CheckBox>();
        follow(
                () -> {
                    Experiment experiment = session.experiment();
                    List<String> names = Stream.concat(Signal.names(experiment).stream(), look().plots().stream())
                            .distinct()
                            .toList();
                    if (!names.equals(offered)) {
                        offered.clear();
                        offered.addAll(names);
                        ticks.clear();
                        grid.getChildren().clear();
                        for (String name : names) {
                            CheckBox tick = tick(Signal.of(name, experiment));
                            grid.getChildren().add(tick);
                            ticks.add(tick);
                        }
                    }
                    for (int i = 0; i < names.size(); i++) {
                        ticks.get(i).setSelected(PlotsView.shown(look()).contains(names.get(i)));
                    }
                },
                words.lang());
        return grid;
    }

    private CheckBox tick(Signal signal) {
        CheckBox tick = words.on(new CheckBox(), signal.title());
        tick.setId("plot-tick-" + signal.name());
        tick.setOnAction(event -> edit(look -> {
            var names = new ArrayList<>(PlotsView.shown(look));
            if (!names.remove(signal.name())) {
                names.add(signal.name());
            }
            // The oldest plot gives way to the new one.
            int over = names.size() - PlotsView.shown(look.withPlots(names)).size();
            return look.withPlots(names.subList(over, names.size()));
        }));
        return tick;
    }

    private VBox sweepForm(SweepRunner sweeper) {
        ChoiceBox<String> vary = words.choice(
                List.of(), key -> Message.exists("plot.vary." + key) ? Message.of("plot.vary." + key) : Text.of(key));
        vary.setId("sweep-vary");
        vary.valueProperty()
                .addListener((property, was, key) -> edit(look -> look.withSweep(
                        STARTS.containsKey(key)
                                ? new SweepPlan(
                                        key,
                                        List.of(STARTS.get(key)),
                                        look.sweep().metric(),
                                        look.sweep().axes())
                                : SweepPlan.NONE)));
        ChoiceBox<String> metric = words.choice(List.of(), Text::of);
        metric.setId("sweep-metric");
        metric.valueProperty()
                .addListener((property, was, name) ->
                        edit(look -> look.withSweep(look.sweep().withMetric(name))));
        TextField values = TextFields.of(context, this::values, this::setValues);
        values.setId("sweep-values");
        CheckBox log = words.on(new CheckBox(), "plot.page.log");
        log.setOnAction(event -> edit(look ->
                look.withSweep(look.sweep().withAxes(log.isSelected() ? SweepPlan.Axes.LOG : SweepPlan.Axes.LINEAR))));
        var details = new VBox(
                row("plot.page.values", values),
                row("plot.page.metric", metric),
                log,
                new SweepStatus(context, sweeper));
        details.getStyleClass().add("form");
        Runnable show = () -> {
            SweepPlan plan = look().sweep();
            String key = plan.isEmpty() ? NO_SWEEP : plan.vary();
            offer(
                    vary,
                    Stream.of(NO_SWEEP, "fps", "clamp", "timeScale", key)
                            .distinct()
                            .toList(),
                    key);
            offer(
                    metric,
                    Sweep.metricsOf(LaneResult.of(session.prepared().get().run()).stream()),
                    sweeper.result().get().map(Sweep::metric).orElse(plan.metric()));
            if (!values.isFocused()) {
                values.setText(values());
            }
            log.setSelected(plan.axes() == SweepPlan.Axes.LOG);
            Nodes.showIf(details, !plan.isEmpty());
        };
        follow(show, sweeper.result());
        var form = new VBox(row("plot.page.vary", vary), details);
        form.getStyleClass().add("form");
        return form;
    }

    private static void offer(ChoiceBox<String> box, List<String> items, String chosen) {
        if (!box.getItems().equals(items)) {
            box.getItems().setAll(items);
        }
        box.setValue(chosen);
    }

    private HBox row(String key, Control control) {
        return Forms.row(words, Message.of(key), control);
    }

    private String values() {
        return String.join(", ", look().sweep().values());
    }

    private void setValues(String typed) {
        SweepPlan old = look().sweep();
        var plan = new SweepPlan(
                old.vary(),
                TypedTimes.ofSweep(old.vary(), SweepValues.split(typed), old.values()),
                old.metric(),
                old.axes());
        // Bad values are refused here, so that the document can always be saved and read again.
        SweepVariants.of(session.experiment(), plan, warning -> {});
        edit(look -> look.withSweep(plan));
    }
}
