package dtlab.core.player.form;

import dtlab.core.text.Text;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One value in a form: a setting, a scene's param or an engine's option.
 *
 * @param id unique in its form
 * @param key the name of the setting that it belongs to
 * @param entry the name of the param or option, or empty
 * @param owner the title of the engine whose option it is, or empty
 * @param choices none if the value is typed
 * @param shown the value in force, as text
 * @param apply takes what was typed or chosen, and may throw an {@link InputError}; a blank hands the value back to its default
 * @param isSet whether the value is set here, and not inherited
 * @param matters whether it makes a difference to a lane that the form is for
 */
public record SettingRow(
        String id,
        String key,
        String entry,
        Text owner,
        Text name,
        Text help,
        List<String> choices,
        Function<String, Text> choiceTitle,
        Supplier<String> shown,
        Consumer<String> apply,
        BooleanSupplier isSet,
        BooleanSupplier matters) {
    /** Its name, where lanes may have different engines. */
    public Text fullName() {
        return owner.isEmpty() ? name : Text.join(": ", List.of(owner, name));
    }
}
