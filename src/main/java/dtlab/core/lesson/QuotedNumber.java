package dtlab.core.lesson;

import dtlab.core.text.Unicode;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number as a lesson writes it, which claims no more than its digits: 141.5 stands for anything from 141.45 to
 * 141.55. A unit may follow; only {@code %} and {@code ms} change the value.
 *
 * @param perUnit how many of the written units make one of the run's
 */
public record QuotedNumber(BigDecimal number, int perUnit) {
    private static final Pattern NUMBER = Pattern.compile(
            "[^\\d.+-]{0,12}?([+-]?(?:\\d{1,3}(?:[, ]\\d{3})+|\\d{0,30})(?:\\.\\d{1,30})?(?:[eE][+-]?\\d{1,3})?)\\s*(\\D*)");

    public static Optional<QuotedNumber> parse(String words) {
        Matcher parts = NUMBER.matcher(Unicode.nfkc(words.replace("²", ""))
                .replace('−', '-')
                .replace('–', '-')
                .strip());
        if (!parts.matches() || !parts.group(1).matches("[+-]?\\.?\\d.*")) {
            return Optional.empty();
        }
        String unit = parts.group(2);
        return Optional.of(new QuotedNumber(
                new BigDecimal(parts.group(1).replaceAll("[, ]", "")),
                unit.startsWith("%") ? 100 : unit.matches("(ms\\b|毫秒).*") ? 1000 : 1));
    }

    /** A value exactly half way may be rounded either way. */
    public boolean matches(double value) {
        double written = number.doubleValue();
        return Math.abs(value * perUnit - written) <= number.ulp().doubleValue() / 2 + Math.abs(written) * 1e-12;
    }

    /** How far a value may be from it and still round to it. */
    double precision() {
        return number.ulp().doubleValue() / 2 / perUnit;
    }

    public double value() {
        return number.doubleValue() / perUnit;
    }
}
