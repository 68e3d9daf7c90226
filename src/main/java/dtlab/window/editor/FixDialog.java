package dtlab.window.editor;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.lane.LanesPainter;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.player.Session;
import dtlab.core.player.editor.RuleFix;
import dtlab.core.player.state.Job;
import dtlab.core.text.Message;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasPane;
import dtlab.window.widgets.Dialogs;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows a fix before it is applied: the old code beside the new, each over its run at three frame rates. */
final class FixDialog {
    /** How long the finished runs rest before they play again. */
    private static final double REST_SECONDS = 1.5;

    private final WindowContext context;
    private final Localizer words;
    private final RuleFix fix;
    private final List<Lanes> pictures;
    private final Label problem = new Label();

    FixDialog(WindowContext context, RuleFix fix) {
        this.context = context;
        this.fix = fix;
        words = context.words();
        pictures = List.of(new Lanes(), new Lanes());
    }

    /** {@code apply} runs if the user accepts the fix. The window's own lanes rest meanwhile. */
    void show(Runnable apply) {
        Session session = context.session();
        boolean wasPlaying = session.playback().playing().get();
        session.playback().playing().set(false);
        var accept = new ButtonType(words.now("editor.fix.apply"), ButtonBar.ButtonData.OK_DONE);
        var cancel = new ButtonType(words.now("ui.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE);
        Dialog<ButtonType> dialog = Dialogs.dialog(context.stage(), words, "editor.fix.title");
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(content());
        dialog.getDialogPane().getButtonTypes().setAll(accept, cancel);
        dialog.getDialogPane().lookupButton(accept).setId("apply-fix");
        dialog.getDialogPane().lookupButton(cancel).setId("cancel-fix");
        Job job = startRuns(session.experiment(), session.laneIndex());
        dialog.setOnHidden(event -> {
            job.cancel();
            pictures.forEach(Lanes::stop);
            if (accept.equals(dialog.getResult())) {
                apply.run();
            }
            session.playback().playing().set(wasPlaying);
        });
        dialog.show();
        dialog.getDialogPane().lookupButton(accept).requestFocus();
    }

    private Job startRuns(Experiment experiment, int lane) {
        Job job = context.session().scheduler().newJob();
        job.start(
                progress -> fix.runs(experiment, lane, progress),
                runs -> IntStream.range(0, runs.size())
                        .forEach(i -> pictures.get(i).play(runs.get(i))),
                error -> problem.setText(words.now(error)));
        return job;
    }

    private VBox content() {
        List<AbstractDelta<String>> changes = DiffUtils.diff(
                        fix.before().lines().toList(), fix.after().lines().toList())
                .getDeltas();
        var sides = new HBox(
                side("before", fix.before(), changes.stream().map(AbstractDelta::getSource), pictures.get(0)),
                side("after", fix.after(), changes.stream().map(AbstractDelta::getTarget), pictures.get(1)));
        sides.getStyleClass().add("sides");
        VBox.setVgrow(sides, Priority.ALWAYS);
        problem.getStyleClass().add("problem");
        problem.setWrapText(true);
        problem.managedProperty().bind(problem.textProperty().isNotEmpty());
        var content = new VBox(sides, problem);
        content.setId("fix-dialog");
        content.setPrefSize(
                context.stage().getScene().getWidth() * 0.86,
                context.stage().getScene().getHeight() * 0.8);
        return content;
    }

    private VBox side(String name, String code, Stream<Chunk<String>> changed, Lanes lanes) {
        Set<Integer> lines = changed.flatMap(
                        chunk -> IntStream.rangeClosed(1, chunk.size()).mapToObj(line -> chunk.getPosition() + line))
                .collect(Collectors.toSet());
        RuleEditor listing = RuleEditor.readOnly(
                words,
                code,
                lines,
                context.session()
                        .experiment()
                        .setup(context.session().laneIndex())
                        .script()
                        .map(script -> script.file().language()));
        lanes.pane.describe(() -> Message.of("editor.fix.lanes"));
        lanes.caption.managedProperty().bind(lanes.caption.textProperty().isNotEmpty());
        VBox.setVgrow(lanes.pane, Priority.ALWAYS);
        var side = new VBox(words.label("editor.fix." + name, "heading"), listing, lanes.caption, lanes.pane);
        side.getStyleClass().add(name);
        side.setPrefWidth(0);
        HBox.setHgrow(side, Priority.ALWAYS);
        return side;
    }

    /** Plays one run over and over. With reduced motion it shows the run's end. */
    private final class Lanes extends AnimationTimer {
        final CanvasPane pane = new CanvasPane(context);
        final Label caption = new Label();
        private @Nullable PreparedRun run;
        private @Nullable LanesPainter painter;
        private Object laidOut = List.of();
        private long startNanos;

        void play(PreparedRun prepared) {
            run = prepared;
            LaneSetup setup = prepared.experiment().setup(0);
            boolean graph = setup.watches()
                    && setup.script().isEmpty()
                    && !prepared.tracks().get(0).scenery().isSet();
            caption.setText(graph ? words.now("editor.fix.graph", setup.watched()) : "");
            start();
        }

        @Override
        public void handle(long nanos) {
            if (run == null) {
                return;
            }
            PreparedRun prepared = run;
            startNanos = startNanos == 0 ? nanos : startNanos;
            double duration = prepared.run().duration();
            double seconds = context.preferences().reducedMotion().get()
                    ? duration
                    : Math.min(duration, (nanos - startNanos) / 1e9 % (duration + REST_SECONDS));
            pane.show(seconds, (pen, box) -> {
                if (painter == null || !box.equals(laidOut)) {
                    laidOut = box;
                    painter = new LanesPainter(pen, prepared, RuleFix.laneOptions(prepared), box);
                }
                pen.fill(box, pen.palette().panel());
                painter.paint(pen, seconds);
            });
        }
    }
}
