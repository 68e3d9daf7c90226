package dtlab.core.script.language.javascript;

import dtlab.core.script.frame.Hazard;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.library.CommonStrings;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import org.jspecify.annotations.Nullable;

/** The methods of strings and numbers that differ from {@link CommonStrings}. */
final class JsStrings {
    private JsStrings() {}

    static @Nullable Object call(Object receiver, String name, Arguments a) {
        ScriptContext context = a.context();
        if (receiver instanceof Double number && name.equals("toFixed")) {
            // Scripts round with it, and read the text back as a number.
            double scale = StrictMath.pow(10, CommonMath.clamp(a.number(0), 0, 15));
            double rounded = Math.floor(number * scale + 0.5) / scale;
            if (rounded != number) {
                context.note(Hazard.FRACTION);
            }
            return context.text(rounded);
        }
        if (!(receiver instanceof String text)) {
            return CommonStrings.call(receiver, name, a);
        }
        context.spend(text.length());
        return switch (name) {
            case "search" -> (double) text.indexOf(a.text(0));
            case "lastIndexOf" -> (double) text.lastIndexOf(a.text(0));
            case "charCodeAt" -> {
                int index = (int) a.number(0);
                yield index >= 0 && index < text.length() ? (double) text.charAt(index) : Double.NaN;
            }
            case "substr" ->
                CommonStrings.call(
                        text,
                        "substring",
                        Arguments.of(context, a.number(0), a.number(0) + a.number(1, text.length())));
            case "concat" -> context.operate(Operator.ADD, text, a.text(0));
            case "replace" -> {
                int found = text.indexOf(a.text(0));
                yield found < 0
                        ? text
                        : context.operate(
                                Operator.ADD,
                                text.substring(0, found) + a.text(1),
                                text.substring(found + a.text(0).length()));
            }
            case "replaceAll", "repeat" -> text;
            default -> CommonStrings.call(text, name, a);
        };
    }

    /** The number that a text starts with, as {@code parseFloat} reads {@code 12.5px}. */
    static double leadingNumber(ScriptContext context, Object value) {
        if (!(value instanceof String given)) {
            return value == Nil.NIL ? Double.NaN : context.number(value);
        }
        context.spend(given.length());
        String text = given.trim();
        int end = 0;
        while (end < text.length() && "0123456789.-+E".indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        try {
            return Double.parseDouble(text.substring(0, end));
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }
}
