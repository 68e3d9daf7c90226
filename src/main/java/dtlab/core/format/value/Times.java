package dtlab.core.format.value;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Times as files write them: {@code 250ms}, {@code 0.25s}, {@code 1/15} or a bare number of seconds. */
public final class Times {
    /** A bare number this large, where a frame's length belongs, was probably meant as milliseconds. */
    private static final double SUSPICIOUS_SECONDS = 5;

    private static final BigDecimal MILLI = new BigDecimal("0.001");
    private static final BigDecimal MICRO = new BigDecimal("0.000001");

    private Times() {}

    /** Any time, in seconds. */
    public static double parse(String typed) {
        return parse(Message.of("noun.time"), typed, false);
    }

    /** The length of a run, in seconds. */
    public static double parseDuration(String typed) {
        return NumberRange.DURATION.parse("duration", typed);
    }

    /** {@code name} is the key, for errors; a {@code brief} time is one that is normally well under a second. */
    static double parse(Object name, String typed, boolean brief) {
        Quantity quantity = Quantity.parse(typed).orElse(null);
        BigDecimal unit = quantity == null ? null : secondsIn(quantity.unit());
        double seconds = quantity == null || unit == null ? Double.NaN : quantity.times(unit);
        if (quantity == null || !Double.isFinite(seconds)) {
            throw new InputError("error.time", name, Names.quote(typed));
        }
        if (brief && quantity.unit().isEmpty() && seconds >= SUSPICIOUS_SECONDS) {
            throw new InputError("error.time.unit", name, Names.quote(typed.strip()));
        }
        return seconds;
    }

    /** Whether this is a number followed by a unit of time. */
    public static boolean hasUnit(String typed) {
        return Quantity.parse(typed)
                .filter(quantity -> !quantity.unit().isEmpty() && secondsIn(quantity.unit()) != null)
                .isPresent();
    }

    private static @Nullable BigDecimal secondsIn(String unit) {
        return switch (unit) {
            case "", "s", "sec", "secs", "second", "seconds", "秒" -> BigDecimal.ONE;
            case "ms", "msec", "millisecond", "milliseconds", "毫秒" -> MILLI;
            case "us", "μs", "微秒" -> MICRO;
            case "min", "mins", "minute", "minutes", "分", "分钟" -> BigDecimal.valueOf(60);
            case "h", "hr", "hour", "hours", "小时" -> BigDecimal.valueOf(3600);
            case "d", "day", "days", "天" -> BigDecimal.valueOf(86_400);
            default -> null;
        };
    }

    /** A short text that reads back as exactly this time. */
    public static String show(double seconds) {
        if (seconds == 0 || !Double.isFinite(seconds)) {
            return Numbers.exact(seconds);
        }
        double size = Math.abs(seconds);
        if (size >= 1e-7 && size < 1) {
            var millis = new BigDecimal(Numbers.exact(seconds)).movePointRight(3);
            return Fractions.of(seconds).orElse(millis.toPlainString() + "ms");
        }
        if (size < 1e15 && seconds % 3600 == 0) {
            return seconds % 86_400 == 0 ? Numbers.exact(seconds / 86_400) + "d" : Numbers.exact(seconds / 3600) + "h";
        }
        return Fractions.of(seconds).map(fraction -> fraction + "s").orElse(Numbers.exact(seconds) + "s");
    }
}
