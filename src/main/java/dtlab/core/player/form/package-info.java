/** Settings as the rows of a form, for any front end. Start at {@link SettingRows}. */
@NullMarked
package dtlab.core.player.form;

import org.jspecify.annotations.NullMarked;
