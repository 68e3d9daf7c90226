package dtlab.ui;

import dtlab.draw.Descriptions;
import dtlab.draw.SweepPainter;
import dtlab.draw.TimePlot;
import dtlab.experiment.Presentation;
import dtlab.experiment.Progress;
import dtlab.experiment.Recording;
import dtlab.experiment.Run;
import dtlab.experiment.Sweep;
import dtlab.text.Message;
import dtlab.ui.model.LatestJob;
import dtlab.ui.model.Session;
import dtlab.ui.model.Sweeper;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The plots under the lanes, side by side. With none, it takes no room. */
final class PlotsView extends Region {
    /** The most plots shown at once, a sweep included. */
    static final int MOST = 3;

    /** Runs of fewer frames are plotted at once, so that the curves follow a slider with no delay. */
    private static final int QUICK_FRAMES = 20_000;

    /** The sweep's width against a time plot's: its legend needs the names. */
    private static final double SWEEP_WIDTH = 1.5;

    private final Desk desk;
    private final Session session;
    private final Pulse pulse;
    private final Sweeper sweeper;
    private final LatestJob job;
    private final Picture sweepPicture;
    private final StackPane sweepPane;
    private final List<TimePlotView> views = new ArrayList<>();
    private List<TimePlot> plots = List.of();
    private Object asked = List.of();

    PlotsView(Desk desk, Pulse pulse, Sweeper sweeper) {
        this.desk = desk;
        this.pulse = pulse;
        this.sweeper = sweeper;
        session = desk.session();
        job = new LatestJob(session.threads());
        sweepPicture = new Picture(desk);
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
        session.playback().playhead().addListener((property, was, now) -> {
            if (session.isLive() && !plots.isEmpty()) {
                update();
            }
        });
        pulse.wakeOn(sweeper.result(), sweepPicture.widthProperty(), sweepPicture.heightProperty());
        Desk.watch(
                this::update,
                session.exhibit(),
                session.document().experiment(),
                desk.course().place(),
                desk.stage().heightProperty());
    }

    /** The time plots that there is room for. */
    static List<String> shown(Presentation look) {
        return look.plots().stream()
                .limit(look.sweep().isEmpty() ? MOST : MOST - 1)
                .toList();
    }

    private void update() {
        Presentation look = session.experiment().look();
        List<String> names = shown(look);
        boolean swept = !look.sweep().isEmpty();
        // Curves would give a question's answer away.
        MainWindow.showIf(this, (swept || !names.isEmpty()) && !desk.course().isAsking());
        sweepPane.setVisible(swept);
        if (swept && sweepPane.getChildren().isEmpty()) {
            sweepPane.getChildren().addAll(sweepPicture, new SweepStatus(desk, sweeper));
        }
        double window = desk.stage().getHeight();
        setPrefSize(0, Double.isNaN(window) ? 0 : Math.rint(window * (swept ? 0.36 : 0.27)));
        requestLayout();
        Run run = session.exhibit().get().run();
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
            var view = new TimePlotView(desk, plots.get(views.size()));
            view.setId("plot-" + views.size());
            views.add(view);
            getChildren().add(view);
        }
        pulse.wake();
    }

    @Override
    protected void layoutChildren() {
        double gap = Math.rint(4 * desk.zoom().get());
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
            sweepPicture.describe(() -> sweep.map(Descriptions::sweep).orElse(Message.of("plot.page.sweep")));
            sweepPicture.show(
                    sweep,
                    (pen, box) -> sweep.ifPresentOrElse(
                            result -> SweepPainter.paint(pen, result, box),
                            () -> pen.fill(box, pen.palette().panel())));
        }
        return false;
    }
}
