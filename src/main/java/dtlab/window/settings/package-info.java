/** The sliders, and the forms for all other settings. Start at {@link SettingsPages}. */
@NullMarked
package dtlab.window.settings;

import org.jspecify.annotations.NullMarked;
