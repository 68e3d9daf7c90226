package dtlab.window.settings;

import dtlab.core.player.SliderSetting;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Commands;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The four sliders and the button that injects a stall, in one row under the lanes. */
public final class SliderBar extends HBox {
    public SliderBar(WindowContext context, Commands commands) {
        setId("sliders");
        setMinHeight(USE_PREF_SIZE);
        for (SliderSetting setting : SliderSetting.values()) {
            var view = new SliderView(context, setting);
            view.setPrefWidth(0);
            HBox.setHgrow(view, Priority.ALWAYS);
            getChildren().add(view);
        }
        var room = new Region();
        room.getStyleClass().add("stall-room");
        getChildren().add(room);
        context.launch().add(() -> {
            Button inject = commands.get("stall").button(context.words());
            inject.getStyleClass().add("accent");
            getChildren().set(getChildren().indexOf(room), inject);
        });
    }
}
