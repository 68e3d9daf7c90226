package dtlab.core.format.value;

import dtlab.core.text.Numbers;
import java.util.Optional;

/** Finds the small fraction that a long decimal is, so that 1/15 is saved as it was typed. */
final class Fractions {
    /** Decimals up to this long read better than a fraction. */
    private static final int SHORT = 9;

    private static final int LARGEST_DENOMINATOR = 2000;

    private Fractions() {}

    static Optional<String> of(double value) {
        if (Numbers.exact(value).length() <= SHORT || !(Math.abs(value) < 1e6)) {
            return Optional.empty();
        }
        // The denominators of the continued fraction's convergents.
        double rest = Math.abs(value);
        double previous = 0;
        double denominator = 1;
        while (denominator <= LARGEST_DENOMINATOR) {
            double numerator = Math.rint(value * denominator);
            if (numerator / denominator == value) {
                return Optional.of(Numbers.exact(numerator) + "/" + Numbers.exact(denominator));
            }
            rest = 1 / (rest - Math.floor(rest));
            double next = Math.floor(rest + 1e-6) * denominator + previous;
            rest = Math.max(rest, Math.floor(rest + 1e-6));
            previous = denominator;
            denominator = next;
        }
        return Optional.empty();
    }
}
