package dtlab.core.format.value;

import dtlab.core.text.Unicode;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;

/**
 * A number as people type it: a decimal or a fraction, perhaps in full-width digits, perhaps with a unit.
 *
 * @param unit in lower case; empty if there is none
 */
public record Quantity(BigDecimal numerator, BigDecimal denominator, String unit) {
    private static final int LONGEST = 64;

    /** Beyond any double, and small enough that no arithmetic on it is slow. */
    private static final int LARGEST_SCALE = 400;

    public static Optional<Quantity> parse(String typed) {
        if (typed.length() > LONGEST) {
            return Optional.empty();
        }
        String text = plain(typed);
        int end = text.length();
        while (end > 0 && (Character.isLetter(text.charAt(end - 1)) || text.charAt(end - 1) == '%')) {
            end--;
        }
        int slash = text.indexOf('/');
        try {
            var top = new BigDecimal(text.substring(0, slash < 0 ? end : slash).strip());
            var bottom = slash < 0
                    ? BigDecimal.ONE
                    : new BigDecimal(text.substring(slash + 1, end).strip());
            return bottom.signum() == 0 || isExtreme(top) || isExtreme(bottom)
                    ? Optional.empty()
                    : Optional.of(new Quantity(top, bottom, text.substring(end)));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static boolean isExtreme(BigDecimal number) {
        return number.scale() > LARGEST_SCALE || number.scale() < -LARGEST_SCALE;
    }

    /** Lower case, with ordinary digits, spaces, minus signs and slashes. */
    public static String plain(String typed) {
        return Unicode.nfkc(typed)
                .replace('−', '-')
                .replace('–', '-')
                .replace('⁄', '/')
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    public double value() {
        return times(BigDecimal.ONE);
    }

    /** Scales before rounding to a double, so that 16.7 ms and 0.0167 s are the same bits. */
    double times(BigDecimal factor) {
        return numerator.multiply(factor).doubleValue() / denominator.doubleValue() + 0.0;
    }
}
