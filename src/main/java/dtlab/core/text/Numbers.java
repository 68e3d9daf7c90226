package dtlab.core.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers as text, with a decimal point under every locale and the same digits on every JDK. */
public final class Numbers {
    private Numbers() {}

    /** A time with enough digits to do sums with: 16.67 ms, 8.0167 s. */
    public static String fineSpan(double seconds) {
        return Math.abs(seconds) < 1 ? rounded(seconds * 1000, 2) + " ms" : rounded(seconds, 4) + " s";
    }

    /** The shortest text that reads back as the same double. */
    public static String exact(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            return Long.toString((long) value);
        }
        double size = Math.abs(value);
        Decimal decimal = Decimal.shortest(size);
        String text = size >= 1e-7 && size < 1e15 ? decimal.plain() : decimal.scientific();
        return value < 0 ? "-" + text : text;
    }

    /** Always this many decimals, so that a changing readout keeps its width. */
    public static String fixed(double value, int decimals) {
        if (!(Math.abs(value) < 1e9)) {
            return significant(value, 3);
        }
        double units = Math.abs(value) * Math.pow(10, decimals);
        if (!(units < 1e15)) {
            // Too many digits to round by way of a double and a long.
            return new BigDecimal(exact(value))
                    .setScale(decimals, RoundingMode.HALF_UP)
                    .toPlainString();
        }
        return BigDecimal.valueOf(Math.round(units) * (long) Math.signum(value), decimals)
                .toPlainString();
    }

    /** At most this many decimals. */
    public static String rounded(double value, int decimals) {
        String text = fixed(value, decimals);
        return text.indexOf('.') < 0 || text.indexOf('e') >= 0
                ? text
                : new BigDecimal(text).stripTrailingZeros().toPlainString();
    }

    /** At most this many significant digits; whole digits are kept below a thousand million. */
    public static String significant(double value, int digits) {
        if (!Double.isFinite(value) || value == 0) {
            return exact(value);
        }
        double size = Math.abs(value);
        if (size >= Math.pow(10, digits) && size < 1e9) {
            return fixed(value, 0);
        }
        BigDecimal cut = round(new BigDecimal(value), digits).stripTrailingZeros();
        return size >= 1e-5 && size < 1e9 ? cut.toPlainString() : withExponent(cut);
    }

    /** Such as 1.25e-3, for a finite value that is not 0. Its shortest digits are what is rounded. */
    public static String scientific(double value, int digits) {
        return withExponent(round(new BigDecimal(exact(value)), digits).stripTrailingZeros());
    }

    private static String withExponent(BigDecimal cut) {
        int exponent = cut.precision() - cut.scale() - 1;
        return cut.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
    }

    /** Rounds to significant digits, halves away from zero. TeaVM's {@code BigDecimal.round} gets some values wrong. */
    public static BigDecimal round(BigDecimal value, int digits) {
        int surplus = value.precision() - digits;
        return surplus <= 0 ? value : value.setScale(value.scale() - surplus, RoundingMode.HALF_UP);
    }

    /** Six significant digits: enough for a message or a table. */
    public static String brief(double value) {
        return significant(value, 6);
    }

    /** Marks a positive number with a plus, as differences are written. */
    public static String signed(String number) {
        return number.startsWith("-") || number.chars().allMatch(c -> c == '0' || c == '.') ? number : "+" + number;
    }

    /** A span of time for reading: milliseconds below one second. */
    public static String span(double seconds) {
        return seconds != 0 && Math.abs(seconds) < 1
                ? significant(seconds * 1000, 3) + " ms"
                : significant(seconds, 4) + " s";
    }
}
