package dtlab.window.editor;

import dtlab.core.experiment.script.LaneScript;
import dtlab.core.format.ScriptTexts;
import dtlab.core.player.Session;
import dtlab.core.player.editor.RuleDraft;
import dtlab.core.player.state.Observable;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Nodes;
import dtlab.window.widgets.TextFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;

/** The numbers and flags of the chosen lane's script as controls, as its engine's inspector has them. */
final class ScriptFields extends ScrollPane {
    private static final int MOST = 60;

    private final WindowContext context;
    private final RuleDraft draft;
    private final FlowPane rows = new FlowPane();
    private final List<Runnable> refreshers = new ArrayList<>();
    private Map<String, Object> values = Map.of();
    private List<String> built = List.of();

    ScriptFields(WindowContext context, RuleDraft draft) {
        this.context = context;
        this.draft = draft;
        setId("script-fields");
        rows.getStyleClass().add("fields");
        setContent(rows);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        prefViewportHeightProperty().bind(rows.heightProperty().add(1));
        minHeightProperty().bind(Bindings.min(prefViewportHeightProperty(), maxHeightProperty()));
        context.words().name(this, Message.of("lanescript.fields"));
        Session session = context.session();
        Observable.watch(
                this::refresh,
                session.prepared(),
                session.chosenLane(),
                session.document().experiment());
    }

    private void refresh() {
        Optional<LaneScript> script = draft.setup().script();
        var shown = new LinkedHashMap<String, Object>();
        script.ifPresent(it -> {
            context.session()
                    .track()
                    .study()
                    .ifPresent(study -> shown.putAll(study.showcase().fields()));
            shown.putAll(it.fields());
        });
        values = shown;
        List<String> names = shown.keySet().stream().limit(MOST).toList();
        if (!names.equals(built)) {
            built = names;
            refreshers.clear();
            rows.getChildren().setAll(names.stream().map(this::row).toList());
        }
        refreshers.forEach(Runnable::run);
        Nodes.showIf(this, !names.isEmpty());
    }

    private Node row(String name) {
        var label = new Label(Names.quote(name));
        label.setMnemonicParsing(false);
        Control control = values.get(name) instanceof Boolean ? flag(name) : number(name);
        control.setId("field-" + name);
        label.setLabelFor(control);
        context.words().explain(control, Message.of("lanescript.field.help", Names.quote(name)));
        var row = new HBox(label, control);
        row.getStyleClass().add("field");
        refreshers.add(() -> row.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("own"),
                draft.setup()
                        .script()
                        .filter(script -> script.fields().containsKey(name))
                        .isPresent()));
        return row;
    }

    private Control flag(String name) {
        var box = new CheckBox();
        box.setOnAction(event -> set(name, Optional.of(box.isSelected())));
        refreshers.add(() -> box.setSelected(Boolean.TRUE.equals(values.get(name))));
        return box;
    }

    private Control number(String name) {
        Supplier<String> shown = () -> ScriptTexts.show(values.getOrDefault(name, ""));
        TextField field = TextFields.of(context, shown, typed -> {
            Object value = ScriptTexts.value(typed);
            if (!typed.isBlank() && values.get(name) instanceof Number && !(value instanceof Number)) {
                throw new InputError("lanescript.field.number", Names.quote(name), Names.quote(typed));
            }
            set(name, typed.isBlank() ? Optional.empty() : Optional.of(value));
        });
        field.setPrefColumnCount(3);
        refreshers.add(() -> field.setText(shown.get()));
        return field;
    }

    private void set(String name, Optional<Object> value) {
        if (draft.setup().script().isPresent()) {
            draft.setField(name, value);
        }
    }
}
