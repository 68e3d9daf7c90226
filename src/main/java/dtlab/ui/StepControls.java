package dtlab.ui;

import dtlab.experiment.Keys;
import dtlab.lesson.Control;
import dtlab.lesson.Staging;
import dtlab.ui.model.Course;
import dtlab.ui.model.Dial;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The strip under the lanes with the few controls that a step offers. Each is built once, when it is first needed. */
final class StepControls extends VBox {
    /** What a presenter gets with an experiment that is in no lesson. */
    private static final List<Control> USUAL = Stream.of(Dial.FPS, Dial.CLAMP, Dial.TIME_SCALE)
            .map(dial -> new Control(dial.id(), ""))
            .toList();

    private final Desk desk;
    private final Commands commands;
    private final ObjectProperty<List<Control>> offered = new SimpleObjectProperty<>(List.of());
    private final HBox row = new HBox();
    private final Map<String, Node> built = new HashMap<>();

    StepControls(Desk desk, Commands commands) {
        this.desk = desk;
        this.commands = commands;
        setId("step-controls");
        setMinHeight(USE_PREF_SIZE);
        row.getStyleClass().add("controls");
        getChildren().add(row);
        Course course = desk.course();
        Desk.watch(
                () -> offer(course.place()
                        .get()
                        .map(at -> at.staging()
                                .filter(it -> !at.aside())
                                .map(Staging::controls)
                                .orElse(List.of()))
                        .orElse(course.presenting().get() ? USUAL : List.of())),
                course.place(),
                course.presenting());
        disableProperty().bind(desk.session().playback().held());
    }

    private void offer(List<Control> controls) {
        offered.set(controls);
        List<Node> wanted =
                controls.stream().map(control -> node(control.name())).toList();
        built.values().forEach(node -> MainWindow.showIf(node, wanted.contains(node)));
        MainWindow.showIf(row, wanted.stream().anyMatch(row.getChildren()::contains));
        MainWindow.showIf(this, !controls.isEmpty());
    }

    private Node node(String name) {
        Optional<Dial> dial =
                Arrays.stream(Dial.values()).filter(it -> it.id().equals(name)).findFirst();
        boolean ownView = dial.isPresent()
                || List.of(Keys.RULE.name(), Control.GAME, Control.CAPTURE, Control.SCREEN)
                        .contains(name);
        return built.computeIfAbsent(ownView ? name : "", id -> {
            Node node = dial.map(this::dial).orElseGet(() -> build(id));
            (node instanceof CodePage ? this : row).getChildren().add(node);
            return node;
        });
    }

    private Node build(String id) {
        return switch (id) {
            case Control.GAME ->
                commands.get("game")
                        .startStopButton(
                                desk.words(),
                                "ui.game.stop",
                                desk.session().game().running());
            case Control.SCREEN ->
                commands.get("screen")
                        .startStopButton(
                                desk.words(),
                                "ui.screen.stop",
                                desk.session().screen().running());
            case Control.CAPTURE ->
                Command.of("openCapture", Feather.FOLDER, desk.files()::open).button(desk.words());
            case "" -> settings();
            default -> new CodePage(desk, true);
        };
    }

    private Node dial(Dial dial) {
        var box = new HBox(new DialView(desk, dial));
        HBox.setHgrow(box.getChildren().get(0), Priority.ALWAYS);
        if (dial == Dial.STALL) {
            Button inject = commands.get("stall").button(desk.words());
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
                rows,
                desk,
                offered.map(controls -> (name, entry) ->
                        Arrays.stream(Dial.values()).noneMatch(dial -> dial.id().equals(name))
                                && controls.stream()
                                        .anyMatch(control -> control.name().equals(name) && control.covers(entry))));
        return rows;
    }
}
