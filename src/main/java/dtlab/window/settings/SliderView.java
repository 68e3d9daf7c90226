package dtlab.window.settings;

import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.TextFields;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** One slider with its name, its typed field and its unit. */
public final class SliderView extends VBox {

    private final Slider slider;
    private boolean refreshing;

    public SliderView(WindowContext context, SliderSetting setting) {

        Session session = context.session();
        Localizer words = context.words();
        getStyleClass().add("dial");
        slider = new Slider(0, setting.stops().size() - 1, 0);
        slider.setId(setting.id() + "-slider");
        slider.setBlockIncrement(1);
        words.explain(slider, Message.of("ui.dial." + setting.id() + ".help"));
        slider.valueProperty().addListener((property, was, now) -> {
            if (!refreshing) {
                setting.write(session, setting.stops().get((int) Math.round(now.doubleValue())));
            }
        });
        slider.addEventFilter(
                MouseEvent.MOUSE_RELEASED, event -> session.document().endGesture());

        Supplier<String> shown = () -> words.now(setting.show(setting.read(session)));

        Label name = words.on(new Label(), setting.title());
        name.getStyleClass().add("heading");

        name.setMaxWidth(Double.MAX_VALUE);
        name.setMinWidth(USE_PREF_SIZE);
        HBox.setHgrow(name, Priority.ALWAYS);
        var unit = new Label(setting.unit());
        unit.getStyleClass().add("muted");
        unit.setMinWidth(USE_PREF_SIZE);
        var value = new Label(shown.get());
        value.getStyleClass().add("value");
        var head = new HBox(name, value, unit);
        context.launch().add(() -> {
            TextField field = TextFields.of(context, shown, typed -> setting.write(session, setting.parse(typed)));
            field.setId(setting.id() + "-field");
            name.setLabelFor(field);
            Observable.watch(
                    () -> field.setText(shown.get()),
                    session.document().experiment(),
                    session.stalls().length(),
                    words.lang());
            head.getChildren().set(1, field);
        });
        head.getStyleClass().add("row");

        var caveat = new Label();
        caveat.getStyleClass().add("muted");
        caveat.visibleProperty().bind(caveat.textProperty().isNotEmpty());
        caveat.managedProperty().bind(caveat.visibleProperty());

        getChildren().addAll(head, slider, caveat);
        Observable.watch(
                () -> {
                    value.setText(shown.get());
                    caveat.setText(words.now(setting.caveat(session)));
                    int stop = setting.stopOf(setting.read(session));
                    if (Math.round(slider.getValue()) != stop) {
                        refreshing = true;
                        slider.setValue(stop);
                        refreshing = false;
                    }
                },
                session.document().experiment(),
                session.stalls().length(),
                words.lang());
    }
}
