package dtlab.window.shell;

import dtlab.core.experiment.Experiment;
import dtlab.core.player.LaneDisplay;
import dtlab.core.player.Notice;
import dtlab.core.player.SweepRunner;
import dtlab.core.player.game.Games;
import dtlab.core.player.lesson.LessonFlow;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.window.game.GameBar;
import dtlab.window.lanes.CaptureView;
import dtlab.window.lanes.LanesView;
import dtlab.window.lanes.TransportBar;
import dtlab.window.lesson.LessonPanel;
import dtlab.window.lesson.PresenterBand;
import dtlab.window.lesson.SlideView;
import dtlab.window.lesson.StepControls;
import dtlab.window.model.WindowContext;
import dtlab.window.plots.PlotsPage;
import dtlab.window.plots.PlotsView;
import dtlab.window.settings.SliderBar;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.Nodes;
import dtlab.window.widgets.Pulse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/**
 * Decides what stands around the lanes: the bars of the lab, a lesson, a presenter's words and slides, or nothing at
 * all. In a step with no experiment, the lesson or the slide takes the lanes' place. A part is built when it is first needed, so the opening screen has few controls to make.
 */
final class WindowFrame extends BorderPane {
    private final WindowContext context;
    private final Commands commands;
    private final Pulse pulse;
    private final SweepRunner sweeps;
    private final Value<Boolean> sideOpen = new Value<>(false);
    private final Value<Boolean> hasGameBar = new Value<>(false);
    private final Value<Boolean> slidersWithGame = new Value<>(false);
    private final Map<String, Node> built = new HashMap<>();
    private final Node lanes;
    private final HBox stageRow = new HBox();
    private final VBox above = new VBox();
    private final VBox below = new VBox();
    private final VBox bottom = new VBox();

    WindowFrame(WindowContext context, Commands commands, Pulse pulse) {
        this.context = context;
        this.commands = commands;
        this.pulse = pulse;
        sweeps = new SweepRunner(context.session());
        LessonPlayer lessons = context.lessonPlayer();
        var inLab = new Value<>(true);
        Observable.watch(
                () -> inLab.set(
                        !lessons.presenting().get() && lessons.position().get().isEmpty()),
                lessons.presenting(),
                lessons.position());
        var sideShown = new Value<>(false);
        Observable.watch(() -> sideShown.set(inLab.get() && sideOpen.get()), inLab, sideOpen);
        commands.add(
                "lanes",
                Command.of("settings", Feather.SLIDERS, this::toggleSide, "C").onlyIf(inLab),
                Command.of("editCode", Feather.EDIT_2, this::editCode, "E").onlyIf(inLab),
                Command.of("closeSide", Feather.X, () -> sideOpen.set(false), "Esc")
                        .onlyIf(sideShown));

        lanes = new LaneOverlays(
                context,
                commands.get("wholeWindow"),
                commands.get("game"),
                new LanesView(context, pulse, commands.get("editCode")));
        HBox.setHgrow(lanes, Priority.ALWAYS);
        stageRow.setId("stage-row");
        stageRow.getChildren().add(lanes);
        stageRow.setMinSize(0, 0);
        stageRow.setPrefSize(0, 0);
        VBox.setVgrow(stageRow, Priority.ALWAYS);
        above.getChildren().add(room("hint"));
        built.put("top", room("top"));
        built.put("transport", room("transport"));
        List.of(above, below, bottom).forEach(bar -> bar.setMinHeight(USE_PREF_SIZE));
        var centre = new VBox(above, stageRow, below);
        centre.setId("centre");
        centre.setMinSize(0, 0);
        setCenter(centre);
        setMinSize(0, 0);
        Observable.watch(
                () -> hasGameBar.set(
                        Games.hasBar(context.session(), lessons.position().get())),
                context.session().document().experiment().map(Experiment::scene),
                context.session().game().running(),
                lessons.position());
        Observable.watch(
                this::arrange,
                lessons.position().map(open -> open.map(LessonFlow::hasPicture)),
                lessons.presenting(),
                sideOpen,
                slidersWithGame,
                hasGameBar,
                context.session().display().state().map(LaneDisplay.State::picturesOnly),
                context.session().notice().map(Notice::isError));
        complete("top", () -> new TopBar(context, commands));
        complete("transport", () -> new TransportBar(context, commands, pulse));
        context.launch()
                .add(() -> above.getChildren().setAll(new RecoveryBar(context), new HintBar(context, commands)));
        context.launch()
                .add(() -> below.getChildren()
                        .addAll(
                                new PlotsView(context, pulse, sweeps),
                                new CaptureView(context, pulse),
                                new StepControls(context, commands)));
    }

