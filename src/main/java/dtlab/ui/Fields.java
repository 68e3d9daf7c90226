package dtlab.ui;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;

/** Text fields that apply what was typed on Enter or on leaving, and show the value in force otherwise. */
final class Fields {
    private Fields() {}

    /** {@code apply} may throw an {@link InputError}, which the window shows while the field keeps the typing. */
    static TextField of(Desk desk, Supplier<String> current, Consumer<String> apply) {
        var field = new TextField(current.get());
        field.setPrefColumnCount(4);
        BooleanSupplier commit = () -> field.getText().equals(current.get())
                || desk.session().attempt(() -> {
                    apply.accept(field.getText());
                    desk.session().document().endGesture();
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
                desk.focusLanes();
            }
        });
        return field;
    }
}
