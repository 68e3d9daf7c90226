package dtlab.window.settings;

import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.TextFields;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One slider with its name, its typed field, its unit and clickable marks at the usual values. */
public final class SliderView extends VBox {
    private final SliderSetting setting;
    private final Slider slider;
    private boolean refreshing;

    public SliderView(WindowContext context, SliderSetting setting) {
        this.setting = setting;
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
        TextField field = TextFields.of(context, shown, typed -> setting.write(session, setting.parse(typed)));
        field.setId(setting.id() + "-field");
        Label name = words.on(new Label(), setting.title());
        name.getStyleClass().add("heading");
        name.setLabelFor(field);
        name.setMaxWidth(Double.MAX_VALUE);
        name.setMinWidth(USE_PREF_SIZE);
        HBox.setHgrow(name, Priority.ALWAYS);
        var unit = new Label(setting.unit());
        unit.getStyleClass().addAll("muted", "unit");
        var head = new HBox(name, field, unit);
        head.getStyleClass().add("row");

        var caveat = new Label();
        caveat.getStyleClass().add("muted");
        caveat.visibleProperty().bind(caveat.textProperty().isNotEmpty());
        caveat.managedProperty().bind(caveat.visibleProperty());
        Region marks = marks(context);
        marks.getStyleClass().add("marks");
        marks.managedProperty().bind(marks.visibleProperty());
        getChildren().addAll(head, slider, marks, caveat);
        Observable.watch(
                () -> {
                    field.setText(shown.get());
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

    private Region marks(WindowContext context) {
        var row = new Pane() {
            @Override
            protected void layoutChildren() {
                double inset = 9 * context.zoom().get();
                for (int i = 0; i < getChildren().size(); i++) {
                    Node mark = getChildren().get(i);
                    mark.autosize();
                    double width = mark.getLayoutBounds().getWidth();
                    double centre = inset
                            + (getWidth() - 2 * inset)
                                    * setting.stopOf(setting.marks().get(i))
                                    / slider.getMax();
                    mark.relocate(Math.rint(Math.max(0, Math.min(getWidth() - width, centre - width / 2))), 0);
                }
            }

            @Override
            protected double computePrefWidth(double height) {
                return 0;
            }
        };
        for (double value : setting.marks()) {
            Label mark = context.words().on(new Label(), setting.mark(value));
            mark.getStyleClass().add("mark-label");
            mark.setOnMouseClicked(event -> {
                setting.write(context.session(), value);
                context.session().document().endGesture();
            });
            row.getChildren().add(mark);
        }
        return row;
    }
}
