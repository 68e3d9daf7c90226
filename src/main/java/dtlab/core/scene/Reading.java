package dtlab.core.scene;

import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;

/**
 * A number that a lane shows large.
 *
 * @param expected what it should be; NaN while that cannot be said
 * @param alarm a word for what went wrong, or empty
 */
public record Reading(Text name, double value, double expected, String unit, Text alarm) {
    /** A metric's name in words; a variable of a rule keeps its own. */
    public static Text nameOf(String metric) {
        return Message.exists("name.metric." + metric)
                ? Message.of("name.metric." + metric)
                : Text.of(Names.quote(metric));
    }

    public static Reading pixels(String metric, double value, double expected) {
        return of(metric, value, expected, "px");
    }

    public static Reading of(String metric, double value, double expected, String unit) {
        return new Reading(Message.of("name.metric." + metric), value, expected, unit, Text.EMPTY);
    }

    public Reading withAlarm(boolean raised, String key) {
        return raised ? new Reading(name, value, expected, unit, Message.of(key)) : this;
    }
}
