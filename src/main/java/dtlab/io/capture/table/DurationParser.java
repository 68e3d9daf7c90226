package dtlab.io.capture.table;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads one column's numbers as seconds, with a decimal point or a decimal comma. The unit is applied to
 * the decimal digits before they become a double, so 16.7 in a capture has the same bits as {@code 16.7ms} in an
 * experiment.
 */
public final class DurationParser {
    private static final Set<String> MISSING =
            Set.of("", "na", "n/a", "#n/a", "nan", "-nan", "null", "none", "-", "--", "–", "—");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?[1-9]\\d{0,2}([.,' ’])\\d{3}(?:\\1\\d{3})*(?!\\1)([.,]\\d+)?");
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");
    private static final Pattern UNIT = Pattern.compile(" ?(?:" + DurationUnit.SPELLINGS + ")$");
    private static final int LONGEST = 64;

    /** A long with this many digits is an exact double, as is each of these powers, so their quotient is rounded once. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS =
            DoubleStream.iterate(1, power -> power * 10).limit(23).toArray();

    private final DurationUnit unit;

    /** Whether the comma in 16,667 might be a thousands separator, as it often is for microseconds. */
    private final boolean commaIsAmbiguous;

    /** The point or comma that this column uses, or 0 until one has been seen. */
    private char decimalMark;

    /** The first timestamp, once it has been seen. */
    private @Nullable BigDecimal origin;

    public DurationParser(DurationUnit unit, char delimiter) {
        this.unit = unit;
        commaIsAmbiguous = unit.places > DurationUnit.MS.places && delimiter != ';';
    }

    public static boolean isNumber(String text) {
        return text.length() <= LONGEST
                && NUMBER.matcher(ungrouped(withoutUnit(text))).matches();
    }

    /** The unit that follows a cell's number, as in {@code 16.7 ms}. */
    public static Optional<DurationUnit> unitOf(String cell) {
        return isNumber(cell)
                ? DurationUnit.find(cell.substring(withoutUnit(cell).length()))
                : Optional.empty();
    }

    static String withoutUnit(String cell) {
        return cell.length() > LONGEST ? cell : UNIT.matcher(cell).replaceFirst("");
    }

    /** The value of a cell, with no unit; NaN if it has none. */
    public static double plain(String text) {
        try {
            return new DurationParser(DurationUnit.S, ';').seconds(text);
        } catch (InputError e) {
            return Double.NaN;
        }
    }

    /** NaN for a missing value. A plain decimal is read in place, with no string made; other forms take the slow path. */
    public double seconds(CsvRow row, int column) {
        if (!row.has(column)) {
            return Double.NaN;
        }
        String line = row.line();
        int end = row.end(column);
        int at = row.start(column);
        while (at < end && line.charAt(at) == ' ') {
            at++;
        }
        long digits = 0;
        int count = 0;
        int whole = -1;
        for (; at < end && count < 18; at++) {
            char c = line.charAt(at);
            if (c >= '0' && c <= '9') {
                digits = digits * 10 + (c - '0');
                count++;
            } else if (c == decimalMark && decimalMark != 0 && whole < 0) {
                whole = count;
            } else {
                break;
            }
        }
        int places = unit.places + (whole < 0 ? 0 : count - whole);
        for (; count > EXACT_DIGITS && places > 0 && digits % 10 == 0; count--) {
            digits /= 10;
            places--;
        }
        boolean simple = at == end && count > 0 && count <= EXACT_DIGITS && places < POWERS.length;
        return simple ? (double) digits / POWERS[places] : seconds(row.text(column));
    }

    /** A timestamp, counted from the first one: a double could not hold the nanoseconds of a date. NaN if it is missing. */
    public double sinceFirst(String cell) {
        if (isMissing(cell)) {
            return Double.NaN;
        }
        BigDecimal time = exact(cell);
        if (origin == null) {
            origin = time;
        }
        return time.subtract(origin).doubleValue();
    }

    /** The slow path: also takes signs, exponents, thousands separators and a unit after the number. */
    public double seconds(String cell) {
        return isMissing(cell) ? Double.NaN : exact(cell).doubleValue();
    }

    private static boolean isMissing(String cell) {
        return MISSING.contains(cell.toLowerCase(Locale.ROOT));
    }

    private BigDecimal exact(String cell) {
        int end = cell.length();
        while (end > 0 && Character.isLetter(cell.charAt(end - 1))) {
            end--;
        }
        boolean plausible = cell.length() <= LONGEST && (end == cell.length() || unit.isSpelled(cell.substring(end)));
        String text = plausible ? ungrouped(cell.substring(0, end).strip().replace('−', '-')) : "";
        if (!NUMBER.matcher(text).matches()) {
            throw new InputError("capture.number", Names.quote(cell), Names.of(unit));
        }
        char used = text.indexOf(',') >= 0 ? ',' : text.indexOf('.') >= 0 ? '.' : decimalMark;
        if ((decimalMark != 0 && used != decimalMark)
                || (decimalMark == 0
                        && commaIsAmbiguous
                        && AMBIGUOUS.matcher(text).matches())) {
            throw new InputError("capture.marks", Names.quote(cell));
        }
        decimalMark = used;
        return new BigDecimal(text.replace(',', '.')).scaleByPowerOfTen(-unit.places);
    }

    /** How many decimals a number is written with. */
    public static int places(String number) {
        int decimalMark = Math.max(number.lastIndexOf('.'), number.lastIndexOf(','));
        return decimalMark < 0 ? 0 : number.length() - decimalMark - 1;
    }

    /** Takes out thousands separators. One lone point or comma is left, as a decimal mark. */
    private static String ungrouped(String text) {
        if (NUMBER.matcher(text).matches()) {
            return text;
        }
        Matcher grouped = GROUPED.matcher(text.replace('\u202F', ' '));
        return grouped.matches() ? grouped.group().replace(grouped.group(1), "") : text;
    }
}
