package dtlab.window.model;

import dtlab.core.draw.surface.Palette;
import dtlab.core.text.Lang;
import dtlab.io.store.PropertiesFile;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** How this user likes the window. Changes are saved at once; launch options are not. */
public final class Preferences {
    /** The text sizes on offer, in percent of the usual one. */
    public static final List<Integer> TEXT_SIZES = List.of(50, 75, 100, 125, 150, 175, 200);

    public static final int USUAL_TEXT_SIZE = 100;

    private final IntegerProperty textSize;
    private final BooleanProperty reducedMotion;
    private final ObjectProperty<Lang> lang;
    private final BooleanProperty dark;

    public Preferences(PropertiesFile store, @Nullable Lang launchLang, @Nullable Boolean launchDark) {
        Lang stored = store.get("lang", Lang.ofSystem().code()).equals(Lang.ZH.code()) ? Lang.ZH : Lang.EN;
        lang = new SimpleObjectProperty<>(launchLang == null ? stored : launchLang);
        dark = new SimpleBooleanProperty(
                launchDark == null ? store.get("theme", "light").equals("dark") : launchDark);
        String size = store.get("textSize", "");
        textSize = new SimpleIntegerProperty(TEXT_SIZES.stream()
                .filter(it -> it.toString().equals(size))
                .findFirst()
                .orElse(USUAL_TEXT_SIZE));
        reducedMotion = new SimpleBooleanProperty(store.get("motion", "full").equals("reduced"));
        textSize.addListener((property, was, now) -> store.put("textSize", now.toString()));
        reducedMotion.addListener((property, was, now) -> store.put("motion", now ? "reduced" : "full"));
        lang.addListener((property, was, now) -> store.put("lang", now.code()));
        dark.addListener((property, was, now) -> store.put("theme", now ? "dark" : "light"));
    }

    public ObjectProperty<Lang> lang() {
        return lang;
    }

    public BooleanProperty dark() {
        return dark;
    }

    public IntegerProperty textSize() {
        return textSize;
    }

    public BooleanProperty reducedMotion() {
        return reducedMotion;
    }

    public Palette palette() {
        return dark.get() ? Palette.DARK : Palette.LIGHT;
    }
}
