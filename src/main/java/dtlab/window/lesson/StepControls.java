package dtlab.window.lesson;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.lesson.StepControl;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.form.SettingRows;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.window.editor.CodePage;
import dtlab.window.model.FxValues;
import dtlab.window.model.WindowContext;
import dtlab.window.settings.SettingsForm;
import dtlab.window.settings.SliderView;
import dtlab.window.widgets.Command;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.Nodes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The strip under the lanes with the few controls that a step offers. Each is built once, when it is first needed. */
public final class StepControls extends VBox {

    private final WindowContext context;
    private final Commands commands;
    private final Value<List<StepControl>> offered = new Value<>(List.of());
    private final HBox row = new HBox();
    private final Map<String, Node> built = new HashMap<>();

    public StepControls(WindowContext context, Commands commands) {
        this.context = context;
        this.commands = commands;
        setId("step-controls");
        setMinHeight(USE_PREF_SIZE);
        row.getStyleClass().add("controls");
        getChildren().add(row);
        LessonPlayer lessonPlayer = context.lessonPlayer();
        Observable.watch(
                () -> offer(lessonPlayer
                        .position()
                        .get()
                        .map(LessonPosition::controls)
                        .orElse(List.of())),
                lessonPlayer.position());
        disableProperty().bind(FxValues.property(context.session().playback().held()));
    }

    private void offer(List<StepControl> all) {
        // A game has a bar of its own.
        List<StepControl> controls = all.stream()
                .filter(control -> !control.name().equals(StepControl.GAME))
                .toList();
        offered.set(controls);
        List<Node> wanted =
                controls.stream().map(control -> node(control.name())).toList();
        built.values().forEach(node -> Nodes.showIf(node, wanted.contains(node)));
        Nodes.showIf(row, wanted.stream().anyMatch(row.getChildren()::contains));
        Nodes.showIf(this, !controls.isEmpty());
    }

    private Node node(String control) {
        // One editor serves rules and scripts.
        String name = control.equals(Keys.SCRIPT.name()) ? Keys.RULE.name() : control;
        Optional<SliderSetting> setting = Arrays.stream(SliderSetting.values())
                .filter(it -> it.id().equals(name))
                .findFirst();
        boolean ownView = setting.isPresent()
                || List.of(Keys.RULE.name(), StepControl.CAPTURE, StepControl.SCREEN)
                        .contains(name);
        return built.computeIfAbsent(ownView ? name : "", id -> {
            Node node = setting.map(this::setting).orElseGet(() -> build(id));
            (node instanceof CodePage ? this : row).getChildren().add(node);
            return node;
        });
    }

    private Node build(String id) {
        return switch (id) {
            case StepControl.SCREEN ->
                commands.get("screen")
                        .startStopButton(
                                context.words(),
                                "ui.screen.stop",
                                context.session().screen().running());
            case StepControl.CAPTURE ->
                Command.of("openCapture", Feather.FOLDER, context.files()::open).button(context.words());
            case "" -> settings();
            default -> new CodePage(context, true);
        };
    }

    private Node setting(SliderSetting setting) {
        var box = new HBox(new SliderView(context, setting));
        HBox.setHgrow(box.getChildren().get(0), Priority.ALWAYS);
        if (setting == SliderSetting.STALL) {
            Button inject = commands.get("stall").button(context.words());
            inject.getStyleClass().add("accent");
            box.getChildren().add(inject);
        }
        box.getStyleClass().add("row");
        HBox.setHgrow(box, Priority.ALWAYS);
        return box;
    }

    private Node settings() {
        var rows = new HBox();
        rows.getStyleClass().add("settings");
        SettingsForm.fill(
                rows, context, offered.map(controls -> (name, entry) -> SettingRows.isOffered(controls, name, entry)));
        return rows;
    }
}
