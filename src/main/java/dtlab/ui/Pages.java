package dtlab.ui;

import dtlab.experiment.Experiment;
import dtlab.experiment.Lane;
import dtlab.file.Times;
import dtlab.text.Message;
import dtlab.text.Names;
import dtlab.text.Phrase;
import dtlab.text.Text;
import dtlab.ui.model.Dial;
import dtlab.ui.model.Session;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The pages of the side panel. */
final class Pages {
    private Pages() {}

    static Region sliders(Desk desk, Commands commands) {
        VBox page = page();
        page.getStyleClass().add("sliders");
        for (Dial dial : Dial.values()) {
            var view = new DialView(desk, dial);
            VBox.setVgrow(view, Priority.ALWAYS);
            page.getChildren().add(view);
        }
        Button inject = commands.get("stall").button(desk.words());
        inject.getStyleClass().add("accent");
        inject.setMaxWidth(Double.MAX_VALUE);
        page.getChildren().add(inject);
        return page;
    }

    static Region lane(Desk desk, Commands commands) {
        Session session = desk.session();
        Words words = desk.words();
        var tools = new HBox();
        tools.getStyleClass().addAll("row", "spread");
        for (String id : List.of("addLane", "duplicateLane", "laneUp", "laneDown", "removeLane")) {
            tools.getChildren().add(commands.get(id).iconButton(words));
        }
        Supplier<Lane> lane = () -> session.experiment().lanes().get(session.laneIndex());
        Button edit = commands.get("editCode").button(words);
        edit.setMaxWidth(Double.MAX_VALUE);
        return page(
                laneChooser(desk),
                tools,
                edit,
                phrase(
                        desk,
                        "label",
                        () -> lane.get().label(),
                        (e, text) -> e.withLane(session.laneIndex(), it -> it.withLabel(text))),
                phrase(
                        desk,
                        "note",
                        () -> lane.get().note(),
                        (e, text) -> e.withLane(session.laneIndex(), it -> it.withNote(text))),
                SettingsForm.of(desk, true));
    }

    /** A menu that shows the chosen lane and offers the others. */
    static MenuButton laneChooser(Desk desk) {
        Session session = desk.session();
        Supplier<List<String>> names = () -> session.experiment().lanes().stream()
                .map(lane -> Names.quote(desk.words().now(lane.title())))
                .toList();
        var chooser = new FreshMenu(() -> FreshMenu.numbered(names.get(), session.chosenLane()::set));
        chooser.setMaxWidth(Double.MAX_VALUE);
        desk.words().explain(chooser, Message.of("ui.lane.choose"));
        Desk.watch(
                () -> chooser.setText(names.get().get(session.laneIndex())),
                session.document().experiment(),
                session.chosenLane(),
                desk.words().lang());
        return chooser;
    }

    static Region experiment(Desk desk) {
        Session session = desk.session();
        return page(
                phrase(
                        desk,
                        "title",
                        () -> session.experiment().look().title(),
                        (e, text) -> e.withLook(e.look().withTitle(text))),
                phrase(
                        desk,
                        "hint",
                        () -> session.experiment().look().hint(),
                        (e, text) -> e.withLook(e.look().withHint(text))),
                field(
                        desk,
                        "duration",
                        () -> Times.show(session.experiment().duration()),
                        typed -> session.edit(e -> typed.isBlank()
                                ? e.withDuration(OptionalDouble.empty())
                                : e.withDuration(Times.parseDuration(typed)))),
                SettingsForm.of(desk, false));
    }

    private static HBox phrase(
            Desk desk, String id, Supplier<Text> current, BiFunction<Experiment, Text, Experiment> change) {
        return field(
                desk,
                id,
                () -> desk.words().now(current.get()),
                typed -> desk.session()
                        .edit(experiment -> change.apply(
                                experiment,
                                Phrase.of(current.get())
                                        .with(desk.preferences().lang().get(), typed.strip()))));
    }

    static HBox field(Desk desk, String id, Supplier<String> current, Consumer<String> apply) {
        TextField field = Fields.of(desk, current, apply);
        field.setId(id + "-field");
        Desk.watch(
                () -> field.setText(current.get()),
                desk.session().document().experiment(),
                desk.session().chosenLane(),
                desk.words().lang());
        return SettingsForm.row(desk.words(), Message.of("setting." + id), field);
    }

    static VBox page(Node... rows) {
        var page = new VBox(rows);
        page.getStyleClass().add("page");
        return page;
    }
}
