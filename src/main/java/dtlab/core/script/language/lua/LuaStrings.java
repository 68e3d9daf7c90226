package dtlab.core.script.language.lua;

import dtlab.core.script.library.CommonMath;
import dtlab.core.script.library.CommonStrings;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The module {@code string}, whose functions are also the methods of a string. Patterns are not matched: {@code find} takes plain text. */
final class LuaStrings {
    private LuaStrings() {}

    static @Nullable Object function(String name, Arguments a) {
        ScriptContext context = a.context();
        String text = a.text(0);
        context.spend(text.length() / 4);
        return switch (name) {
            case "sub" -> {
                int from = Math.max(0, Math.min(text.length(), position(text, a.number(1, 1)) - 1));
                yield text.substring(from, Math.max(from, Math.min(text.length(), position(text, a.number(2, -1)))));
            }
            case "rep" -> {
                int times = (int) CommonMath.clamp(a.number(1), 0, ScriptList.MOST_ITEMS + 1);
                yield joined(context, Collections.nCopies(times, text), "");
            }
            case "byte" -> {
                int place = position(text, a.number(1, 1)) - 1;
                yield place >= 0 && place < text.length() ? (Object) (double) text.charAt(place) : Nil.NIL;
            }
            case "char" -> String.valueOf((char) a.number(0));
            case "reverse" -> new StringBuilder(text).reverse().toString();
            case "find" -> {
                context.spend((long) text.length() * a.text(1).length() / 64);
                int place = text.indexOf(a.text(1), position(text, a.number(2, 1)) - 1);
                yield place < 0
                        ? Nil.NIL
                        : LuaSemantics.results(
                                place + 1.0, (double) place + a.text(1).length());
            }
            case "format" -> format(text, a);
            case "gsub" -> text;
            case "len", "lower", "upper" -> CommonStrings.call(text, name, a.from(1));
            default -> null;
        };
    }

    /** Counted from 1; a negative one is from the end. */
    private static int position(String text, double index) {
        return (int) Math.max(0, index < 0 ? text.length() + index + 1 : index);
    }

    static String joined(ScriptContext context, List<?> parts, String separator) {
        var joined = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            String text = (i > 0 ? separator : "") + context.text(parts.get(i));
            context.spend(1);
            context.allocate(text.length() / 64, (long) joined.length() + text.length());
            joined.append(text);
        }
        return joined.toString();
    }

    /** Puts the values in, with {@code %d} rounded down. Widths and precisions are not applied, since only a label would show them. */
    private static String format(String pattern, Arguments a) {
        var parts = new ArrayList<Object>();
        int copied = 0;
        int used = 0;
        for (int mark = pattern.indexOf('%'); mark >= 0; mark = pattern.indexOf('%', copied)) {
            parts.add(pattern.substring(copied, mark));
            int end = mark + 1;
            while (end < pattern.length() && "0123456789.-+ #".indexOf(pattern.charAt(end)) >= 0) {
                end++;
            }
            char kind = end < pattern.length() ? pattern.charAt(end) : '%';
            parts.add(kind == '%' ? "%" : kind == 'd' ? (Object) Math.floor(a.number(++used)) : a.get(++used));
            copied = Math.min(pattern.length(), end + 1);
        }
        parts.add(pattern.substring(copied));
        return joined(a.context(), parts, "");
    }
}
