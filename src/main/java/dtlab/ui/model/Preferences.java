package dtlab.ui.model;

import dtlab.draw.Palette;
import dtlab.text.Lang;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** How this user likes the window. Changes are saved at once; launch options are not. */
public final class Preferences {
    private final ObjectProperty<Lang> lang;
    private final BooleanProperty dark;

    public Preferences(Store store, @Nullable Lang launchLang, @Nullable Boolean launchDark) {
        Lang stored = store.get("lang", Lang.ofSystem().code()).equals(Lang.ZH.code()) ? Lang.ZH : Lang.EN;
        lang = new SimpleObjectProperty<>(launchLang == null ? stored : launchLang);
        dark = new SimpleBooleanProperty(
                launchDark == null ? store.get("theme", "light").equals("dark") : launchDark);
        lang.addListener((property, was, now) -> store.put("lang", now.code()));
        dark.addListener((property, was, now) -> store.put("theme", now ? "dark" : "light"));
    }

    public ObjectProperty<Lang> lang() {
        return lang;
    }

    public BooleanProperty dark() {
        return dark;
    }

    public Palette palette() {
        return dark.get() ? Palette.DARK : Palette.LIGHT;
    }
}
