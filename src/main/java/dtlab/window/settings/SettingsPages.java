package dtlab.window.settings;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.format.TypedTimes;
import dtlab.core.format.value.Times;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.core.text.BilingualText;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.Forms;
import dtlab.window.widgets.TextFields;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The pages of the side panel. */
public final class SettingsPages {
    private SettingsPages() {}

    public static Region lane(WindowContext context, Commands commands) {
        Session session = context.session();
        Localizer words = context.words();
        var tools = new HBox();
        tools.getStyleClass().addAll("row", "spread");
        for (String id : List.of("addLane", "duplicateLane", "laneUp", "laneDown", "removeLane")) {
            tools.getChildren().add(commands.get(id).iconButton(words));
        }
        Supplier<Lane> lane = () -> session.experiment().lanes().get(session.laneIndex());
        Button edit = commands.get("editCode").button(words);
        edit.setMaxWidth(Double.MAX_VALUE);
        return Forms.page(
                Forms.laneChooser(context),
                tools,
                edit,
                phrase(
                        context,
                        "label",
                        () -> lane.get().label(),
                        (e, text) -> e.withLane(session.laneIndex(), it -> it.withLabel(text))),
                phrase(
                        context,
                        "note",
                        () -> lane.get().note(),
                        (e, text) -> e.withLane(session.laneIndex(), it -> it.withNote(text))),
                SettingsForm.of(context, true));
    }

    public static Region experiment(WindowContext context) {
        Session session = context.session();
        return Forms.page(
                phrase(
                        context,
                        "title",
                        () -> session.experiment().presentation().title(),
                        (e, text) -> e.withPresentation(e.presentation().withTitle(text))),
                phrase(
                        context,
                        "hint",
                        () -> session.experiment().presentation().hint(),
                        (e, text) -> e.withPresentation(e.presentation().withHint(text))),
                field(
                        context,
                        "duration",
                        () -> Times.show(session.experiment().duration()),
                        typed -> session.edit(e -> typed.isBlank()
                                ? e.withDuration(OptionalDouble.empty())
                                : e.withDuration(
                                        Times.parseDuration(TypedTimes.ofDuration(typed, Times.show(e.duration())))))),
                SettingsForm.of(context, false));
    }

    private static HBox phrase(
            WindowContext context, String id, Supplier<Text> current, BiFunction<Experiment, Text, Experiment> change) {
        return field(
                context,
                id,
                () -> context.words().now(current.get()),
                typed -> context.session()
                        .edit(experiment -> change.apply(
                                experiment,
                                BilingualText.of(current.get())
                                        .with(context.preferences().lang().get(), typed.strip()))));
    }

    static HBox field(WindowContext context, String id, Supplier<String> current, Consumer<String> apply) {
        TextField field = TextFields.of(context, current, apply);
        field.setId(id + "-field");
        Observable.watch(
                () -> field.setText(current.get()),
                context.session().document().experiment(),
                context.session().chosenLane(),
                context.words().lang());
        return Forms.row(context.words(), Message.of("setting." + id), field);
    }
}
