package dtlab.window.lanes;

import dtlab.core.experiment.ViewKind;
import dtlab.core.player.LaneDisplay;
import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Nodes;
import java.util.EnumMap;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** A button for each view that suits the chosen lane, and one for the numbers. */
final class ViewSwitch extends HBox {
    ViewSwitch(WindowContext context) {
        setId("views");
        setMinWidth(USE_PREF_SIZE);
        Session session = context.session();
        LaneDisplay display = session.display();
        var buttons = new EnumMap<ViewKind, ToggleButton>(ViewKind.class);
        for (ViewKind kind : ViewKind.values()) {
            buttons.put(
                    kind,
                    add(
                            context,
                            "view-" + Names.of(kind),
                            kind.title(),
                            Message.of("ui.view." + Names.of(kind)),
                            () -> display.show(kind)));
        }
        ToggleButton numbers =
                add(context, "numbers", Text.of("123"), Message.of("ui.view.numbers"), display::toggleNumbers);
        Runnable refresh = () -> {
            List<ViewKind> suitable = display.suitableViews();
            buttons.forEach((kind, button) -> {
                Nodes.showIf(button, suitable.contains(kind));
                button.setSelected(kind == display.view());
            });
            numbers.setSelected(display.state().get().numbers());
        };
        Observable.watch(
                refresh,
                session.prepared(),
                session.chosenLane(),
                session.document().experiment(),
                display.state());
        // A second click on the chosen view must not leave none chosen.
        addEventHandler(ActionEvent.ACTION, event -> refresh.run());
    }

    private ToggleButton add(WindowContext context, String id, Text name, Text help, Runnable action) {
        ToggleButton button = context.words().explain(context.words().on(new ToggleButton(), name), help);
        button.setId(id);
        button.setOnAction(event -> action.run());
        getChildren().add(button);
        return button;
    }
}
