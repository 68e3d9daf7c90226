package dtlab.export.page;

import dtlab.core.player.SliderSetting;
import java.util.List;

/**
 * What a live figure needs beside the options of any figure.
 *
 * @param readersLanguage whether it opens in the browser's language, and not in the figure's
 * @param readersTheme whether it follows the system's light or dark theme, and not the figure's
 */
public record PageOptions(List<SliderSetting> sliders, boolean readersLanguage, boolean readersTheme) {
    public static final PageOptions DEFAULT = new PageOptions(List.of(SliderSetting.values()), true, true);
}
