package dtlab.window.widgets;

import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.window.model.FxValues;
import dtlab.window.model.Localizer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Something the user can do, with its name, its icon and its keys. Buttons, menus and the list of keys are made from it. */
public record Command(
        String id, @Nullable Feather icon, List<KeyCombination> keys, Runnable action, ObservableBooleanValue enabled) {
    public static Command of(String id, @Nullable Feather icon, Runnable action, String... keys) {
        return new Command(
                id,
                icon,
                Arrays.stream(keys).map(KeyCombination::valueOf).toList(),
                action,
                new SimpleBooleanProperty(true));
    }

    public Command onlyIf(Observable<Boolean> condition) {
        var allowed = new SimpleBooleanProperty();
        allowed.bind(FxValues.property(condition));
        return new Command(id, icon, keys, action, allowed);
    }

    public Text title() {
        return Message.of("ui.do." + id);
    }

    /** Of several keys with modifiers, the later ones are other spellings and only the first is shown. */
    public String keyText() {
        boolean chords = keys.stream().allMatch(key -> key.getShortcut() == KeyCombination.ModifierValue.DOWN);
        return keys.stream()
                .limit(chords ? 1 : keys.size())
                .map(KeyCombination::getDisplayText)
                .map(key -> key.replace("␣", "Space"))
                .collect(Collectors.joining("  "));
    }

    public void run() {
        if (enabled.get()) {
            action.run();
        }
    }

    /** A button with the icon alone. */
    public Button iconButton(Localizer words) {
        var button = new Button();
        button.setId(id);
        if (icon != null) {
            button.setGraphic(new FontIcon(icon));
        }
        button.getStyleClass().addAll("flat", "tool");
        button.setOnAction(event -> run());
        button.disableProperty().bind(Bindings.not(enabled));
        button.setMinWidth(Region.USE_PREF_SIZE);
        return words.explain(button, lang -> title().in(lang) + (keys.isEmpty() ? "" : "  (" + keyText() + ")"));
    }

    public Button button(Localizer words) {
        Button button = words.on(iconButton(words), title());
        button.getStyleClass().removeAll("flat", "tool");
        return button;
    }

    /** The accented button of something that is started and stopped. While that runs, it reads {@code stopKey}. */
    public Button startStopButton(Localizer words, String stopKey, Observable<Boolean> running) {
        Button button = button(words);
        button.getStyleClass().add("accent");
        Observable.watch(() -> words.on(button, running.get() ? Message.of(stopKey) : title()), running);
        return button;
    }

    /** A named button for the top bar, where there is no room for dots after the name. */
    public Button flatButton(Localizer words) {
        return words.on(iconButton(words), lang -> title().in(lang).replaceAll("[.…]+$", ""));
    }

    public MenuItem menuItem(Localizer words) {
        return on(new MenuItem(), words);
    }

    /** An item with a tick, for a command that switches something on and off. */
    public MenuItem tickItem(Localizer words, boolean ticked) {
        var item = new CheckMenuItem();
        item.setSelected(ticked);
        return on(item, words);
    }

    private MenuItem on(MenuItem item, Localizer words) {
        words.on(item, lang -> title().in(lang) + (keys.isEmpty() ? "" : "   (" + keyText() + ")"));
        item.setId("menu-" + id);
        item.setOnAction(event -> run());
        item.disableProperty().bind(Bindings.not(enabled));
        return item;
    }
}