    /** Keeps a bar's place until it has been built, so that the lanes do not move then. */
    private static Node room(String id) {
        var room = new Region();
        room.getStyleClass().add(id + "-room");
        return room;
    }

    private void complete(String id, Supplier<Node> builder) {
        context.launch().add(() -> {
            built.put(id, builder.get());
            arrange();
        });
    }

    private boolean isBare() {
        return context.session().display().state().get().picturesOnly();
    }

    private void toggleSide() {
        if (sideOpen.get() && !isBare()) {
            sideOpen.set(false);
        } else {
            openSide();
        }
    }

    private void openSide() {
        if (isBare()) {
            context.session().display().togglePicturesOnly();
        }
        sideOpen.set(true);
    }

    private void editCode() {
        side().open("code");
        openSide();
        side().startTyping();
    }

    private SidePanel side() {
        return (SidePanel) part(
                "side", () -> new SidePanel(context, commands, () -> new PlotsPage(context, pulse, sweeps)));
    }

    private Node part(String id, Supplier<Node> builder) {
        return built.computeIfAbsent(id, missing -> builder.get());
    }

    private void arrange() {
        boolean bare = isBare();
        Node focused = getScene() == null ? null : getScene().getFocusOwner();
        boolean presenting = context.lessonPlayer().presenting().get();
        boolean inLesson = context.lessonPlayer().position().get().isPresent();
        boolean pictured = context.lessonPlayer()
                .position()
                .get()
                .map(LessonFlow::hasPicture)
                .orElse(true);
        Node right = null;
        Node inRow = null;
        if (presenting && inLesson) {
            inRow = part("slide", () -> new SlideView(context));
        } else if (inLesson && (!bare || !pictured)) {
            Node panel = part("lesson", () -> new LessonPanel(context, commands));
            panel.pseudoClassStateChanged(PseudoClass.getPseudoClass("alone"), !pictured);
            HBox.setHgrow(panel, Priority.ALWAYS);
            right = pictured ? panel : null;
            inRow = pictured ? null : panel;
        } else if (!bare && !presenting && sideOpen.get()) {
            side().openAny();
            right = side();
        }
        var bars = new ArrayList<Node>();
        if (!bare && !inLesson && (!hasGameBar.get() || slidersWithGame.get())) {
            bars.add(part("sliders", () -> new SliderBar(context, commands)));
        }
        if (!bare && pictured && hasGameBar.get()) {
            bars.add(0, part("game", () -> new GameBar(context, commands, slidersWithGame)));
        }
        if (!bare && pictured && !presenting) {
            bars.add(built.get("transport"));
        }
        if (!Objects.equals(right, getRight())) {
            // Tab goes through the parts in the order in which they were added.
            setBottom(null);
            setTop(null);
            setRight(right);
        }
        List<Node> row = inRow == null ? List.of(lanes) : List.of(lanes, inRow);
        if (!row.equals(stageRow.getChildren())) {
            stageRow.getChildren().retainAll(lanes);
            stageRow.getChildren().addAll(row.subList(1, row.size()));
        }
        Nodes.showIf(lanes, pictured);
        if (!bars.equals(bottom.getChildren())) {
            bottom.getChildren().setAll(bars);
        }
        setBottom(bottom);
        if (bare || (presenting && !inLesson)) {
            setTop(null);
        } else {
            setTop(presenting ? part("band", () -> new PresenterBand(context)) : built.get("top"));
        }
        Nodes.showIf(above, !bare || context.session().notice().get().isError());
        Nodes.showIf(below, !bare && pictured);
        if (focused != null && (focused.getScene() == null || bare)) {
            context.focusLanes();
        }
    }
}
