package dtlab.core.format.yaml;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.List;
import java.util.Locale;

/**
 * Refuses {@code 4,2ms} that means 4.2 ms, where a comma also separates values. A list such as {@code 1,2,3} or
 * {@code 16ms,17ms} stays a list. One object follows one list, item by item.
 */
public final class DecimalCommas {
    private static final List<String> SMALL_UNITS =
            List.of("ms", "msec", "millisecond", "milliseconds", "毫秒", "us", "µs", "μs", "微秒");

    private String previous = "";
    /** How many items up to the last are joined by commas with no space. */
    private int joined;

    private boolean hasSpacedComma;
    private boolean hasLongRun;
    /** The first two joined items that could be one number. */
    private String pair = "";

    /** Returns the text of one value, unless it is a number with a comma. */
    public static String refuseIn(String typed) {
        if (typed.indexOf(',') > 0 && typed.strip().matches("-?\\d+(,\\d+)+[^\\d,]*")) {
            throw new InputError(
                    "comma.number",
                    Names.quote(typed.strip()),
                    Names.quote(typed.strip().replaceFirst(",", ".")));
        }
        return typed;
    }

    /** The error for a comma in a list. */
    public static InputError inList(String pair) {
        return new InputError("comma.list", Names.quote(pair), Names.quote(pair.replace(',', '.')));
    }

    /** The next item. {@code isJoined} says whether nothing but a comma stands between this item and the one before. */
    public void add(String item, boolean isJoined) {
        hasSpacedComma |= !isJoined && joined > 0;
        joined = isJoined ? joined + 1 : 1;
        hasLongRun |= joined > 2;
        if (isJoined && isWhole(previous)) {
            judge(item);
        }
        previous = item;
    }

    private void judge(String item) {
        int digits = digits(item, 0);
        String unit = item.substring(digits).strip();
        if (digits == 0 || !unit.chars().allMatch(c -> Character.isLetter(c) || c == '%')) {
            return;
        }
        // Nobody starts a whole number with 0, and few end a fraction with it.
        boolean isRound = item.charAt(digits - 1) == '0';
        boolean isPadded = digits > 1 && item.charAt(0) == '0';
        // A bare time is in seconds, which nobody lists beside milliseconds unless it is 0.
        boolean mixesUnits = !previous.equals("0") && SMALL_UNITS.contains(unit.toLowerCase(Locale.ROOT));
        if (isPadded || mixesUnits) {
            throw inList(previous + "," + item);
        } else if (pair.isEmpty() && !isRound) {
            pair = previous + "," + item;
        }
    }

    /** After the last item. Pairs among spaced commas are decimals, and so is a lone pair with one unit. */
    public void end() {
        if (!pair.isEmpty() && !hasLongRun && (hasSpacedComma || !isWhole(previous))) {
            throw inList(pair);
        }
    }

    private static boolean isWhole(String text) {
        int start = text.startsWith("-") ? 1 : 0;
        return text.length() > start && digits(text, start) == text.length();
    }

    /** Where the digits that begin at {@code start} end. */
    private static int digits(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }
}
