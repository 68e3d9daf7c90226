package dtlab.window.widgets;

import dtlab.window.model.WindowContext;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;

/** Text fields that apply what was typed on Enter or on leaving, and show the value in force otherwise. */
public final class TextFields {
    private TextFields() {}

    /** {@code apply} may throw an {@link InputError}, which the window shows while the field keeps the typing. */
    public static TextField of(WindowContext context, Supplier<String> current, Consumer<String> apply) {
        var field = new TextField(current.get());
        field.setPrefColumnCount(4);
        BooleanSupplier commit = () -> field.getText().equals(current.get())
                || context.session().attempt(() -> {
                    apply.accept(field.getText());
                    context.session().document().endGesture();
                });
        field.setOnAction(event -> {
            if (commit.getAsBoolean()) {
                field.setText(current.get());
                field.selectAll();
            }
        });
        field.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                boolean unused = commit.getAsBoolean();
                field.setText(current.get());
            }
        });
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                field.setText(current.get());
                context.focusLanes();
            }
        });
        return field;
    }
}
