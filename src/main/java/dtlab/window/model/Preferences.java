package dtlab.window.model;

import dtlab.core.draw.surface.Palette;
import dtlab.core.player.state.Value;
import dtlab.core.text.Lang;
import dtlab.io.store.PropertiesFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How this user likes the window. Changes are saved at once; launch options are not. */
public final class Preferences {
    /** The text sizes on offer, in percent of the usual one. */
    public static final List<Integer> TEXT_SIZES = List.of(50, 75, 100, 125, 150, 175, 200);

    public static final int USUAL_TEXT_SIZE = 100;

    private final Value<Integer> textSize;
    private final Value<Boolean> reducedMotion;
    private final Value<Lang> lang;
    private final Value<Boolean> dark;

    public Preferences(PropertiesFile store, @Nullable Lang launchLang, @Nullable Boolean launchDark) {
        Lang stored = store.get("lang", Lang.ofSystem().code()).equals(Lang.ZH.code()) ? Lang.ZH : Lang.EN;
        lang = new Value<>(launchLang == null ? stored : launchLang);
        dark = new Value<>(launchDark == null ? store.get("theme", "light").equals("dark") : launchDark);
        String size = store.get("textSize", "");
        textSize = new Value<>(TEXT_SIZES.stream()
                .filter(it -> it.toString().equals(size))
                .findFirst()
                .orElse(USUAL_TEXT_SIZE));
        reducedMotion = new Value<>(store.get("motion", "full").equals("reduced"));
        textSize.onChange((was, now) -> store.put("textSize", now.toString()));
        reducedMotion.onChange((was, now) -> store.put("motion", now ? "reduced" : "full"));
        lang.onChange((was, now) -> store.put("lang", now.code()));
        dark.onChange((was, now) -> store.put("theme", now ? "dark" : "light"));
    }

    public Value<Lang> lang() {
        return lang;
    }

    public Value<Boolean> dark() {
        return dark;
    }

    public Value<Integer> textSize() {
        return textSize;
    }

    public Value<Boolean> reducedMotion() {
        return reducedMotion;
    }

    public Palette palette() {
        return dark.get() ? Palette.DARK : Palette.LIGHT;
    }
}
