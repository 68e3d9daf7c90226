package dtlab.window.widgets;

import dtlab.core.player.Session;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.window.model.Localizer;
import dtlab.window.model.WindowContext;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The pieces that the window's forms are made of. */
public final class Forms {
    private Forms() {}

    public static VBox page(Node... rows) {
        var page = new VBox(rows);
        page.getStyleClass().add("page");
        return page;
    }

    /** A control with its name before it. */
    public static HBox row(Localizer words, Text name, Control control) {
        Label label = words.on(new Label(), name);
        label.getStyleClass().add("name");
        label.setLabelFor(control);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        control.setPrefWidth(40);
        control.setMinWidth(40);
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        var row = new HBox(label, control);
        row.getStyleClass().add("row");
        return row;
    }

    /** A menu that shows the chosen lane and offers the others. */
    public static MenuButton laneChooser(WindowContext context) {
        Session session = context.session();
        Supplier<List<String>> names = () -> session.experiment().lanes().stream()
                .map(lane -> Names.quote(context.words().now(lane.title())))
                .toList();
        var chooser = new LazyMenu(() -> LazyMenu.numbered(
                names.get().subList(0, session.display().uncoveredLanes()), session.chosenLane()::set));
        chooser.setMaxWidth(Double.MAX_VALUE);
        context.words().explain(chooser, Message.of("ui.lane.choose"));
        Observable.watch(
                () -> chooser.setText(names.get().get(session.laneIndex())),
                session.document().experiment(),
                session.chosenLane(),
                context.words().lang());
        return chooser;
    }
}
