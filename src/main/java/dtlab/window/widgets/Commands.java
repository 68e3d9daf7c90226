package dtlab.window.widgets;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Commands by name and by key, in the groups that the list of keys shows. */
public final class Commands {

    /** With Ctrl, these keys are the window's even in a text field: save, open and the text size. */
    private static final Set<KeyCode> WHILE_TYPING = Set.of(
            KeyCode.S,
            KeyCode.O,
            KeyCode.PLUS,
            KeyCode.EQUALS,
            KeyCode.ADD,
            KeyCode.MINUS,
            KeyCode.SUBTRACT,
            KeyCode.DIGIT0,
            KeyCode.NUMPAD0);

    /** A control with this property set to true answers F1 itself. */
    public static final String HAS_HELP = "has-help";

    private final Map<String, List<Command>> groups = new LinkedHashMap<>();

    public void add(String group, Command... commands) {
        groups.computeIfAbsent(group, name -> new ArrayList<>()).addAll(List.of(commands));
    }

    public Map<String, List<Command>> groups() {
        return groups;
    }

    private Stream<Command> all() {
        return groups.values().stream().flatMap(List::stream);
    }

    public Command get(String id) {
        return all().filter(command -> command.id().equals(id)).findFirst().orElseThrow();
    }

    /** Runs the command for a key, unless the control that has the focus needs that key itself. */
    public void press(KeyEvent event, @Nullable Node focused) {
        if (!event.isConsumed() && !belongsTo(focused, event)) {
            all().filter(command -> command.enabled().get())
                    .filter(command -> command.keys().stream().anyMatch(key -> key.match(event)))
                    .findFirst()
                    .ifPresent(command -> {
                        event.consume();
                        command.run();
                    });
        }
    }

    /** A slider acts on Home and End as they are let go, so it must not see that where the window took the press. */
    public static void release(KeyEvent event, @Nullable Node focused) {
        if (focused instanceof Slider && !belongsTo(focused, event)) {
            event.consume();
        }
    }

    /** The rule editor is known by its style class, so that its library is not loaded before it is needed. */
    public static boolean takesTyping(@Nullable Node focused) {
        return focused instanceof TextInputControl
                || (focused != null && focused.getStyleClass().contains("code-area"));
    }

    private static boolean belongsTo(@Nullable Node focused, KeyEvent event) {
        KeyCode code = event.getCode();
        if (code == KeyCode.F1
                && focused != null
                && Boolean.TRUE.equals(focused.getProperties().get(HAS_HELP))) {
            return true;
        } else if (takesTyping(focused)) {
            boolean windowKey = code.isFunctionKey() || (event.isShortcutDown() && WHILE_TYPING.contains(code));
            return !windowKey;
        }
        if ((focused instanceof MenuButton menu && menu.isShowing())
                || (focused instanceof ChoiceBox<?> list && list.isShowing())) {
            return true;
        }
        if (!(focused instanceof Control) || event.isShortcutDown() || event.isAltDown()) {
            return false;
        }
        // After a click, Space should still pause; after Tab, it should press the button that shows the focus.
        boolean steering = code.isArrowKey() || code == KeyCode.HOME || code == KeyCode.END;
        if (focused instanceof Slider) {
            // After a drag, Home should still restart the run, and not send the slider to its end.
            return focused.isFocusVisible() ? steering : code.isArrowKey();
        }
        if (focused instanceof TableView<?> || focused instanceof ListView<?>) {
            return steering;
        }
        return focused.isFocusVisible() && (steering || code == KeyCode.SPACE);
    }
}
