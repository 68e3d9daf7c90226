package dtlab.window.export;

import dtlab.core.draw.Part;
import dtlab.core.draw.figure.Figure;
import dtlab.core.draw.figure.FigureOptions;
import dtlab.core.draw.figure.FigureStyle;
import dtlab.core.draw.figure.Preset;
import dtlab.core.draw.lane.Views;
import dtlab.core.experiment.Cost;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.Layout;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.SweepPlan;
import dtlab.core.experiment.ViewKind;
import dtlab.core.experiment.cost.RunCost;
import dtlab.core.player.LaneDisplay;
import dtlab.core.player.Notice;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.export.ExportCost;
import dtlab.export.Exporter;
import dtlab.export.FileKind;
import dtlab.export.font.TextMeasure;
import dtlab.export.page.FigurePage;
import dtlab.export.page.PageOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The choices of the Export dialog, the figure that they make, and the export under way. */
public final class ExportModel {
    private final Session session;
    private final Experiment experiment;
    private final Job composing;
    private final Job writing;
    private final ReadOnlyObjectWrapper<Optional<Figure>> figure = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyBooleanWrapper possible = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper exporting = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<Notice> notice = new SimpleObjectProperty<>(Notice.NONE);

    public final ObjectProperty<FileKind> kind = new SimpleObjectProperty<>(FileKind.PNG);
    public final ObjectProperty<Preset> preset = new SimpleObjectProperty<>(Preset.SLIDE);
    public final ObjectProperty<FigureStyle> style = new SimpleObjectProperty<>(FigureStyle.LIGHT);
    public final ObjectProperty<Lang> lang;
    public final ObjectProperty<Layout> layout;
    public final ObjectProperty<ViewKind> view;
    public final ObjectProperty<FigureOptions.Stalls> stalls = new SimpleObjectProperty<>(FigureOptions.Stalls.TRUE);
    public final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    public final StringProperty width = new SimpleStringProperty("");
    public final DoubleProperty from = new SimpleDoubleProperty();
    public final DoubleProperty to = new SimpleDoubleProperty();
    public final ObservableList<String> lanes = FXCollections.observableArrayList();

    /** The words and numbers to show. */
    public final ObservableList<Part> parts = FXCollections.observableArrayList();

    /** Names of plots, among them {@link #SWEEP}. */
    public final ObservableList<String> plots = FXCollections.observableArrayList();

    /** The sliders of a web page. */
    public final ObservableList<SliderSetting> sliders = FXCollections.observableArrayList(SliderSetting.values());

    /** What a web page leaves to the reader's browser. */
    public final ObservableList<ReadersChoice> readers = FXCollections.observableArrayList(ReadersChoice.values());

    /** A setting that a web page can take from the browser that shows it. */
    public enum ReadersChoice {
        LANG,
        STYLE
    }

    /** The figure, unless making it would itself take long, and the cost of the whole export. */
    private record Preview(Optional<Figure> figure, Cost cost) {}

    public static final String SWEEP = "sweep";

    /** Starts from what the window shows: its view, its lanes, and the paused moment or else the end of the run. */
    public ExportModel(Session session, Lang language) {
        this.session = session;
        experiment = session.experiment();
        composing = session.scheduler().newJob();
        writing = session.scheduler().newJob();
        lang = new SimpleObjectProperty<>(language);
        Layout own = experiment.presentation().layout();
        layout = new SimpleObjectProperty<>(own);
        preset.addListener((property, was, chosen) -> {
            if (layout.get() == was.defaultLayout(own)) {
                layout.set(chosen.defaultLayout(own));
            }
        });
        view = new SimpleObjectProperty<>(session.display().view());
        LaneDisplay.State display = session.display().state().get();
        parts.addAll(display.picturesOnly() ? List.of() : List.of(Part.values()));
        double now = session.playback().now();
        to.set(
                session.playback().playing().get() || now == 0
                        ? experiment.duration()
                        : Math.min(now, experiment.duration()));
        List<Lane> shown = display.enlarged() || Views.of(view.get()).showsOneLane()
                ? List.of(experiment.lanes().get(session.laneIndex()))
                : experiment.lanes();
        shown.stream().limit(display.revealed()).forEach(lane -> lanes.add(lane.id()));
        plots.addAll(experiment.presentation().plots());
        if (!experiment.presentation().sweep().isEmpty()) {
            plots.add(SWEEP);
        }
        for (javafx.beans.Observable choice : List.<javafx.beans.Observable>of(
                kind, preset, style, lang, layout, view, stalls, speed, width, from, to, parts, lanes, plots,
                readers)) {
            choice.addListener(changed -> compose());
        }
        compose();
    }

