package dtlab.window.lanes;

import dtlab.core.player.Playback;
import dtlab.core.player.RunStatus;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.window.model.FxValues;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.CanvasPane;
import dtlab.window.widgets.Commands;
import dtlab.window.widgets.Pulse;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Play, pause, step and speed, beside the timeline. */
public final class TransportBar extends HBox {
    public TransportBar(WindowContext context, Commands commands, Pulse pulse) {
        Session session = context.session();
        Playback playback = session.playback();
        Localizer words = context.words();
        setId("transport");
        Button play = commands.get("play").iconButton(words);
        play.getStyleClass().setAll("button", "accent", "tool", "play");
        Observable.watch(
                () -> play.setGraphic(new FontIcon(playback.playing().get() ? Feather.PAUSE : Feather.PLAY)),
                playback.playing());
        ChoiceBox<Double> speed = words.choice(Playback.SPEEDS, Playback::name);
        speed.setId("speed");
        speed.setMinWidth(Region.USE_PREF_SIZE);
        FxValues.link(speed.valueProperty(), playback.speed());
        words.explain(speed, Message.of("ui.speed"));
        Observable.watch(
                () -> words.name(
                        speed,
                        Message.of(
                                "ui.speed.name", Playback.name(playback.speed().get()))),
                playback.speed());
        var timeline = new TimelineView(context, pulse);
        HBox.setHgrow(timeline, Priority.ALWAYS);
        disableProperty().bind(FxValues.property(playback.held()));
        Observable.watch(
                () -> timeline.setVisible(
                        !playback.held().get() && session.status().get() == RunStatus.READY),
                playback.held(),
                session.status());

        // A canvas, because a label that changed in every pulse would have the whole window laid out again.
        var clock = new CanvasPane(context);
        clock.setId("clock");
        pulse.paints(clock, () -> {
            String time = timeline.model().time();
            Text caption = timeline.model().timeCaption();
            clock.describe(() -> Text.join(" ", List.of(caption, Text.of(time))));
            clock.show(List.of(time, caption), timeline.model()::paintClock);
            return false;
        });
        getChildren()
                .addAll(
                        commands.get("restart").iconButton(words),
                        commands.get("frameBack").iconButton(words),
                        play,
                        commands.get("frameForward").iconButton(words),
                        speed,
                        timeline,
                        clock,
                        new ViewSwitch(context));
    }
}
