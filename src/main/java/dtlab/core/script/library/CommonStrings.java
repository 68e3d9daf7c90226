package dtlab.core.script.library;

import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.NameHints;
import dtlab.core.script.value.ScriptContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The methods of strings, and those that make one of a number. Formats are not applied, since only a label would show it. */
public final class CommonStrings {
    private CommonStrings() {}

    public static @Nullable Object call(Object receiver, String name, Arguments a) {
        ScriptContext context = a.context();
        String folded = NameHints.fold(name);
        if (folded.equals("tostring") || folded.equals("tofixed")) {
            return context.text(receiver);
        }
        if (!(receiver instanceof String text)) {
            return null;
        }
        context.spend(text.length());
        return switch (folded) {
            case "length", "len" -> context.semantics().whole(text.length());
            case "lower", "tolower", "tolowercase" -> text.toLowerCase(Locale.ROOT);
            case "upper", "toupper", "touppercase" -> text.toUpperCase(Locale.ROOT);
            case "trim", "strip", "stripedges" -> text.trim();
            case "contains", "includes" -> indexOf(context, text, a.text(0), 0) >= 0;
            case "startswith", "beginswith" -> text.startsWith(a.text(0));
            case "endswith" -> text.endsWith(a.text(0));
            case "equals" -> text.equals(a.text(0));
            case "indexof", "find" -> context.semantics().whole(indexOf(context, text, a.text(0), 0));
            case "charat" -> context.element(text, a.number(0));
            case "substring", "slice" -> {
                int from = (int) CommonMath.clamp(a.number(0), 0, text.length());
                yield text.substring(from, Math.max(from, (int)
                        CommonMath.clamp(a.number(1, text.length()), from, text.length())));
            }
            case "split" -> CommonLists.listOf(context, split(context, text, a.has(0) ? a.text(0) : " "));
            case "format",
                    "padstart",
                    "padend",
                    "padleft",
                    "padright",
                    "padzeros",
                    "zfill",
                    "replace",
                    "capitalize",
                    "title" -> text;
            default -> null;
        };
    }

    /** As {@link String#indexOf}, paying for each place at which the part might start. */
    public static int indexOf(ScriptContext context, String text, String part, int from) {
        for (int start = from; start + part.length() <= text.length(); start++) {
            context.spend(1 + part.length() / 16);
            if (text.startsWith(part, start)) {
                return start;
            }
        }
        return -1;
    }

    private static List<String> split(ScriptContext context, String text, String separator) {
        var parts = new ArrayList<String>();
        for (int start = 0; start <= text.length() - (separator.isEmpty() ? 1 : 0); ) {
            int found = separator.isEmpty() ? start + 1 : indexOf(context, text, separator, start);
            int end = found < 0 ? text.length() : found;
            parts.add(text.substring(start, end));
            start = end + separator.length();
        }
        return parts;
    }
}