    private void compose() {
        try {
            FigureOptions options = options();
            FileKind wanted = kind.get();
            if (wanted == FileKind.HTML) {
                FigurePage.check(options);
            }
            composing.start(
                    progress -> {
                        Cost whole = ExportCost.of(experiment, options, wanted);
                        if (whole.isLong()
                                && Figure.cost(experiment, options, new RunCost())
                                        .isLong()) {
                            return new Preview(Optional.empty(), whole);
                        }
                        var made = new Figure(experiment, options, TextMeasure.surface(), progress);
                        if (!options.plotsOnly()) {
                            made.requireView();
                        }
                        Exporter.width(made, wanted);
                        return new Preview(Optional.of(made), whole);
                    },
                    this::show,
                    this::refuse);
        } catch (InputError error) {
            composing.cancel();
            refuse(error);
        }
    }

    /** A long export says so beside its button, and pressing that is the request for it. */
    private void show(Preview preview) {
        String key = preview.figure().isPresent() ? "job.export" : "job.export.unseen";
        notice.set(
                preview.cost().isLong()
                        ? new Notice(Message.of(key, preview.cost().words()), false)
                        : Notice.NONE);
        figure.set(preview.figure());
        possible.set(true);
    }

    private void refuse(InputError error) {
        possible.set(false);
        figure.set(Optional.empty());
        notice.set(new Notice(error, true));
    }

    private FigureOptions options() {
        Presentation look = experiment.presentation().withLayout(layout.get()).withView(view.get());
        return kind.get() == FileKind.HTML ? forPage(look) : forPicture(look);
    }

    /** A page has no size, moment or plots of its own. */
    private FigureOptions forPage(Presentation look) {
        return new FigureOptions(
                Preset.SLIDE,
                0,
                readers.contains(ReadersChoice.STYLE) ? FigureStyle.LIGHT : style.get(),
                lang.get(),
                look.withPlots(List.of()).withSweep(SweepPlan.NONE),
                Set.copyOf(parts),
                List.copyOf(lanes),
                lanes.isEmpty(),
                FigureOptions.Span.WHOLE);
    }

    private FigureOptions forPicture(Presentation arranged) {
        Presentation look = arranged.withPlots(
                        plots.stream().filter(name -> !name.equals(SWEEP)).toList())
                .withSweep(plots.contains(SWEEP) ? experiment.presentation().sweep() : SweepPlan.NONE);
        var span = new FigureOptions.Span(from.get(), to.get(), speed.get(), 0, stalls.get());
        boolean moves = kind.get().moves();
        return new FigureOptions(
                preset.get(),
                width.get().isBlank() ? 0 : Exporter.parseWidth(width.get()),
                style.get(),
                lang.get(),
                look,
                Set.copyOf(parts),
                List.copyOf(lanes),
                lanes.isEmpty(),
                moves ? span : FigureOptions.Span.until(span.to()));
    }

    public void export(Path file) {
        FigureOptions options = options();
        var page = new PageOptions(
                List.copyOf(sliders), readers.contains(ReadersChoice.LANG), readers.contains(ReadersChoice.STYLE));
        exporting.set(true);
        writing.start(
                progress -> {
                    Progress making = FileKind.of(file).moves() ? share -> progress.report(0) : progress;
                    Exporter.write(
                            new Figure(experiment, options, TextMeasure.surface(), making), page, file, progress);
                    Text saved = Message.of("ui.saved", file);
                    return FigurePage.sizeWarning(file)
                            .filter(warning -> FileKind.of(file) == FileKind.HTML)
                            .map(warning -> Text.join("; ", List.of(saved, warning)))
                            .orElse(saved);
                },
                words -> finish(new Notice(words, false)),
                error -> finish(new Notice(error, true)));
    }

    private void finish(Notice outcome) {
        exporting.set(false);
        notice.set(outcome);
    }

    public void cancel() {
        if (exporting.get()) {
            writing.cancel();
            finish(new Notice(Message.of("figure.cancelled"), false));
        }
    }

    public Experiment experiment() {
        return experiment;
    }

    public Session session() {
        return session;
    }

    public ReadOnlyObjectProperty<Optional<Figure>> figure() {
        return figure.getReadOnlyProperty();
    }

    /** Whether the choices can be exported, with a preview or without. */
    public ReadOnlyBooleanProperty possible() {
        return possible.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty exporting() {
        return exporting.getReadOnlyProperty();
    }

    public Observable<Double> progress() {
        return writing.progress();
    }

    public ObjectProperty<Notice> notice() {
        return notice;
    }
}
