package dtlab.window.model;

import dtlab.core.player.state.Observable;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.ChoiceBoxSkin;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Puts words on controls so that they follow the language as it is switched. */
public final class Localizer {
    private final Observable<Lang> lang;
    private final ObservableValue<Lang> property;

    public Localizer(Observable<Lang> lang) {
        this.lang = lang;
        property = FxValues.property(lang);
    }

    public Observable<Lang> lang() {
        return lang;
    }

    /** The language, for bindings. */
    public ObservableValue<Lang> langProperty() {
        return property;
    }

    public String now(Text text) {
        return text.in(lang.get());
    }

    public String now(String key, Object... arguments) {
        return now(Message.of(key, arguments));
    }

    public StringBinding of(Text text) {
        return Bindings.createStringBinding(() -> now(text), property);
    }

    public StringBinding of(String key) {
        return of(Message.of(key));
    }

    public <T extends Labeled> T on(T control, Text text) {
        control.setMnemonicParsing(false);
        control.textProperty().bind(of(text));
        return control;
    }

    public <T extends Labeled> T on(T control, String key) {
        return on(control, Message.of(key));
    }

    public <T extends MenuItem> T on(T item, Text text) {
        item.setMnemonicParsing(false);
        item.textProperty().bind(of(text));
        return item;
    }

    public Label label(String key, String... styles) {
        Label label = on(new Label(), key);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** Gives a node the name that a screen reader says. */
    public void name(Node node, Text text) {
        node.accessibleTextProperty().bind(of(text));
    }

    /**
     * Gives a control a tooltip, made when the pointer first comes, and the same words as its accessible help. They are
     * also its name if it shows no words itself: a name would take the place of those for a screen reader.
     */
    public <T extends Control> T explain(T control, Text text) {
        control.accessibleHelpProperty().bind(of(text));
        control.setOnMouseEntered(event -> {
            if (control.getTooltip() == null) {
                var tip = new Tooltip();
                tip.textProperty().bind(control.accessibleHelpProperty());
                tip.setWrapText(true);
                control.setTooltip(tip);
            }
        });
        if (control instanceof Labeled labeled) {
            control.accessibleTextProperty()
                    .bind(Bindings.when(labeled.textProperty().isEmpty())
                            .then(control.accessibleHelpProperty())
                            .otherwise(labeled.textProperty()));
        } else if (!(control instanceof TextInputControl || control instanceof ChoiceBox<?>)) {
            name(control, text);
        }
        return control;
    }

    /** A drop-down list whose entries follow the language. */
    public <T> ChoiceBox<T> choice(List<T> items, Function<T, Text> name) {
        var box = new ChoiceBox<T>(FXCollections.observableArrayList(items));
        box.converterProperty()
                .bind(Bindings.createObjectBinding(
                        () -> new StringConverter<T>() {
                            @Override
                            public String toString(@Nullable T item) {
                                return item == null ? "" : now(name.apply(item));
                            }

                            @Override
                            public T fromString(String text) {
                                throw new UnsupportedOperationException("a choice box is not editable");
                            }
                        },
                        property));
        box.setMaxWidth(Double.MAX_VALUE);
        // A closed list that has been open keeps the nodes of every change of language or items. A new skin has none.
        box.setOnHidden(event -> Platform.runLater(() -> {
            if (!box.isShowing()) {
                box.setSkin(new ChoiceBoxSkin<>(box));
            }
        }));
        return box;
    }
}
