package dtlab.window.plots;

import dtlab.core.draw.plot.PlotDescriptions;
import dtlab.core.draw.plot.SweepPainter;
import dtlab.core.draw.plot.TimePlot;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.experiment.sweep.Sweep;
import dtlab.core.player.RunStatus;
import dtlab.core.player.Session;
import dtlab.core.player.SweepRunner;
import dtlab.core.player.state.Job;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.window.model.FxValues;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasPane;
import dtlab.window.widgets.Pulse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The plots under the lanes, side by side. With none, it takes no room. */
public final class PlotsView extends Region {
    /** The most plots shown at once, a sweep included. */
    static final int MOST = 3;

    /** Runs of fewer frames are plotted at once, so that the curves follow a slider with no delay. */
    private static final int QUICK_FRAMES = 20_000;

    /** The sweep's width against a time plot's: its legend needs the names. */
    private static final double SWEEP_WIDTH = 1.5;

    private final WindowContext context;
    private final Session session;
    private final Pulse pulse;
    private final SweepRunner sweeper;
    private final Job job;
    private final CanvasPane sweepPicture;
    private final StackPane sweepPane;
    private final List<TimePlotView> views = new ArrayList<>();
    private List<TimePlot> plots = List.of();
    private Object asked = List.of();

    public PlotsView(WindowContext context, Pulse pulse, SweepRunner sweeper) {
        this.context = context;
        this.pulse = pulse;
        this.sweeper = sweeper;
        session = context.session();
        job = session.scheduler().newJob();
        sweepPicture = new CanvasPane(context);
        sweepPicture.setFocusTraversable(true);
        sweepPicture.getStyleClass().add("graph");
        sweepPane = new StackPane();
        sweepPane.setId("sweep-plot");
        sweepPane.setAlignment(Pos.BOTTOM_CENTER);
        getChildren().add(sweepPane);
        setId("plots");
        setMinWidth(0);
        setMinHeight(USE_PREF_SIZE);
        pulse.paints(this, this::paint);
        session.playback().playhead().onChange((was, now) -> {
            if (session.isLive() && !plots.isEmpty()) {
                update();
            }
        });
        pulse.wakeOn(
                sweeper.result(),
                FxValues.of(sweepPicture.widthProperty()),
                FxValues.of(sweepPicture.heightProperty()));
        Observable.watch(
                this::update,
                session.status(),
                session.display().state(),
                session.prepared(),
                session.document().experiment(),
                context.lessonPlayer().position(),
                FxValues.of(context.stage().heightProperty()));
    }

    /** The time plots that there is room for. */
    public static List<String> shown(Presentation look) {
        return look.plots().stream()
                .limit(look.sweep().isEmpty() ? MOST : MOST - 1)
                .toList();
    }

    private void update() {
        Presentation look = session.experiment().presentation();
        List<String> names = shown(look);
        boolean swept = !look.sweep().isEmpty();
        // Curves would give away a question's answer, or a covered lane.
        setManaged((swept || !names.isEmpty()) && !context.lessonPlayer().isAsking());
        setVisible(isManaged()
                && !session.display().hasCoveredLanes()
                && session.status().get() == RunStatus.READY);
        sweepPane.setVisible(swept);
        if (swept && sweepPane.getChildren().isEmpty()) {
            sweepPane.getChildren().addAll(sweepPicture, new SweepStatus(context, sweeper));
        }
        double window = context.stage().getHeight();
        setPrefSize(0, Double.isNaN(window) ? 0 : Math.rint(window * (swept ? 0.36 : 0.27)));
        requestLayout();
        Run run = session.prepared().get().run();
        long frames = run.lanes().stream().mapToLong(Recording::frames).sum();
        Object wanted = List.of(run, names, frames);
        if (wanted.equals(asked)) {
            return;
        }
        asked = wanted;
        Function<Progress, List<TimePlot>> work = progress ->
                names.stream().map(name -> new TimePlot(run, name, progress)).toList();
        if (frames < QUICK_FRAMES || names.isEmpty()) {
            job.cancel();
            show(work.apply(Progress.NONE));
        } else {
            job.start(work, this::show, session::report);
        }
    }

    private void show(List<TimePlot> ready) {
        plots = ready;
        while (views.size() > plots.size()) {
            getChildren().remove(views.remove(views.size() - 1));
        }
        while (views.size() < plots.size()) {
            var view = new TimePlotView(context, plots.get(views.size()));
            view.setId("plot-" + views.size());
            views.add(view);
            getChildren().add(view);
        }
        pulse.wake();
    }

    @Override
    protected void layoutChildren() {
        double gap = Math.rint(4 * context.zoom().get());
        double each = (getWidth() + gap) / Math.max(1, views.size() + (sweepPane.isVisible() ? SWEEP_WIDTH : 0));
        for (int i = 0; i < views.size(); i++) {
            views.get(i).resizeRelocate(Math.rint(i * each), gap, Math.floor(each - gap), getHeight() - gap);
        }
        sweepPane.resizeRelocate(
                Math.rint(views.size() * each), gap, Math.floor(each * SWEEP_WIDTH - gap), getHeight() - gap);
    }

    private boolean paint() {
        if (isVisible()) {
            layoutChildren();
            for (int i = 0; i < views.size(); i++) {
                views.get(i).paint(plots.get(i));
            }
            Optional<Sweep> sweep = sweeper.result().get();
            sweepPicture.describe(() -> sweep.map(PlotDescriptions::sweep).orElse(Message.of("plot.page.sweep")));
            sweepPicture.show(
                    sweep,
                    (pen, box) -> sweep.ifPresentOrElse(
                            result -> SweepPainter.paint(pen, result, box),
                            () -> pen.fill(box, pen.palette().panel())));
        }
        return false;
    }
}
